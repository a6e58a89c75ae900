"""Shuffling. Each shuffle depends only on the seed, cycle and turn, so a resume or an undo repeats it."""

from random import Random

from voice_host.games.dicht.rules.cards import CARDS, HAND_SIZE, RING_SIZE, ring_of
from voice_host.games.dicht.rules.events import Fate
from voice_host.games.dicht.rules.moves import Cards, Deal, Reveal, Score
from voice_host.games.dicht.rules.state import Phase, State


def host_move(state: State, seed: int) -> Deal | Reveal | Score | None:
    """The move that is the host's to make, or None while the game waits for the players or is over."""
    dealt = state.cards is Cards.DEALT
    if state.chillies_needed:
        return None
    if state.phase is Phase.SET_UP and dealt:
        # Players may have seen their hands before the seats changed, so the same deal will not do.
        return _deal(len(state.players), Random(f"deal {seed} {state.cycle}" + "+" * state.reseatings))
    if state.phase is Phase.REVEAL and state.table is not None:
        returned = sorted(card for card, fate in state.fates.items() if fate is Fate.ONTO_DECK and dealt)
        Random(f"reveal {seed} {state.cycle} {len(state.table.turns)}").shuffle(returned)
        return Reveal(tuple(returned))
    return Score() if state.phase is Phase.SCORE else None


def _deal(seats: int, rng: Random) -> Deal:
    cards = list(CARDS[1:-1])
    rng.shuffle(cards)
    ring = ring_of(tuple(cards.pop() for _ in range(RING_SIZE - 2)))
    hands = tuple(tuple(cards.pop() for _ in range(HAND_SIZE)) for _ in range(seats))
    return Deal(ring, hands, tuple(cards))
