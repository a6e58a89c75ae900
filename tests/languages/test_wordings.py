import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from testbed.example_wordings import jobs, read
from voice_host import languages
from voice_host.cards import Card
from voice_host.decks import shipped_deck
from voice_host.games.dream.judge import Cued, Hinted, Judge
from voice_host.hearing.ear import Heard

ANOTHER_CARD = Card("zorbling")
SHAPES = {"en": ("is it a {}?", "I think it's {}"), "ko": ("{}인가?", "혹시 {} 아니야?")}


@pytest.mark.parametrize("language", languages.CODES)
def test_each_matcher_was_fitted_to_the_wordings_as_they_stand(language):
    stale = [job.fitted for job in jobs(language) if not job.is_fitted]
    assert not stale, "run python -m scripts.fit_wordings"


def test_both_languages_have_wordings_for_the_same_labels():
    english, korean = (
        [{each.label for each in read(job.sources)} for job in jobs(code)] for code in languages.CODES
    )
    assert english == korean


@pytest.mark.parametrize("language", languages.CODES)
def test_every_listed_hint_is_a_hint(language):
    judge = Judge(language)
    hints = {hint for card in shipped_deck(language) for hint in (*card.hints, *card.misleading)}
    assert [
        hint for hint in hints if not isinstance(judge.read(ANOTHER_CARD, Heard(hint), typed=True), Hinted)
    ] == []


@pytest.mark.parametrize("language", languages.CODES)
def test_every_card_can_be_guessed_by_a_question_whatever_card_is_up(language):
    judge = Judge(language)
    guesses = [
        (card, Heard(shape.format(card.word)))
        for card in shipped_deck(language)
        for shape in SHAPES[language]
    ]
    assert [said.text for _, said in guesses if not isinstance(judge.read(ANOTHER_CARD, said), Cued)] == []
    assert [said.text for card, said in guesses if judge.guess(card, said).verdict != "right"] == []


@given(
    st.text(max_size=60) | st.text("is it a 민수가 인가 7?, @#*", max_size=40),
    st.sampled_from(languages.CODES),
)
def test_any_text_has_chances_that_add_up(text, language):
    chances = languages.load(language).interpreter("dream").chances(text, ["민수", "A(n", text[:3]])
    assert sum(chances.values()) == pytest.approx(1)


def test_the_korean_host_keeps_to_one_level_of_politeness_and_says_nim():
    lines = languages.load("ko").lines.templates
    assert [
        key for key, wordings in lines.items() if re.search("니다|니까[.?]|빈 공간", " ".join(wordings))
    ] == []
    assert [key for key, wordings in lines.items() if re.search(r"\{names?[:}]", " ".join(wordings))] == []


def test_the_korean_host_counts_and_names_as_a_korean_would():
    lines = languages.load("ko").lines
    assert lines("dream.dreamer", night=1, name="민수").startswith("첫째 밤이에요. 꿈 술래는 민수 님이에요")
    assert lines("dream.piles", yellow=0, blue=2) == "맞힌 카드는 없고, 놓친 카드는 두 장이에요."
    assert lines("seated", names=["선생님", "bot", "bot2"]) == "지금 참가자는 선생님, 가람봇, 나래봇이에요."
