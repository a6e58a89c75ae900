import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.referee.homophones import homophones
from voice_host.cards import Card
from voice_host.languages.text import normalise
from voice_host.referee.english.lexicon import table
from voice_host.referee.english.sounds import sound_out
from voice_host.referee.korean.hangul import pronounce
from voice_host.referee.referee import Referee
from voice_host.referee.rulings import Verdict

quick = settings(max_examples=150, deadline=None, derandomize=True, database=None)
referees = st.sampled_from([Referee("en"), Referee("ko")])
latin = st.text("abcdefghijklmnopqrstuvwxyz", min_size=1, max_size=10)
hangul = st.text(st.characters(min_codepoint=ord("가"), max_codepoint=ord("힣")), min_size=1, max_size=5)
anything = st.one_of(st.text(max_size=20), st.text("aehirswy 17'-이요다가들ㅅ", max_size=12), latin, hangul)


@quick
@given(referees, anything, anything, anything)
def test_any_text_gets_a_verdict(referee, word, listed, said):
    card = Card(word, synonyms=(listed,), translations=(listed,))
    silent = not normalise(said)
    assert (referee.hint(card, said).verdict is Verdict.NOTHING) == silent
    assert (referee.guess(card, said).verdict is Verdict.NOTHING) == silent
    assert referee.recalled(said, [word]) <= {word}
    assert normalise(word) not in referee.near_sounds(word) + homophones(referee, word)


@quick
@given(referees, latin | hangul)
def test_any_word_is_itself_however_it_is_written(referee, word):
    said = f" {unicodedata.normalize('NFD', word.upper())}?! "
    assert referee.hint(Card(word), said).verdict is Verdict.FOUL
    assert referee.guess(Card(word), said).verdict is Verdict.RIGHT
    assert referee.mentions(Card(word), f"oh {said} no")


@quick
@given(anything)
def test_normalising_twice_changes_nothing(text):
    assert normalise(normalise(text)) == normalise(text)


def test_normalise():
    assert normalise(" Crème  BRÛLÉE—it’s ＯＫ\u200b! ") == "creme brulee its ok"


def test_endless_text_is_cut_short():
    for referee, said in ((Referee("en"), "dogbed" * 100_000), (Referee("ko"), "고양이가" * 100_000)):
        assert referee.hint(Card("moon"), said).verdict is Verdict.LEGAL


def test_threads_agree():
    referee, hints = Referee("en"), ["snow", "slow", "carrot", "snowmen"] * 25
    with ThreadPoolExecutor(8) as pool:
        calls = list(pool.map(lambda said: referee.hint(Card("snowman"), said), hints))
    assert calls == [referee.hint(Card("snowman"), said) for said in hints]


def test_the_table_finds_its_first_and_last_rows_and_nothing_between_rows():
    rows = list(table())
    for row in (rows[0], *rows[1::997], rows[-1]):
        assert table().get(row[0]) == row[1:]
        assert table().get(row[0] + "!") is None


@pytest.mark.parametrize(
    "pair",
    [
        *("국물 궁물", "같이 가치", "신라 실라", "좋다 조타", "닭이 달기", "학교 학꾜", "꽃 꼳", "많이 마니"),
        *("독립 동닙", "축하 추카", "값 갑", "종로 종노", "좋아 조아", "희망 히망", "없어 업써", "놓는 논는"),
    ],
)
def test_korean_sound_changes(pair):
    written, said = pair.split()
    assert "".join(map(str, pronounce(written))) == said


@pytest.mark.parametrize(
    ("word", "phones"),
    [("blorf", "B L AO1 R F"), ("snike", "S N AY1 K"), ("knug", "N AH1 G"), ("chibble", "CH IH1 B AH0 L")],
)
def test_an_unknown_english_word_is_sounded_out(word, phones):
    assert sound_out(word) == phones
