import pytest

from voice_host.cards import Card
from voice_host.referee.referee import Referee
from voice_host.referee.rulings import Verdict

CARDS = {
    card.word: card
    for card in (
        Card("sofa", synonyms=("couch",)),
        Card("bread", translations=("pan", "Brot")),
        Card("달걀", synonyms=("계란",), translations=("egg", "에그")),
        Card("고니", synonyms=("백조",)),
        Card("달", translations=("moon", "문")),
    )
}


def pairs(text):
    return [pair.strip() for pair in text.split(";")]


def judge(pair):
    word, said = pair.split("/")
    # With every kind of foul switched off, since the switches are for hints alone.
    return Referee("en" if word.isascii() else "ko", frozenset()).guess(CARDS.get(word, Card(word)), said)


@pytest.mark.parametrize(
    "pair",
    pairs(
        """cat/Cat.; cat/a cat; cat/it's a cat; cat/um, maybe cats?; cat/is it the cat; cat/cat, cat!;
        cat/I think it's a cat, right?; mouse/mice; leaves/leaf; knight/night; flower/flour; sofa/couches;
        ice cream/icecream; snowman/snow man; color/colour; seven/7; swimming/swim; acorn/a corn;
        bread/Brot; well/well; like/maybe like; elephant/elefant; cat/I'm gonna say cat; cat/I'll go with cat;
        scissors/a pair of scissors; cat/oh I know, a cat or something; 사과/저는 사과요;
        사과/사과일 것 같아요; 사과/사과 사과요; 사과/사과 아냐?; 젓가락/저까락; 바닷가/바다까;
        달걀/달걀이요; 달걀/달걀입니다; 달걀/달걀인가?; 달걀/음 혹시 계란 아니야?; 달걀/달걀 같아요;
        달걀/달걀인 것 같은데; 달걀/에그; 고니/백조요; 고양이/고양이요; 포도/포도예요; 입/잎; 눈사람/눈 사람;
        눈/눈이요; 소/소요; 배/배입니다; 종이/종이요; 거북이/거북; 사과/사과일까요; 곰/곰이야; 개/개요"""
    ),
)
def test_right(pair):
    assert judge(pair).verdict is Verdict.RIGHT


@pytest.mark.parametrize(
    "pair",
    pairs(
        """horse/house; cat/dog; elephant/ant; corn/corner; sofa/chair; pen/penguin;
        bee/could it be; sea/let's see; eye/I think it's a dog;
        달걀/닭; 달걀/병아리요; 배/담배; 파/파도; 종/종이; 고양이/강아지; 소/소라; 별/별로"""
    ),
)
def test_plainly_wrong(pair):
    call = judge(pair)
    assert (call.verdict, call.unsure) == (Verdict.WRONG, False)


@pytest.mark.parametrize(
    "pair",
    pairs(
        """cat/kitten; cat/cat or dog;
        cat/not a cat; cat/cap; cat/hat; dog/hot dog; teach/teacher; farmer/farm;
        paint/painting; train/trained; building/built; glasses/glass; dessert/desert; bread/pan; snow/snowman;
        지붕/지분; 달걀/달걀 아니면 병아리; 달/문; 개/게; 사과/사과나무; 만화/만화가; 눈/눈사람;
        사과/사과 아니면 배; 사과/사과 아니고 배; 사과/사과하고 배; 사과/사과 같은 배; 집/집요"""
    ),
)
def test_wrong_but_for_the_table_to_review(pair):
    call = judge(pair)
    assert (call.verdict, call.unsure) == (Verdict.WRONG, True)
