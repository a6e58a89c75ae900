"""Real cards, typed on the table screen and on phones."""

from random import Random

import pytest

from tests.games.dicht.real_deck import RealCycle
from tests.parlour import PLAYERS, Parlour


def after_the_ring(players=PLAYERS[:3]):
    return Parlour("dicht", players, cards="real").say("67 38 20 90")


def called(parlour):
    table = parlour.view().game.table
    return tuple(play.card for play in table.turns[0].plays) if table.turns else table.called


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["4 32 67", "33, not 32"], (4, 33, None)),
        (["4 32 67", "5, not 4"], (5, 32, None)),
        (["4 32 67", "66, not 67"], (4, 32, 66)),
        (["4 32 67", "66"], (4, 32, 66)),
        (["4 67 32", "66, not 67"], (4, 66, 32)),
        (["4 32 67", "33, not 32", "66"], (4, 33, 66)),
    ],
)
def test_after_a_refusal_a_correction_is_about_the_card_that_it_names(words, expected):
    assert called(after_the_ring().say(*words)) == expected


def test_the_reason_for_a_refusal_stays_on_the_board_until_a_number_is_taken():
    parlour = after_the_ring().say("4 32 67")
    assert parlour.view("Bo").refusal == "The 67 is in the ring."
    assert parlour.say("66").view().refusal == ""


def test_a_card_typed_on_a_phone_is_that_players_own():
    parlour = after_the_ring().act("say", by="Bo", text="32")
    assert called(parlour) == (None, 32, None)
    assert called(parlour.act("say", by="Bo", text="33")) == (None, 33, None)
    assert called(parlour.act("say", by="Cy", text="Ann 4")) == (4, 33, None)
    assert called(after_the_ring().act("say", by="Cy", text="4 32 66")) == (4, 32, 66)


def test_hands_are_typed_on_phones_in_any_order():
    cycle = RealCycle(PLAYERS, Random(3))
    parlour = Parlour("dicht", cards="real", rounds=1)
    parlour.say(*(" ".join(map(str, cards)) for cards in list(cycle.lists())[: 1 + len(cycle.turns)]))
    for name, hand in reversed(cycle.hands.items()):
        parlour.act("say", by=name, text=" ".join(map(str, hand)))
    parlour.replay.run_out()
    assert parlour.entries("cycle") == [cycle.cycle]


@pytest.mark.parametrize("typed", ["633", "4 3266", "Bo 101"])
def test_a_typed_number_over_a_hundred_is_refused_and_not_split(typed):
    parlour = after_the_ring().say(typed)
    assert called(parlour) == (None, None, None) and "There is no card" in parlour.view().refusal


@pytest.mark.parametrize(
    ("words", "laid"),
    [
        (["67"], (1, 67, None, 100, None, None)),
        (["67", "38", "20"], (1, 67, 38, 100, 20, None)),
        (["1", "67", "38", "100"], (1, 67, 38, 100, None, None)),
        (["100", "20"], (1, None, None, 100, 20, None)),
    ],
)
def test_a_ring_that_is_half_read_lies_where_it_will_end_up(words, laid):
    assert Parlour("dicht", cards="real").say(*words).view().laid == laid
