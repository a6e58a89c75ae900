import re
import unicodedata
from pathlib import Path

import pytest

from voice_host.cards import Card
from voice_host.errors import UserError
from voice_host.referee.referee import Referee
from voice_host.referee.rulings import FoulKind, Reason, Ruling, Verdict

EN, KO = Referee("en"), Referee("ko")
EGG = Card("달걀", synonyms=("계란",), translations=("egg", "에그"))
CANDY = Card("사탕", translations=("candy",))
SPY = Card("스파이", translations=("spy", "간첩"))
MOON = Card("달", translations=("moon", "문"))
SOFA = Card("sofa", synonyms=("couch",))
CAT = Card("cat", translations=("gato", "chat", "Katze", "고양이"))
DOG = Card("dog", translations=("perro", "chien", "der Hund"))
BREAD = Card("bread", translations=("pan", "pain", "Brot"))


def labelled():
    for language in ("en", "ko"):
        text = (Path(__file__).parent / f"hints_{language}.txt").read_text(encoding="utf-8")
        for heading, pairs in re.findall(r"^\[(.+)\]\n([^[]+)", text, re.MULTILINE):
            for pair in re.split(", |\n", pairs.strip()):
                yield pytest.param(language, heading, *pair.split("/"), id=f"{heading}: {pair}")


@pytest.mark.parametrize(("language", "heading", "word", "said"), list(labelled()))
def test_a_card_with_no_lists(language, heading, word, said):
    call = Referee(language).hint(Card(word), said)
    assert f"{call.verdict} {call.reason}".startswith(heading)


@pytest.mark.parametrize(
    ("referee", "card", "said", "reason"),
    [
        *((KO, EGG, said, Reason.MEANING) for said in ("계란", "계란이요", "삶은 계란")),
        *((EN, SOFA, said, Reason.MEANING) for said in ("couch", "Couches", "the couch")),
        *((KO, EGG, said, Reason.TRANSLATION) for said in ("Egg", "eggs", "애그", "에그요")),
        *((KO, CANDY, said, Reason.TRANSLATION) for said in ("candy", "캔디", "켄디", "캔디요")),
        (KO, SPY, "간첩", Reason.TRANSLATION),
        (KO, MOON, "moon", Reason.TRANSLATION),
        *((EN, CAT, said, Reason.TRANSLATION) for said in ("gato", "el gato", "gatos", "gatto")),
        *((EN, CAT, said, Reason.TRANSLATION) for said in ("Katze", "고양이", "goyangi")),
        *((EN, DOG, said, Reason.TRANSLATION) for said in ("Hund", "hoond", "perro", "chien")),
    ],
)
def test_listed_words_are_fouls_however_they_are_spelled(referee, card, said, reason):
    assert referee.hint(card, said) == Ruling(Verdict.FOUL, reason)


@pytest.mark.parametrize(
    ("english", "said"),
    [
        *(
            ("apple", "애플"),
            ("water", "워터"),
            ("rabbit", "래빗"),
            ("elephant", "엘리펀트"),
            ("tiger", "타이거"),
        ),
        *(("umbrella", "엄브렐라"), ("snowman", "스노우맨"), ("butterfly", "버터플라이"), ("school", "스쿨")),
        *(("strawberry", "스트로베리"), ("fish", "피쉬"), ("train", "트레인"), ("rainbow", "레인보우")),
        *(("monkey", "몽키"), ("window", "윈도우"), ("chair", "체어"), ("milk", "밀크"), ("cat", "캣")),
        *(("flower", "플라워"), ("hospital", "호스피탈"), ("fire truck", "파이어 트럭"), ("bear", "베어")),
    ],
)
def test_an_english_word_is_known_in_hangul_without_being_listed_so(english, said):
    assert KO.hint(Card("낱말", translations=(english,)), said) == Ruling(Verdict.FOUL, Reason.TRANSLATION)


@pytest.mark.parametrize(
    ("referee", "card", "said"),
    [
        (EN, BREAD, "pan"),
        (EN, BREAD, "pain"),
        (EN, CAT, "got toe"),
        (EN, Card("coffee", translations=("café",)), "cafe"),
        (EN, Card("mountain", translations=("montaña",)), "Montana"),
        (KO, MOON, "문"),
        (KO, Card("마녀", translations=("witch", "위치")), "위치"),
        (KO, Card("낱말", translations=("judo", "주도")), "주도"),
        (KO, Card("달", translations=("moon",)), "문"),
        (KO, Card("책", translations=("book", "북")), "북"),
    ],
)
def test_a_foreign_word_that_is_also_an_everyday_one_is_doubtful(referee, card, said):
    assert referee.hint(card, said) == Ruling(Verdict.DOUBTFUL, Reason.TRANSLATION)


@pytest.mark.parametrize(
    ("kind", "card", "said"),
    [
        (FoulKind.WORD, Card("egg"), "eggs"),
        (FoulKind.MEANING, SOFA, "couch"),
        (FoulKind.SOUND, CAT, "hat"),
        (FoulKind.TRANSLATION, DOG, "perro"),
        (FoulKind.PART, Card("snowman"), "snow"),
    ],
)
def test_each_kind_has_its_own_switch(kind, card, said):
    assert Referee("en", frozenset({kind})).hint(card, said).verdict is Verdict.FOUL
    assert Referee("en", frozenset(FoulKind) - {kind}).hint(card, said).verdict is Verdict.LEGAL


@pytest.mark.parametrize(
    ("english", "said"),
    [("gull", "가을"), ("worm", "얼음"), ("fog", "항"), ("cola", "콜"), ("fart", "하트")],
)
def test_a_real_korean_word_is_not_taken_for_a_rough_transcription(english, said):
    assert KO.hint(Card("낱말", translations=(english,)), said).verdict is Verdict.LEGAL


def test_another_loanword_or_a_name_is_at_most_doubtful():
    assert KO.hint(Card("라면", translations=("ramen",)), "레몬").verdict is not Verdict.FOUL
    assert EN.hint(Card("fox", translations=("renard",)), "Reinhard").verdict is not Verdict.FOUL


def test_the_singular_of_a_plural_synonym_is_only_doubtful():
    assert EN.hint(Card("forest", synonyms=("woods",)), "wood") == Ruling(Verdict.DOUBTFUL, Reason.MEANING)


def test_decomposed_hangul_is_read():
    assert KO.hint(EGG, unicodedata.normalize("NFD", "계란이요")).verdict is Verdict.FOUL


@pytest.mark.parametrize("said", ["", "  ", "?!…"])
def test_no_words_are_no_hint_and_no_guess(said):
    assert EN.hint(CAT, said) == KO.guess(EGG, said) == Ruling(Verdict.NOTHING, Reason.NO_SPEECH)


def test_an_unknown_language_is_refused():
    with pytest.raises(UserError, match="en or ko"):
        Referee("fr")
