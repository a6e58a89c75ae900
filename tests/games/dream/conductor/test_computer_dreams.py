"""A computer player under the blindfold, with its real lists and its real model."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.parlour import Parlour
from voice_host.games.dream.computers.dreamer import Dreamer, Overheard
from voice_host.games.dream.computers.waking import loading
from voice_host.games.dream.rules.state import Phase
from voice_host.hearing.ear import Heard, Utterance

TABLE = ("bot", "Ann", "Bo", "Cy")
SOLO = ("Ann", "bot", "bot2", "bot3")
DREAMING = {"dream": {"computers_dream": "true"}}


def night(words, players=TABLE, language="en", **choices):
    loading(language).wait()
    party = Parlour(players=players, words=words, language=language, settings=DREAMING, **choices)
    return party.say(party.stage.language.phrases.phrases["ready"][0])


def guesses(party):
    return [entry["guess"] for entry in party.entries("say") if "guess" in entry]


@pytest.mark.parametrize(
    ("language", "word", "hints"),
    [
        ("en", "penguin", ["waddling", "Antarctica", "tuxedos"]),
        ("en", "stapler", ["office", "paper", "fasten"]),
        ("ko", "펭귄", ["남극이요", "뒤뚱뒤뚱", "턱시도"]),
        ("ko", "우산", ["비", "접어요", "장마"]),
    ],
)
def test_it_guesses_within_a_second_and_tells_its_dream(language, word, hints):
    party = night([word, "piano"], language=language, rounds=1).say(*hints).wait(1)
    assert [card.place for card in party.view().game.cards] == ["yellow", "showing"]
    result = party.wait(140).entries("round")[0]
    assert (result["dreamer"], result["yellow"], result["recalled"]) == ("bot", [word], True)
    assert party.host.finished


SAID = [
    "stripes",
    "jungle",
    "keys",
    "kitten",
    "melody",
    "tusk",
    "pass",
    "oh come on, the zebra",
    "pan",
    "zorbling",
]


@settings(max_examples=8)
@given(st.lists(st.sampled_from(SAID), min_size=4, max_size=10))
def test_other_cards_change_nothing_that_it_is_told_or_says(said):
    """With one list some hints are doubtful and some guesses right, which the room cannot tell."""
    told, think = [], Dreamer.idea

    def told_and_said(words):
        told.clear()
        party = night(words).say(*said).say("end the night").wait(1.2)
        return list(told), [entry for entry in party.entries("say") if "guess" in entry or "story" in entry]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Dreamer, "idea", lambda self, heard: told.append(heard) or think(self, heard))
        one = told_and_said(["zebra", "piano", "bread", "tiger", "elephant"])
        other = told_and_said(["ladder", "Aunt Rosalind", "volcano", "wallet", "doctor"])
    assert one == other
    assert one[0] and one[1]
    assert {hint for heard in one[0] for word in heard for _, hint in word.hints} <= set(said)


def test_a_word_that_the_ear_only_suspected_does_not_reach_it():
    """The ear is told the card, and so may half hear it in any noise."""
    party = night(["zebra", "piano"]).wait(2)
    party.host.understand(Utterance(party.stage.real, party.stage.real, Heard("zebras", sure=False)))
    assert party.wait(0).view().game.cards[0].hints[0].text == "zebras"
    assert guesses(party.say("end the night").wait(1)) == [None]


def test_a_good_boogeyman_fools_it():
    party = night(["tiger", "piano"]).say("stripes", "mane", "hooves").wait(8)
    assert guesses(party) == ["zebra"]


def test_it_learns_whom_to_distrust():
    dreamer = loading("en").wait()
    fair = [("yolk", "omelette", "guitar"), ("meow", "whiskers", "volcano"), ("lava", "erupt", "pillow")]
    earlier = [Overheard(tuple(zip(("Ann", "Bo", "Cy"), hints, strict=True))) for hints in fair]
    for ann, cy, word in (("waddle", "slither", ("duck", "penguin")), ("slither", "waddle", ("snake",))):
        assert dreamer.idea([*earlier, Overheard((("Ann", ann), ("Cy", cy)))]).word in word


def test_it_waits_while_unsure_and_guesses_when_the_hints_dry_up():
    party = night(["piano", "cat"]).say("big", "black", "nice").wait(3)
    assert guesses(party) == []
    assert len(guesses(party.wait(5))) == 1


def test_next_card_makes_it_answer_and_nobody_guesses_for_it():
    party = night(["piano", "cat"]).say("my guess is piano", "that was a guess").act("guess", text="piano")
    assert [card.place for card in party.view().game.cards] == ["showing"]
    assert guesses(party.say("next card").wait(1)) == []
    assert guesses(party.say("pass", "pass", "pass", every=0.5).wait(1)) == [None]
    assert [card.place for card in party.view().game.cards] == ["blue", "showing"]


def test_a_foul_is_still_called_and_undo_takes_back_a_persons_hint():
    party = night(["piano", "cat", "egg"]).say("pianos", "meow", "purr", "whiskers").wait(1)
    assert [card.place for card in party.view().game.cards] == ["penalty", "yellow", "showing"]
    assert [hint.text for hint in party.act("undo").view().game.cards[-1].hints] == ["meow", "purr"]


def test_a_resumed_night_goes_on_with_the_hints_so_far():
    before = night(["cat", "egg"]).say("meow", "purr")
    party = Parlour(players=TABLE, words=["cat", "egg"], settings=DREAMING, journal=before.journal)
    assert guesses(party.act("resume").say("whiskers").wait(1)) == ["cat"]


def test_everyone_dreams_in_seat_order_and_a_story_sometimes_lacks_a_word():
    party, stories = Parlour(players=("bot3", "Ann", "bot", "bot2"), settings=DREAMING), []
    while not party.host.finished:
        dreamer = party.view().game.dreamer
        party.say("ready").wait(125)
        party.say(*(["next card", "the end"] if dreamer == "Ann" else []))
        seen = party.view().game
        stories += [[card.guess in seen.story for card in seen.cards if card.guess]] * (dreamer != "Ann")
        party.say("go on")
    assert [entry["dreamer"] for entry in party.entries("round")] == ["bot3", "Ann", "bot", "bot2"]
    assert all(len(told) > 3 and told.count(False) <= 1 for told in stories)
    assert "personal best" not in party.lines[-1]


def test_alone_the_word_and_the_role_are_told_aloud_but_not_to_a_room():
    alone = night(["piano", "cat"], players=("bot", "Ann", "bot2", "bot3")).say("host, what was the word?")
    private = [entry["text"] for entry in alone.entries("say") if entry["to"] == "Ann"]
    assert private[0].startswith("You are a") and private[1:] == ["Your word: piano."] * 2
    assert not any("piano" in line for line in night(["piano", "cat"]).say("host, what was the word?").lines)


@pytest.mark.parametrize(
    ("answer", "nights"), [("yes please", 4), ("host, I want to give hints", 4), ("no thanks", 3), ("hmm", 3)]
)
def test_a_live_table_is_offered_it(answer, nights):
    party = Parlour(players=("bot", "Ann", "bot2", "bot3"), live=True)
    assert "dream too" in party.lines[-1]
    seen = party.say(answer).wait(13).say("ready").wait(4).view().game
    assert (seen.nights, seen.dreamer, seen.phase) == (nights, "Ann", Phase.NIGHT)


def test_ready_passes_over_the_offer_and_a_script_gets_none():
    assert Parlour(players=SOLO, live=True).say("ready").wait(4).view().game.phase is Phase.NIGHT
    script = Parlour(players=SOLO, rounds=3)
    assert (script.view().game.nights, any("dream too" in line for line in script.lines)) == (1, False)
