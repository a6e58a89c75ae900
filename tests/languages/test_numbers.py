import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_host.languages.numbers import (
    MAX_CHARACTERS,
    MAX_NUMERALS,
    MAX_READINGS,
    NUMBERS,
    confusable,
    costed_readings,
    parse_numbers,
    wordings,
)

quick = settings(max_examples=100, deadline=None, derandomize=True, database=None)
languages = pytest.mark.parametrize("language", ["en", "ko"])

CALLS = {
    "en": {
        (63,): "sixty-three|Sixty three.|six three|63|６３|sixty 3|sixty tree|I want to play sixty-three",
        (100,): "a hundred|one hundred|hundred|100|one oh oh",
        (5,): "oh five|05|five|number five, please",
        (2,): "to|too|play to|two chillies",
        (4,): "for|it's for",
        (8,): "ate",
        (1,): "won|the one",
        (21,): "twenty won|it's twenty one of course",
        (60,): "six oh|go for sixty|sixty for me|change that one to sixty|oh, sixty",
        (64,): "No, sixty-four.|sixty for please",
        (66,): "double six",
        (63, 4, 70): "63, 4 and 70|sixty three four seventy|Anna sixty-three, Ben four, and me seventy",
        (60, 3): "sixty, three|sixty and three",
        (10, 3): "ten three",
        (1, 2, 3): "one two three",
        (1, 100): "1 100|one and a hundred",
        (63, 70): "six three seven oh",
    },
    "ko": {
        (
            63,
        ): "육십삼|육십 삼|육 십 삼|육삼|예순셋|예순 세 개|63번|육십삼이요|육십삼 이요|육십삼이오|63일|63이요"
        "|네 육십삼|이 카드 육십삼|이번에는 육십삼 낼게요|저는육십삼낼게요|육십삼이잖아|육십삼번입니다",
        (20,): "스무|스물|스물이요|이십",
        (100,): "백|백이요|일백",
        (62,): "육십이|육십이요|육십이예요|육십이이에요|육십 이요",
        (60,): "육십이에요|육십입니다|60이요|예순이요",
        (61,): "육십일|60일|육십일이요",
        (1,): "일|일이요|하나|한 개",
        (2,): "이|이요|이 번|이번|두 개요|둘이요",
        (3,): "삼이요|세 개|석 장",
        (4,): "네 개|사요|넷",
        (5,): "오|오요|공오|오 낼게요",
        (3, 7): "삼하고 칠|삼이랑 칠|셋 일곱",
        (4, 32, 63, 70): "사 삼십이 육십삼 칠십|사, 삼십이, 육십삼 그리고 칠십",
        (63, 70): "육십삼칠십",
    },
}
TALK = {
    "en": "|oh no|what is it for|free space|I won|that one|one more time|often|I have to go|zero|0|101|163"
    "|two hundred|one thousand|1,000",
    "ko": "네|사회자|이제 오늘 일단 열심히|이 게임 재밌다|오 진짜|일이 많아|사이가 좋아"
    "|다시 한 번|천천히|이백|영|하나도 몰라",
}


def readings(text, language):
    return [numbers for numbers, _ in costed_readings(text, language)]


@pytest.mark.parametrize(
    ("language", "text", "numbers"),
    [
        (language, text, numbers)
        for language, calls in CALLS.items()
        for numbers, texts in calls.items()
        for text in texts.split("|")
    ],
)
def test_calls(language, text, numbers):
    assert parse_numbers(text, language) == list(numbers)
    assert parse_numbers(unicodedata.normalize("NFD", text), language) == list(numbers)


@pytest.mark.parametrize(
    ("language", "text"), [(code, text) for code in TALK for text in TALK[code].split("|")]
)
def test_talk_and_numbers_out_of_range_are_no_call(language, text):
    assert parse_numbers(text, language) is None


@pytest.mark.parametrize(
    ("language", "text", "first"),
    [
        ("en", "six three", [(63,), (6, 3)]),
        ("en", "six, three", [(6, 3), (63,)]),
        ("en", "sixty three", [(63,), (60, 3)]),
        ("en", "63", [(63,), (60, 3), (6, 3)]),
        ("en", "432", [(43, 2), (4, 32), (4, 3, 2)]),
        ("en", "603", [(63,), (60, 3)]),
        ("ko", "육십이요", [(62,), (60,)]),
        ("ko", "삼이요", [(3,), (32,)]),
        ("ko", "삼 십오", [(35,), (3, 15)]),
    ],
)
def test_readings_come_best_first(language, text, first):
    assert readings(text, language)[: len(first)] == first


@languages
def test_every_wording_parses_back(language):
    for n in NUMBERS:
        ways = wordings(n, language)
        assert len(set(ways)) == len(ways) > 0
        assert {way: parse_numbers(way, language) for way in ways} == {way: [n] for way in ways}


def test_the_commonest_wording_comes_first():
    assert wordings(63, "en") == ("sixty-three", "six three")
    assert wordings(63, "ko") == ("육십삼", "예순셋", "육삼")
    assert wordings(100, "en")[0] == "a hundred"


def test_korean_numbers_survive_their_endings():
    for n in NUMBERS:
        for ending in ("번", "번이요", "입니다", " 낼게요", "하고"):
            assert parse_numbers(wordings(n, "ko")[0] + ending, "ko") == [n]
        assert (n,) in readings(wordings(n, "ko")[0] + "이요", "ko")[:2]


@languages
@quick
@given(hand=st.lists(st.sampled_from(NUMBERS), min_size=1, max_size=20, unique=True))
def test_a_hand_read_with_pauses_parses_back(language, hand):
    assert parse_numbers(", ".join(wordings(n, language)[0] for n in hand), language) == hand


@languages
@quick
@given(calls=st.lists(st.sampled_from(NUMBERS), min_size=1, max_size=5, unique=True))
def test_calls_run_together_are_among_the_readings(language, calls):
    assert tuple(calls) in readings(" ".join(wordings(n, language)[0] for n in calls), language)


@languages
def test_confusion_is_mutual(language):
    for n in NUMBERS:
        assert n not in confusable(n, language)
        assert all(n in confusable(other, language) for other in confusable(n, language))


def test_what_sounds_alike_depends_on_the_language():
    assert 30 in confusable(13, "en") - confusable(13, "ko")
    assert 62 in confusable(61, "ko") - confusable(61, "en")
    assert 4 in confusable(3, "ko")


PIECES = [
    "one",
    "to",
    "oh",
    "double",
    "sixty",
    "hundred",
    "and",
    "63",
    "예순",
    "에요",
    "저는",
    *"07일이오십백네개요  ,-'²٣_",
]


@languages
@quick
@given(text=st.text() | st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_cards_or_nothing(language, text):
    found = readings(text, language)
    assert len(set(found)) == len(found) <= MAX_READINGS
    assert all(reading and set(reading) <= set(NUMBERS) for reading in found)
    assert parse_numbers(text, language) in (None, *map(list, found[:1]))


@pytest.mark.timeout(30)
@pytest.mark.parametrize(("language", "piece"), [("en", "1 "), ("en", "1234567891 "), ("ko", "이")])
def test_the_longest_and_most_ambiguous_text_ends(language, piece):
    fits = piece * (MAX_NUMERALS // len(piece.strip()))
    assert len(readings(fits, language)) == MAX_READINGS
    assert readings(fits + piece, language) == []
    assert readings(piece + " " * MAX_CHARACTERS, language) == []
