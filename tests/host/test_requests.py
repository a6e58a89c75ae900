"""Spoken to, the host acts, asks back, or says what it can do."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.kitchen.speaker import Speaker
from tests.parlour import Parlour

CARDS = ("tiger", "pizza", "umbrella")
SCENES = {
    "dusk": [],
    "night": ["ready"],
    "paused": ["ready", "host, pause"],
    "story": ["ready", "end the night", "next card"],
    "dawn": ["ready", "tiger", "end the night", "next card", "the end"],
}
REQUESTS = st.lists(
    st.sampled_from(
        [
            "can",
            "you",
            "we",
            "please",
            "what",
            "who",
            "is",
            "the",
            "score",
            "turn",
            "word",
            "again",
            "stop",
            "skip",
            "add",
            "Eve",
            "Bo",
            "louder",
            "banana",
            "weather",
            "go",
            "on",
        ]
    ),
    min_size=2,
    max_size=6,
)


def night():
    return Parlour(words=CARDS).say("ready")


@given(st.sampled_from(sorted(SCENES)), REQUESTS)
def test_whatever_follows_its_name_the_host_is_not_silent(scene, words):
    party = Parlour(words=CARDS).say(*SCENES[scene])
    before = len(party.transcript)
    assert len(party.say(f"host, {' '.join(words)}").transcript) > before


@pytest.mark.parametrize(
    "said",
    [
        "host, how long have we got",
        "how long have we got?",
        "how much time is there, host?",
        "Post, how long is left",
    ],
)
def test_a_question_about_the_state_gets_the_state(said):
    assert night().say(said).lines[-1] == "118 seconds left."


def test_the_dreamer_is_named_rather_than_defined():
    assert night().say("host, who's the dreamer").lines[-1] == "Ann is the dreamer."
    assert "blindfolded" in night().say("host, what does the dreamer do?").lines[-1]


@pytest.mark.parametrize("hint", ["ghost story", "host family", "time", "score"])
def test_a_hint_is_no_request(hint):
    assert [each.text for each in night().say(hint).view().game.cards[0].hints] == [hint]


def test_an_undo_that_was_only_inferred_is_confirmed_with_the_clock_stopped():
    party = night().say("next card", "host, wait, go back")
    assert (party.lines[-1], party.view().game.word) == ("Shall I take back the last move?", "pizza")
    left = party.view().seconds_left
    party.say("yes please", every=4)
    assert (party.view().game.word, party.view().seconds_left) == ("tiger", left)


@pytest.mark.parametrize("answer", ["no", "cheese", None])
def test_any_other_answer_or_none_undoes_nothing(answer):
    party = night().say("next card", "host, wait, go back")
    party.say(answer) if answer else party.wait(7)
    assert party.say("yes").view().game.word == "pizza"
    assert party.stage.clock.running


def test_a_key_answers_too_and_so_does_asking_again():
    assert night().say("next card", "host, wait, go back").act("yes").view().game.word == "tiger"
    assert night().say("next card", *["host, wait, go back"] * 2).view().game.word == "tiger"


def test_a_script_that_only_seems_to_quit_is_asked_first():
    party = night().say("host, we don't want to play any more")
    assert not party.host.ending
    assert party.say("that's right").host.ending


def test_words_that_answer_nothing_get_one_nudge():
    party = Parlour(words=CARDS).say(*SCENES["dawn"])
    before = len(party.lines)
    party.say("haha", "the oven is still on upstairs", "my aunt grows tomatoes")
    assert party.lines[before:] == ['Yes or no? Or say "go on" to accept my calls.']


def test_the_sleeping_kitchen_answers_to_its_name():
    kitchen = Speaker()
    assert len(kitchen.say("host, purple monkey dishwasher").lines) == 2


def test_asked_to_be_brief_the_host_leaves_out_the_rules_until_asked_for_them():
    next_night = ("ready", "end the night", "next card", "the end", "go on")
    party = Parlour(words=CARDS).say("host, stop talking so much", *next_night)
    assert party.lines[-2:] == ["Bo dreams.", 'Say "ready".']
    assert "blindfold" in party.say("host, explain everything", *next_night).lines[-1]


@pytest.mark.parametrize(
    ("language", "before", "again"),
    [
        ("en", ["host, let's play When I Dream", "Ann", "that's all", "yes"], "let's go again"),
        ("ko", ["사회자 꿈의 대화 하자", "민수", "이게 다야", "네"], "한 판 더"),
    ],
)
def test_a_rematch_opens_in_twenty_words(language, before, again):
    kitchen = (
        Speaker(language).say(*before).act("ready").act("bell").act("next_card").act("the_end").act("go_on")
    )
    told = len(kitchen.lines)
    opening = " ".join(kitchen.say(again).lines[told:])
    assert kitchen.view().game.night == 1
    assert 0 < len(opening.split()) <= 20
