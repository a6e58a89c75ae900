"""Rings, calls, hands and chillies with real cards, and putting each right."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.dicht.real_deck import NAMES, RealCycle, kept, records
from tests.parlour import Parlour
from voice_host.games.dicht.conductor.chillies import own_deck
from voice_host.games.dicht.rules.state import Phase

RING = (1, 67, 38, 100, 12, 85)
ASK = {"dicht": {"chillies": "ask"}}


def real(*said, **choices):
    return Parlour("dicht", cards="real", **choices).say(*said)


def laid(*said, **choices):
    return real("1 67 38 100 12 85", *said, **choices)


def table(parlour):
    return parlour.view().game.table


def played(parlour):
    parlour.replay.run_out()
    return [list(turn["played"].values()) for turn in parlour.entries("turn")]


def at_the_hands(**choices):
    """Ann has gone out, and the others have cards to read."""
    cycles = (RealCycle(NAMES[:4], Random(seed)) for seed in range(999))
    cycle = next(
        c
        for c in cycles
        if [len(hand) >= 3 for hand in c.hands.values()] == [False, True, True, True] and not c.hands["Ann"]
    )
    lists = list(cycle.lists())[:-3]
    return cycle, real(*(", ".join(map(str, cards)) for cards in lists), **choices)


def spoken(cards):
    return ", ".join(map(str, cards))


def test_the_example_from_the_rules():
    parlour = laid("four", "thirty-two", "sixty-three", "seventy")
    assert parlour.lines[-6:] == [
        "Ann, 4. Bo, 32. Cy, 63. Dee, 70.",
        "Dee takes the 67, and puts the 70 in its place.",
        "Ann and Bo are safe: onto the deck.",
        "The other cards go out of play.",
        "Cy draws 2 cards.",
        "Target 38. Free between 70 and 100.",
    ]
    parlour.replay.run_out()
    assert parlour.entries("turn") == [
        {
            "kind": "turn",
            "ring": list(RING),
            "target": 67,
            "played": {"Ann": 4, "Bo": 32, "Cy": 63, "Dee": 70},
            "winner": "Dee",
            "drew": {"Ann": 0, "Bo": 0, "Cy": 2, "Dee": 0},
        }
    ]


@pytest.mark.parametrize(
    "said",
    [
        ["the ring is one, sixty-seven, thirty-eight, a hundred, twelve and eighty-five"],
        ["one sixty seven thirty eight one hundred twelve eighty five"],
        ["67 38 12 85"],
        ["100 12 85 1 67 38"],
        ["38", "100", "12", "85", "1", "67"],
        ["67 38 100 12 85"],
        ["1 67", "1 67 38 100 12 85"],
        ["1", "66", "no, 67", "38", "100", "12", "85"],
        ["67 38 12 84", "no, 85"],
        ["67 39 12 85", "38, not 39"],
        ["1 20 30 100 40 50", "1 67 38 100 12 85"],
        ["20 30 40 50", "no, 67 38 12 85"],
        ["20 30 40 50", "host undo", "67 38 12 85"],
        ["1 100 67 38 12 85", "67 38 12 85"],
        ["67 38", "38", "12 85"],
    ],
)
def test_ways_to_read_the_ring(said):
    assert table(real(*said)).ring == RING


def test_small_numbers_in_a_ring_are_not_run_together():
    for said in ("one five thirty-eight a hundred seven nine", "1 5 38 100 7 9"):
        assert table(real(said)).ring == (1, 5, 38, 100, 7, 9)


@pytest.mark.parametrize(
    "said",
    [
        ["4", "32", "64", "no, sixty-three", "70"],
        ["4", "32", "63", "71", "no, seventy"],
        ["4", "32", "63", "71", "no", "70"],
        ["4 32 64 70", "not 64, 63"],
        ["4 32 64 70", "63, not 64"],
        ["4 32 64 70", "no, Cy played 63"],
        ["4 32 64 70", "sorry, 4 32 63 70"],
        ["4 32 64 70", "host undo", "4 32 63 70"],
        ["4", "33", "63", "Bo has 32", "70"],
        ["4", "33", "4 32 63 70"],
        ["4", "32", "sixty-four, no, sixty-three", "70"],
        ["4", "32", "67", "63", "70"],
        ["4", "32", "67", "no, 63", "70"],
        ["4", "32", "32", "no, 63", "70"],
        ["4 32 100 70", "63 70"],
        ["4 32", "1 2 3", "63 70"],
        ["Ann four, Bo thirty-two, Cy sixty-three, Dee seventy"],
        ["4", "Dee 70", "32", "63", "70"],
        ["4", "I should have kept that 40 for later", "32", "I draw two cards", "63", "three chillies", "70"],
        ["I play four", "host, thirty-two", "mine is sixty-three", "I'll go with seventy"],
    ],
)
def test_ways_to_call_and_correct_a_turn(said):
    assert played(laid(*said)) == [[4, 32, 63, 70]]


@pytest.mark.parametrize(
    "said",
    [
        ["사", "삼십이", "육십사", "아니, 육십삼", "칠십"],
        ["넷", "서른둘", "예순셋", "일흔하나", "아니요 일흔"],
        ["4 32 64 70", "육십사 말고 육십삼"],
        ["4 32 64 70", "64가 아니라 63"],
        ["4 32 64 70", "아니, 하준이는 63"],
        ["민수는 사", "지아 삼십이요", "저는 육십삼 낼게요", "칠십입니다"],
    ],
)
def test_ways_to_call_and_correct_in_korean(said):
    assert played(laid(*said, players=("민수", "지아", "하준", "서연"), language="ko")) == [[4, 32, 63, 70]]


def test_a_name_with_a_digit_is_no_card():
    assert played(laid("P1 4", "P2 32", "P3 63", players=("P1", "P2", "P3"))) == [[4, 32, 63]]


def test_a_name_that_is_an_ordinary_word_calls_for_nobody():
    assert played(laid("4", "it's a 32", "C 63", players="ABC")) == [[4, 32, 63]]
    assert played(laid("나는 사", "삼십이", "다 육십삼", players="가나다", language="ko")) == [[4, 32, 63]]


def test_a_card_that_cannot_be_held_is_refused_with_the_reason():
    parlour = laid("4 32 63 70")
    for card, line in (
        (70, "The 70 is in the ring."),
        (67, "The 67 has already been won."),
        (63, "The 63 is out of play."),
    ):
        assert line in parlour.say(str(card)).lines[-2:]
    assert parlour.say("32", "32").lines[-2:] == ["I have the 32 already.", "Bo, your card?"]


def test_a_refused_correction_changes_nothing():
    assert played(laid("4 32 63 70", "no, 38", "no, 71")) == [[4, 32, 63, 71]]
    assert played(laid("4 32 63 70", "no, 32", "5 6 7 8")) == [[4, 32, 63, 70], [5, 6, 7, 8]]


def test_undo_goes_back_turn_by_turn_to_the_ring():
    parlour = laid("4 32 63 70", "5 6 7 8", "9")
    assert [len(table(parlour.say("host undo")).turns) for _ in range(3)] == [2, 1, 0]
    assert table(parlour.say("host undo")) is None
    assert parlour.say("host undo").lines[-1] == "There is nothing to undo."


def test_no_question_waits_in_silence():
    for parlour in (
        real(),
        real("1 67"),
        laid(),
        laid("4"),
        laid("4 32 63 70", settings=ASK),
        at_the_hands()[1],
    ):
        before = len(parlour.lines)
        assert len(parlour.wait(14).lines) == before
        assert parlour.wait(2).lines[before:] == [parlour.view().question]


def test_the_player_who_went_out_may_say_so():
    cycle, parlour = at_the_hands(rounds=1)
    parlour.say("no cards", *(spoken(hand) for hand in cycle.hands.values() if hand)).replay.run_out()
    assert kept(parlour.transcript) == records([cycle])


def test_hands_by_name_in_any_order_or_all_in_one_breath():
    for said in (
        lambda hands: [f"{name} has {spoken(hands[name])}" for name in ("Dee", "Bo", "Cy")],
        lambda hands: [spoken(card for hand in hands.values() for card in hand)],
    ):
        cycle, parlour = at_the_hands(rounds=1)
        parlour.say(*said(cycle.hands)).replay.run_out()
        assert kept(parlour.transcript) == records([cycle])


def test_the_table_outranks_the_hosts_count():
    cycle, parlour = at_the_hands()
    bo, cy, dee = (cycle.hands[name] for name in ("Bo", "Cy", "Dee"))
    parlour.say(spoken([*bo, dee[0]]))
    assert f"I counted {len(bo)} cards, but heard {len(bo) + 1}" in parlour.lines[-1]
    parlour.say("that's all", spoken(cy), spoken(dee[1:]), "that's all", "go on")
    assert parlour.entries("cycle")[0]["hands"] == {
        "Ann": [],
        "Bo": sorted([*bo, dee[0]]),
        "Cy": cy,
        "Dee": dee[1:],
    }


def test_a_table_that_ran_out_early_ends_the_cycle_itself():
    assert laid("end the cycle").view().game.phase is Phase.CHOOSE
    parlour = laid("4 32 63 70", "5", "end the cycle", "host undo")
    assert table(parlour).called == (5, None, None, None)
    parlour.say("end the cycle", "none", "5 6", "that's all", "7", "that's all", "no cards", "go on")
    assert parlour.entries("cycle")[0]["hands"] == {"Ann": [], "Bo": [5, 6], "Cy": [7], "Dee": []}


def test_a_script_that_quits_after_the_last_hand_has_its_result():
    cycle, parlour = at_the_hands(rounds=1)
    parlour.say(*(spoken(hand) for hand in cycle.hands.values() if hand), "host quit")
    assert kept(parlour.transcript) == records([cycle])


def test_undo_reopens_a_scored_cycle():
    cycle, parlour = at_the_hands()
    parlour.say(*(spoken(hand) for hand in cycle.hands.values() if hand), "go on", "no, 50")
    assert "undo" in parlour.lines[-2]
    assert parlour.say("host undo").view().game.waiting_for == (3,)


@pytest.mark.parametrize(("answer", "phase"), [("yes", Phase.SET_UP), ("no", Phase.OVER), ("", Phase.OVER)])
def test_a_live_table_is_offered_another_cycle(answer, phase):
    cycle, parlour = at_the_hands(live=True, settings={"dicht": {"cycles": 1}})
    parlour.say(*(spoken(hand) for hand in cycle.hands.values() if hand), "go on")
    assert parlour.view().offering
    assert parlour.say(answer).wait(10).view().game.phase is phase
    assert len(parlour.entries("result")) == parlour.host.finished == (phase is Phase.OVER)


def test_a_published_decks_chillies_are_asked_once_and_remembered():
    parlour = laid("4 32 63 70", settings=ASK)
    assert parlour.lines[-1] == "How many chillies are on the 67?"
    assert "one, two or three" in parlour.say("twenty-three").lines[-2]
    assert parlour.say("three chillies").lines[-1] == "How many chillies are on the 63?"
    assert "Cy draws 1 card." in parlour.say("one").lines
    assert "Cy draws 2 cards." in parlour.say("no, two").lines
    assert "Cy draws 3 cards." in parlour.say("63 has three chillies").lines
    parlour.replay.run_out()
    assert [turn["drew"]["Cy"] for turn in parlour.entries("turn")] == [3]
    assert own_deck().read().chillies == {63: 3, 67: 3}
    assert "Cy draws 3 cards." in laid("4 32 63 70", settings=ASK).lines
    assert "Cy draws 2 cards." in laid("4 32 63 70").lines


def test_seats_change_before_the_first_turn_and_names_at_any_time():
    parlour = laid().act("reseat", players=("Ann", "Bo", "Cy"))
    parlour.say("4", "32").act("reseat", players=("Ann", "Bea", "Cy"), renamed=(("Bo", "Bea"),))
    parlour.say("no, 33", "63").act("reseat", players=("Cy", "Bea", "Ann"))
    assert "Seats can change only" in parlour.lines[-1]
    parlour.replay.run_out()
    assert [turn["played"] for turn in parlour.entries("turn")] == [{"Ann": 4, "Bea": 33, "Cy": 63}]


PIECES = st.one_of(
    st.integers(0, 101).map(str),
    st.integers(1, 3).map(str),
    st.sampled_from(["no,", "not", "Ann", "Dee", "chillies", "yes", "none", "host", "one", "hundred"]),
)
PHRASES = ["host undo", "that's all", "no", "go on", "my hand", "last turn", "host scores", "another cycle"]
PHRASES += ["end the cycle", "Bo has none"]
CHATTER = st.lists(
    st.one_of(st.lists(PIECES, max_size=7).map(" ".join), st.sampled_from(PHRASES)), max_size=30
)


@settings(max_examples=80)
@given(st.sampled_from([real, laid, lambda: laid(settings=ASK), lambda: at_the_hands()[1]]), CHATTER)
def test_whatever_is_said_the_host_goes_on_asking(start, chatter):
    parlour = start().say(*chatter).wait(70)
    before = len(parlour.lines)
    assert parlour.host.finished or len(parlour.wait(125).lines) > before
