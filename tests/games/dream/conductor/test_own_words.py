"""A table's own list, its own cards, and the rulings that the host remembers."""

import pytest

from tests.kitchen.speaker import Speaker
from tests.parlour import Parlour
from voice_host.games.dream.rules.state import Phase


def dawn_after(*said, words=("dog", "cat", "egg")):
    return Parlour(words=words).say("ready", *said, "end the night", "next card", "the end")


@pytest.mark.parametrize(("answer", "place"), [("yes", "yellow"), ("no", "blue")])
def test_a_near_guess_is_asked_about_once(answer, place):
    first = dawn_after("my guess is puppy")
    assert '"puppy"' in first.view().question
    first.say(answer, "go on")
    second = dawn_after("is it puppies?")
    assert (second.view().game.cards[0].place, second.view().asked) == (place, None)


def test_a_ruling_can_be_changed_at_a_later_party():
    dawn_after("my guess is puppy").say("yes", "go on")
    dawn_after("my guess is puppy").say("dog was wrong", "go on")
    assert dawn_after("my guess is puppy").view().game.cards[0].place == "blue"


def test_what_may_have_been_misheard_or_was_never_ruled_on_is_not_remembered():
    dawn_after("my guess is puppy", "my guess is cap").say("go on")
    dawn_after("next card", "my guess is cap").say("yes", "go on")
    assert "2 things to check" in " ".join(dawn_after("my guess is puppy", "my guess is cap").lines)


@pytest.mark.parametrize(("answer", "verdict"), [("rule broken", "foul"), ("that was fine", "legal")])
def test_a_doubtful_hint_is_ruled_on_once(answer, verdict):
    dawn_after("plane", words=["train", "egg"]).say(answer, "yes", "go on")
    party = Parlour(words=["train", "egg"]).say("ready", "plane")
    assert party.view().game.cards[0].hints[0].verdict == verdict


def test_a_card_with_a_sense_is_played_and_ruled_on_by_its_word():
    party = Parlour(words=["bat (animal)", "egg"]).say("ready", "animal", "my guess is bat", "end the night")
    party.say("next card", "a bat flew by, the end")
    assert party.view().game.recalled
    assert party.say("bat was wrong").view().game.cards[0].place == "blue"


def test_a_denial_is_no_right_guess_but_a_question_is():
    party = Parlour(words=["사과", "포도", "달걀"], language="ko").say(
        "준비", "정답 사과 아니야", "혹시 포도 아니야?"
    )
    assert [card.place for card in party.view().game.cards] == ["blue", "yellow", "showing"]


def test_a_list_that_runs_out_says_so_as_the_first_word_comes_again():
    party = Parlour(words=["dog", "egg"]).say("ready", "next card")
    assert not any("run out" in line for line in party.lines)
    assert sum("run out" in line for line in party.say(*["next card"] * 4).lines) == 1
    party.say("end the night", "next card", "the end", "go on", "ready")
    assert "From here on, the words have been up before." in party.lines


def test_a_live_table_hears_of_a_short_or_foreign_list_but_none_of_its_words():
    short, foreign = Parlour(words=["dog", "zorbling"], live=True), Parlour(words=["사과", "배"], live=True)
    assert "only 2 words" in short.lines[1] and "not look like English" in foreign.lines[1]
    assert "zorbling" not in " ".join(short.lines)
    assert "zorbling" in short.stage.language.text(short.setup.remarks()[-1])


@pytest.mark.parametrize(
    "answers",
    [
        ["no sheet", "yes"],
        ["we haven't got a printer", "sure"],
        ["can't we just use our own cards?"],
        ["no", "yes"],
    ],
)
def test_a_kitchen_with_no_sheet_plays_with_its_own_cards(answers):
    speaker = Speaker().say("host, let's play When I Dream", "Ann, Bo, Cy and Dee", "that's everyone", "yes")
    assert "six-digit" in speaker.lines[-1]
    speaker.say(*answers, "ready", "stripes", "card", "is it a tiger?", "keys", "rule broken", "next card")
    speaker.say("my guess is sofa", "end the night", "next card", "a tiger sat on a sofa, the end")
    speaker.say("fairy", "sandman", "boogeyman")
    while speaker.view().asked:
        speaker.say("no" if "sofa" in speaker.view().question else "yes")
    night = speaker.say("go on").entries("round")[0]
    assert (night["yellow"], night["blue"], night["recalled"]) == (["tiger"], ["card 3", "sofa"], True)
    assert [foul["card"] for foul in night["fouls"]] == ["card 2"]
    assert speaker.view().game.phase is Phase.DUSK


def test_unseen_cards_cannot_be_left_to_the_hosts_calls():
    party = Parlour(own_cards=True, live=True).say("ready").wait(4).say("my guess is tiger").wait(125)
    party.say("next card", "the end", "go on")
    assert party.lines[-2:] == [
        "I can't see your cards, so I need a yes or a no.",
        '"tiger". Was that right?',
    ]
