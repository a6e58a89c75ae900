import pytest

from tests.parlour import PLAYERS, Parlour
from voice_host.games.dream.rules.state import Phase

WORDS = ("cat", "sofa", "snowman", "horse", "egg", "bread", "knight", "spy", "ant", "swan")


def dawn(*said, story="the end", **options):
    party = Parlour(words=WORDS, **options).say("ready", *said)
    return party.wait(125).say("next card", story)


def scored(party):
    return party.say("go on").entries("round")[-1]


@pytest.mark.parametrize(
    ("story", "recalled"),
    [
        ("two cats sat on a sofa, the end", True),
        ("A cat slept on the couch. The end.", True),
        ("a cat slept, the end", False),
        ("a caterpillar sat on the sofa, the end", False),
    ],
)
def test_the_story_bonus(story, recalled):
    night = scored(dawn("guess cat", "guess couch", "guess dog", story=story))
    assert (night["recalled"], night["points"]["Ann"]) == (recalled, 4 if recalled else 2)


def test_in_the_end_does_not_end_a_story():
    party = dawn("guess cat", story="it rained, and in the end")
    assert party.view().game.phase is Phase.STORY
    assert scored(party.say("the cat came home", "the end"))["recalled"]


def test_each_offender_is_named_and_can_be_changed():
    party = dawn("cat", "couch")
    assert party.lines[-1] == "A foul on cat, by Bo. Is that right?"
    assert party.say("that was Dee").lines[-1] == "A foul on sofa, by Cy. Is that right?"
    assert [foul["player"] for foul in scored(party.say("yes"))["fouls"]] == ["Dee", "Cy"]


def test_what_the_dreamer_said_was_a_guess_however_often_the_table_says_so():
    night = scored(dawn("cat").say("no, it was Ann", "Ann said it", "that was the dreamer"))
    assert (night["fouls"], night["yellow"]) == ([], ["cat"])


def test_a_question_is_asked_again_after_fifteen_seconds_and_never_answered_by_itself():
    party = dawn("cat")
    asked = party.entries("say")[-1]
    again = party.wait(16).entries("say")[-1]
    assert (again["text"], again["t"]) == (asked["text"], asked["t"] + 15)
    assert not party.wait(600).entries("round")


def test_with_nothing_to_ask_the_scores_follow_by_themselves():
    assert dawn("guess cat").wait(9).entries("round")


@pytest.mark.parametrize(("answer", "yellow"), [("that was fine", []), ("that was a guess", ["cat"])])
def test_a_foul_withdrawn_at_dawn(answer, yellow):
    night = scored(dawn("cat", story="a cat, the end").say(answer))
    assert (night["fouls"], night["yellow"], night["blue"], night["recalled"]) == (
        [],
        yellow,
        [],
        bool(yellow),
    )


@pytest.mark.parametrize(
    ("answers", "fouls"), [([], 0), (["no"], 0), (["rule broken"], 1), (["yes", "yes"], 1)]
)
def test_a_doubt_costs_nothing_unless_confirmed(answers, fouls):
    night = scored(dawn("my old cat did this", "guess cat").say(*answers))
    assert (len(night["fouls"]), len(night["yellow"])) == (fouls, 1 - fouls)


def test_a_close_guess_comes_up_and_counts_in_the_story_as_it_was_guessed():
    party = dawn("guess a hat", story="I wore a hat. The end")
    assert '"hat"' in party.lines[-1]
    night = scored(party.say("that was right"))
    assert (night["yellow"], night["recalled"]) == (["cat"], True)


def test_any_card_and_the_story_can_be_overruled_by_voice():
    night = scored(
        dawn("guess cat", "guess table").say("cat was wrong", "sofa was right", "the story was right")
    )
    assert (night["yellow"], night["blue"], night["recalled"]) == (["sofa"], ["cat"], True)


def test_undo_reopens_the_review():
    party = dawn("guess cat").say("go on", "host undo", "cat was wrong")
    assert scored(party)["blue"] == ["cat"]
    assert len(party.view().game.diary) == 1


def test_a_whole_game_passes_the_blindfold_left_and_skips_no_word():
    party = Parlour(words=WORDS)
    for word in WORDS[:8:2]:
        party.say("go on", "ready", f"guess {word}").wait(120).say("next card", f"{word}, the end", "go on")
    rounds = party.entries("round")
    assert [(night["dreamer"], *night["yellow"]) for night in rounds] == list(
        zip(PLAYERS, WORDS[:8:2], strict=True)
    )
    totals = {name: sum(night["points"][name] for night in rounds) for name in PLAYERS}
    best = [name for name in PLAYERS if totals[name] == max(totals.values())]
    assert party.transcript[-1] == {"kind": "result", "scores": totals, "winners": best}
    assert all(name in party.lines[-1] for name in best)
    assert party.host.finished


def test_people_come_go_and_are_renamed_between_nights():
    party = dawn("guess cat", "couch").say("go on")
    before = party.view().game.totals
    party.act("reseat", players=("Ann", "Eve", "Cy", "Beau", "Fay"), renamed=(("Bo", "Beau"),))
    game = party.view().game
    assert game.totals == {"Ann": before["Ann"], "Eve": 0, "Cy": before["Cy"], "Beau": before["Bo"], "Fay": 0}
    assert (game.dreamer, game.nights) == ("Eve", 5)


def test_seats_do_not_change_in_the_night():
    party = Parlour(words=WORDS).say("ready").act("reseat", players=("A", "B", "C", "D"))
    assert party.view().game.players == PLAYERS
    assert "between nights" in party.lines[-1]
