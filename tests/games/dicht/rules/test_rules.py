from dataclasses import replace
from typing import get_args

import pytest
from pydantic import TypeAdapter

from voice_host.games.dicht.rules import events, moves
from voice_host.games.dicht.rules.cards import CARDS, HOUSE_CHILLIES, FreeSpace
from voice_host.games.dicht.rules.chance import host_move
from voice_host.games.dicht.rules.events import Fate
from voice_host.games.dicht.rules.moves import (
    AnotherCycle,
    Begin,
    Call,
    Cards,
    Deal,
    Declare,
    EndCycle,
    LayRing,
    Pick,
    Refusal,
    Reseat,
    Reveal,
    Score,
    TellChillies,
)
from voice_host.games.dicht.rules.rules import apply, begin
from voice_host.games.dicht.rules.state import Phase
from voice_host.games.dicht.rules.views import HeldCard, view
from voice_host.rules import IllegalMove

NAMES = ("A", "B", "C", "D")
RING = (1, 67, 38, 100, 20, 85)
EXAMPLE = (4, 32, 63, 70)


def run(state, *made):
    happened = []
    for move in made:
        state, new = apply(state, move)
        happened += new
    return state, happened


def refusal(state, move):
    with pytest.raises(IllegalMove) as caught:
        apply(state, move)
    return caught.value.args[0]


def deal(firsts=EXAMPLE):
    rest = [card for card in CARDS if card not in RING + firsts]
    hands = tuple((first, *rest[seat * 7 : seat * 7 + 7]) for seat, first in enumerate(firsts))
    return Deal(RING, hands, tuple(rest[7 * len(firsts) :]))


def dealt(firsts=EXAMPLE, **settings):
    return run(begin(Begin(NAMES, **settings)), deal(firsts))[0]


def real(**settings):
    return run(begin(Begin(NAMES, cards=Cards.REAL, **settings)), LayRing(RING))[0]


def chosen(state, cards=EXAMPLE):
    kind = Call if state.cards is Cards.REAL else Pick
    return run(state, *(kind(seat, card) for seat, card in enumerate(cards)))[0]


def with_table(state, **changes):
    return replace(state, table=replace(state.table, **changes))


def last_turn(**settings):
    """After the example, A and B hold nothing, C two cards and D one."""
    return chosen(with_table(real(cycles=1, **settings), hand_sizes=(1, 1, 1, 2)))


def test_the_worked_example():
    state = dealt()
    assert (state.table.target, state.table.free_space) == (67, FreeSpace(1, 38))
    state, (turn, following) = apply(chosen(state), Reveal((32, 4)))
    assert (turn.ring, turn.target, turn.winner.player) == (RING, 67, "D")
    assert [(play.card, play.fate, play.drew) for play in turn.plays] == [
        (4, Fate.ONTO_DECK, 0),
        (32, Fate.ONTO_DECK, 0),
        (63, Fate.MISSED, 2),
        (70, Fate.WON, 0),
    ]
    assert state.table.ring == (1, 70, 38, 100, 20, 85)
    assert state.table.collections == ((), (), (), (67,))
    assert state.table.out_of_play == (63,)
    assert view(state, 2).hand.drawn == (4, 32)
    assert following == events.TurnBegan(2, 38, FreeSpace(70, 100))

    state = chosen(state, [hand[0] for hand in state.table.secrets.hands])
    assert apply(state, host_move(state, seed=0))[0].table.target == 100


def test_a_tie_goes_to_the_higher_card():
    assert chosen(real(), (64, 70, 5, 6)).fates[70] is Fate.WON


def test_a_winner_in_the_free_space_still_takes_its_place():
    state, _ = apply(chosen(real(), (4, 5, 6, 37)), Reveal())
    assert (state.table.ring[1], state.table.deck_size) == (37, 62 + 3)


def test_the_lowest_miss_draws_first_from_the_shuffled_top():
    firsts = (63, 4, 70, 60)
    state, _ = apply(chosen(dealt(firsts), firsts), Reveal((4,)))
    deck = deal(firsts).deck
    assert state.table.secrets.drawn == (deck[1:3], (), (), (4, deck[0]))


def test_a_short_deck_gives_what_it_has_and_ends_the_cycle():
    _, (turn, ended) = apply(chosen(with_table(real(), deck_size=3), (63, 61, 70, 60)), Reveal())
    assert [(play.owed, play.drew) for play in turn.plays] == [(2, 0), (3, 1), (0, 0), (2, 2)]
    assert ended == events.CycleEnded((), deck_ran_out=True)


def test_the_discard_variant_keeps_free_space_cards_off_the_deck():
    state, _ = apply(chosen(dealt(discard=True)), Reveal())
    assert state.table.out_of_play == (4, 32, 63)
    assert state.table.secrets.drawn[2] == deal().deck[:2]


def test_a_pick_can_change_until_all_have_picked():
    state, happened = run(dealt(), Pick(0, 2), Pick(0, 4))
    assert happened == [events.Picked(0, changed=False), events.Picked(0, changed=True)]
    assert (view(state, 0).hand.pick, state.waiting_for) == (4, (1, 2, 3))
    assert refusal(chosen(state), Pick(0, 2)) == Refusal.NOT_NOW


def test_a_hand_is_sorted_and_marked():
    cards = view(dealt(), 2).hand.cards
    assert list(cards) == sorted(cards, key=lambda held: held.card)
    assert (cards[0], cards[-1]) == (HeldCard(17, 1, True), HeldCard(63, 2, False))


def test_calls_come_in_any_order_and_can_be_corrected():
    assert run(real(), Call(1, 5))[0].waiting_for == (0, 2, 3)
    state, happened = run(chosen(real()), Call(2, 64))
    assert happened == [events.Called(2, 64, instead_of=63)]
    assert state.callable() == set(CARDS) - {*RING, 4, 32, 64, 70}
    assert state.callable(2) == state.callable() | {64}


@pytest.mark.parametrize(
    ("card", "why"),
    [
        (70, Refusal.IN_RING),
        (67, Refusal.IN_COLLECTION),
        (63, Refusal.OUT_OF_PLAY),
        (4, Refusal.ALREADY_CALLED),
        (101, Refusal.NO_SUCH_CARD),
    ],
)
def test_a_card_that_lies_elsewhere_cannot_be_called(card, why):
    state, _ = run(chosen(real()), Reveal(), Call(0, 4))
    assert card not in state.callable(1)
    assert refusal(state, Call(1, card)) == why


def test_the_ring_can_be_corrected_until_the_first_call():
    other = LayRing((1, 76, 38, 100, 20, 85))
    assert run(real(), other)[0].table.target == 76
    assert refusal(run(real(), Call(0, 4))[0], other) == Refusal.NOT_NOW


def test_unknown_chillies_are_asked_for_when_they_matter():
    state = last_turn(chillies=(None,) * 100)
    assert (state.chillies_needed, host_move(state, 0)) == ((67, 63), None)
    assert refusal(state, Reveal()) == Refusal.CHILLIES_NEEDED
    state, _ = run(
        state, TellChillies(67, 3), TellChillies(63, 1), Reveal(), Declare(2, (4,)), Declare(3, (9,))
    )
    assert state.chillies_needed == (4, 9)
    assert refusal(state, Score()) == Refusal.CHILLIES_NEEDED
    assert run(state, TellChillies(4, 2), TellChillies(9, 1), Score())[0].totals == (0, 0, -2, 2)


def test_a_declared_hand_is_checked_unless_the_table_insists():
    state, _ = run(last_turn(), Reveal(), Declare(3, (9,)))
    assert state.waiting_for == (2,)
    assert refusal(state, Declare(2, (4,))) == Refusal.HAND_SIZE
    assert refusal(state, Declare(2, (4, 4))) == Refusal.ALREADY_CALLED
    assert refusal(state, Declare(2, (4, 9))) == Refusal.ALREADY_CALLED
    assert refusal(state, Declare(2, (4, 63))) == Refusal.OUT_OF_PLAY
    assert run(state, Declare(2, (4,), insist=True))[0].phase is Phase.SCORE


def test_a_tie_is_shared_and_the_table_may_play_on():
    state, happened = run(last_turn(), Reveal(), Declare(2, (32, 4)), Declare(3, (7,)), Score())
    assert [(tally.hand, tally.points) for tally in happened[-2].tallies][2:] == [((4, 32), -4), ((7,), 0)]
    assert happened[-1] == events.GameEnded((("A", 0), ("B", 0), ("C", -4), ("D", 0)), ("A", "B", "D"))
    assert refusal(state, LayRing(RING)) == Refusal.NOT_NOW
    state, happened = run(state, AnotherCycle(), LayRing(RING))
    assert happened[:2] == [events.CycleAdded(2), events.CycleBegan(2, RING)]
    assert (state.totals, state.winners) == ((0, 0, -4, 0), ())


@pytest.mark.parametrize(
    ("move", "why"),
    [
        (Begin(NAMES[:2]), Refusal.PLAYER_COUNT),
        (Begin(tuple("ABCDEF")), Refusal.PLAYER_COUNT),
        (Begin(("A", "B", "A")), Refusal.PLAYER_NAMES),
        (Begin(NAMES, cycles=0), Refusal.CYCLE_COUNT),
        (Begin(NAMES, chillies=(None,) * 100), Refusal.CHILLI_TABLE),
        (Begin(NAMES, chillies=HOUSE_CHILLIES[1:]), Refusal.CHILLI_TABLE),
        (Begin(NAMES, chillies=(4,) * 100), Refusal.CHILLI_TABLE),
    ],
)
def test_a_game_that_cannot_be_played_does_not_begin(move, why):
    with pytest.raises(IllegalMove, match=why):
        begin(move)


@pytest.mark.parametrize(
    ("state", "move", "why"),
    [
        (begin(Begin(NAMES)), replace(deal(), deck=deal().deck[1:]), Refusal.BAD_DEAL),
        (real(), LayRing((1, 67, 100, 38, 20, 85)), Refusal.BAD_RING),
        (real(), LayRing((1, 67, 67, 100, 20, 85)), Refusal.BAD_RING),
        (real(), Pick(0, 4), Refusal.WRONG_WAY_OF_PLAY),
        (real(), TellChillies(4, 0), Refusal.CHILLI_COUNT),
        (dealt(), Call(0, 4), Refusal.WRONG_WAY_OF_PLAY),
        (dealt(), Pick(0, 70), Refusal.NOT_IN_HAND),
        (dealt(), Pick(-1, 70), Refusal.NO_SUCH_SEAT),
        (dealt(), AnotherCycle(), Refusal.NOT_NOW),
        (chosen(dealt()), Reveal((4, 63)), Refusal.BAD_SHUFFLE),
    ],
)
def test_an_illegal_move_says_why(state, move, why):
    assert refusal(state, move) == why


def test_every_kind_of_move_survives_json():
    samples = [
        *(Begin(NAMES, 3, (None,) * 100, True, Cards.REAL), deal(), LayRing(RING), Pick(0, 4), Call(1, 5)),
        *(TellChillies(4, 2), Reveal((32, 4)), Declare(0, (4, 5), insist=True), Score(), AnotherCycle()),
        EndCycle(),
        moves.Leave("A", back=True),
        Reseat(("A", "B", "C"), (("Z", "A"),)),
    ]
    assert {type(move) for move in samples} == set(get_args(moves.Move))
    for move in samples:
        adapter = TypeAdapter(type(move))
        assert adapter.validate_json(adapter.dump_json(move)) == move
