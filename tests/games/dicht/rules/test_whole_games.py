"""Properties of whole games, and the computer players."""

from contextlib import suppress
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from testbed.dicht_match import play
from testbed.tally import wilson_interval
from voice_host.games.dicht.rules import events, moves
from voice_host.games.dicht.rules.cards import CARDS
from voice_host.games.dicht.rules.chance import host_move
from voice_host.games.dicht.rules.computer import closest, easy, holding_chances, strong
from voice_host.games.dicht.rules.rules import apply, begin
from voice_host.games.dicht.rules.state import Phase, Secrets
from voice_host.games.dicht.rules.views import view
from voice_host.rules import IllegalMove

quick = settings(max_examples=25, deadline=None, derandomize=True, database=None)
seeds = st.integers(0, 2**32)
openings = st.builds(
    moves.Begin,
    players=st.integers(3, 5).map(lambda count: tuple("ABCDE"[:count])),
    cycles=st.integers(1, 2),
    chillies=seeds.map(lambda seed: tuple(Random(seed).choices((1, 2, 3), k=100))),
    discard=st.booleans(),
)


def anything(seen, rng):
    return rng.choice(seen.hand.cards).card


def game(opening, seed):
    """Each move of a dealt game, with the state and events that it leads to."""
    rng = Random(seed)
    players = [rng.choice((anything, closest, easy, strong)) for _ in opening.players]
    state = begin(opening)
    # Each turn puts one card into a collection for good.
    for _ in range(opening.cycles * len(CARDS) * (len(players) + 1)):
        move = host_move(state, seed)
        if move is None:
            seat = rng.choice(state.waiting_for)
            move = moves.Pick(seat, players[seat](view(state, seat), rng))
        state, happened = apply(state, move)
        yield move, state, happened
        if state.phase is Phase.OVER:
            return
    pytest.fail("the game did not end")


def with_other_secrets(state, seat, rng):
    table = state.table
    others = [other for other in range(len(state.players)) if other != seat]
    pool = [*table.secrets.deck, *(card for other in others for card in table.secrets.hands[other])]
    rng.shuffle(pool)
    hands, drawn, chosen = list(table.secrets.hands), list(table.secrets.drawn), list(table.chosen)
    for other in others:
        hands[other] = tuple(sorted(pool.pop() for _ in hands[other]))
        drawn[other] = hands[other][: len(drawn[other])]
        chosen[other] = chosen[other] and rng.choice(hands[other])
    secrets = Secrets(tuple(hands), tuple(pool), tuple(drawn))
    return replace(state, table=replace(table, secrets=secrets, chosen=tuple(chosen)))


@quick
@given(openings, seeds)
def test_every_card_is_always_in_one_place_and_the_game_ends(opening, seed):
    for _, state, happened in game(opening, seed):
        if table := state.table:
            hands, deck = table.secrets.hands, table.secrets.deck
            places = (table.ring, table.out_of_play, deck, *hands, *table.collections)
            assert sorted(card for place in places for card in place) == list(CARDS)
            assert (table.hand_sizes, table.deck_size) == (tuple(map(len, hands)), len(deck))
        assert (state.phase is Phase.OVER) == isinstance(happened[-1], events.GameEnded)
    assert len(state.scored) == opening.cycles
    points = [[tally.points for tally in cycle.tallies] for cycle in state.scored]
    assert state.totals == tuple(map(sum, zip(*points, strict=True)))


@quick
@given(openings, seeds)
def test_no_view_changes_with_the_secrets_of_others(opening, seed):
    rng = Random(seed)
    for _, state, _ in game(opening, seed):
        if state.phase in (Phase.CHOOSE, Phase.REVEAL):
            seat = rng.choice([None, *range(len(state.players))])
            changed = with_other_secrets(state, seat, rng)
            assert view(changed, seat) == view(state, seat)
            assert changed.callable(seat) == state.callable(seat)


@quick
@given(openings, seeds)
def test_real_cards_shadowing_a_dealt_game_reach_the_same_scores(opening, seed):
    real = begin(replace(opening, cards=moves.Cards.REAL, chillies=(None,) * 100))
    asked = []

    def make(move):
        nonlocal real
        for card in real.chillies_needed:
            asked.append(card)
            real, _ = apply(real, moves.TellChillies(card, opening.chillies[card - 1]))
        real, happened = apply(real, move)
        return happened

    for move, dealt, happened in game(opening, seed):
        if isinstance(move, moves.Deal):
            assert make(moves.LayRing(move.ring)) == happened
        elif isinstance(move, moves.Reveal):
            for played in happened[0].plays:
                make(moves.Call(played.seat, played.card))
            assert make(moves.Reveal()) == happened
            for seat in real.waiting_for if real.phase is Phase.DECLARE else ():
                make(moves.Declare(seat, dealt.table.secrets.hands[seat]))
            assert view(real, None).table == view(dealt, None).table
        elif isinstance(move, moves.Score):
            assert make(move) == happened
    assert (real.phase, real.totals) == (Phase.OVER, dealt.totals)
    assert len(asked) == len(set(asked))


@quick
@given(openings, seeds)
def test_a_seed_repeats_a_game_and_its_moves_replay_it(opening, seed):
    steps = list(game(opening, seed))
    state = begin(opening)
    for move, after, happened in steps:
        assert host_move(state, seed) == (None if isinstance(move, moves.Pick) else move)
        assert apply(state, move) == (after, happened)
        state = after


numbers = st.integers(-1, 102)
rows = st.lists(numbers, max_size=9).map(tuple)
wild_moves = st.one_of(
    *(st.builds(kind, st.integers(-1, 5), numbers) for kind in (moves.Pick, moves.Call)),
    st.builds(moves.TellChillies, numbers, st.integers(0, 4)),
    st.builds(moves.Declare, st.integers(-1, 5), rows, st.booleans()),
    st.builds(moves.Deal, rows, st.lists(rows, max_size=4).map(tuple), rows),
    *(st.builds(kind, rows) for kind in (moves.LayRing, moves.Reveal)),
    *(st.builds(kind) for kind in (moves.EndCycle, moves.Score, moves.AnotherCycle)),
)


@quick
@given(openings, seeds, st.lists(wild_moves, min_size=8, max_size=8))
def test_any_move_at_any_time_is_made_or_refused(opening, seed, wild):
    for _, dealt, _ in game(replace(opening, cycles=1), seed):
        real = replace(
            dealt, cards=moves.Cards.REAL, table=dealt.table and replace(dealt.table, secrets=None)
        )
        for state in (dealt, real):
            for move in wild:
                with suppress(IllegalMove):
                    assert view(apply(state, move)[0], 0).players == opening.players


@quick
@given(openings, seeds)
def test_counting_accounts_for_each_rivals_whole_hand(opening, seed):
    for move, state, _ in game(opening, seed):
        if isinstance(move, moves.Reveal):
            seen = view(state, 0)
            for seat, chances in holding_chances(seen.table, seen.hand).items():
                hand = state.table.secrets.hands[seat]
                assert sum(chances.values()) == pytest.approx(len(hand))
                assert all(chances[card] > 0 for card in hand)
                assert {card for card, chance in chances.items() if chance >= 1} <= set(hand)


def test_strong_beats_the_closest_card_and_easy():
    for rival in (closest, easy):
        assert fmean(play(strong, rival, seed).share for seed in range(40)) >= 0.4


def test_the_room_cannot_be_a_computer_player():
    _, state, _ = next(game(moves.Begin(("A", "B", "C")), 0))
    with pytest.raises(IllegalMove):
        strong(view(state, None), Random(0))


def test_the_benchmarks_interval():
    assert wilson_interval(0.5, 100) == pytest.approx((0.404, 0.596), abs=0.001)
