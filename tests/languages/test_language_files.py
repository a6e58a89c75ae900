import re
from string import Formatter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice_host import languages
from voice_host.decks import shipped_deck
from voice_host.host.setup import clash
from voice_host.languages.grammar import English, Korean

EN, KO = languages.load("en"), languages.load("ko")


def blanks(wording):
    return {name for _, name, _, _ in Formatter().parse(wording) if name and name != "host"}


def test_both_languages_hold_the_same_keys():
    assert EN.phrases.phrases.keys() == KO.phrases.phrases.keys()
    assert EN.lines.templates.keys() == KO.lines.templates.keys()
    assert EN.labels.templates.keys() == KO.labels.templates.keys()


@pytest.mark.parametrize("section", ["lines", "labels"])
def test_every_wording_of_a_key_has_the_same_blanks(section):
    english, korean = getattr(EN, section).templates, getattr(KO, section).templates
    for key, wordings in english.items():
        assert len({frozenset(blanks(wording)) for wording in (*wordings, *korean[key])}) == 1, key


@pytest.mark.parametrize("language", [EN, KO], ids=["en", "ko"])
def test_a_comma_has_not_split_a_line_in_two(language):
    for key, wordings in language.lines.templates.items():
        assert len(wordings) == 1 or all(re.search(r'[.!?]"?$', wording) for wording in wordings), key


@pytest.mark.parametrize("language", [EN, KO], ids=["en", "ko"])
def test_no_card_or_listed_hint_is_taken_for_a_phrase(language):
    words = {
        word for card in shipped_deck(language.code) for word in (card.word, *card.hints, *card.misleading)
    }
    assert [
        word for word in words if clash(language.phrases, word) or not language.phrases.content(word)
    ] == []


@pytest.mark.parametrize(
    "expected",
    [
        *("민수가", "지영이", "하늘이", "Tom이", "Anna가", "Jane이", "Mark가", "Jack이", "Bill이", "Chris가"),
        *("bot2가", "bot3이", "10이", "JM이", "JK가", "서윤🌙이", "🌙가", "김 민지가", "José가"),
    ],
)
def test_korean_subject_particle(expected):
    assert Korean().format("{:이/가}", expected[:-1]) == expected


@pytest.mark.parametrize(
    ("word", "expected"), [("달", "달로"), ("집", "집으로"), ("차", "차로"), (7, "7로"), (3, "3으로")]
)
def test_korean_direction_particle(word, expected):
    assert Korean().format("{:으로/로}", word) == expected


@pytest.mark.parametrize(
    ("count", "expected"),
    [(100, "100장"), (1, "한 장"), (4, "네 장"), (12, "열두 장"), (20, "스무 장"), (21, "스물한 장")],
)
def test_korean_counters(count, expected):
    assert Korean().format("{:#장}", count) == expected


def test_english_plurals_and_lists():
    assert English().format("{0:point/points}, {1:point/points}", 1, -2) == "1 point, minus 2 points"
    assert English().format("{0:+is/are}; {1:+is/are}", ["A"], ["A", "B", "C"]) == "A is; A, B and C are"


@given(st.text(max_size=30))
def test_any_name_stays_as_it_is_in_a_line(name):
    for language in (EN, KO):
        assert name in language.lines("winner", name=name)


@given(st.text(max_size=60) | st.text("정답은 통과 my guess is,", max_size=30))
def test_any_text_can_be_searched_for_phrases(text):
    for book in (EN.phrases, KO.phrases):
        assert book.after(f"{book.phrases['guess'][0]} {text}", book.phrases["guess"])
        assert book.before(f"{text}. {book.phrases['the_end'][0]}", "the_end") is not None


def test_the_host_answers_to_another_name():
    book = languages.load("ko", "달님").phrases
    assert book.after("달님아 점수", book.host_names) == ["점수"]
    assert not book.after("사회자 점수", book.host_names)
