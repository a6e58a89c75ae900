"""What each audience may know, built up field by field so that a new secret stays out by default."""

from dataclasses import dataclass

from voice_host.games.dicht.rules.cards import ChilliTable, FreeSpace
from voice_host.games.dicht.rules.events import CycleScored, TurnPlayed
from voice_host.games.dicht.rules.moves import Cards, Refusal
from voice_host.games.dicht.rules.state import Cycle, Phase, State
from voice_host.rules import IllegalMove


@dataclass(frozen=True)
class HeldCard:
    card: int
    chillies: int
    in_free_space: bool


@dataclass(frozen=True)
class Hand:
    """One seat's own secrets, lowest card first. `drawn` came in the last turn."""

    seat: int
    cards: tuple[HeldCard, ...]
    pick: int | None
    drawn: tuple[int, ...]


@dataclass(frozen=True)
class TableView:
    """The cycle in play. `called` holds real cards only: a dealt pick is first seen in `turns`."""

    ring: tuple[int, ...]
    target_place: int
    target: int
    free_space: FreeSpace
    hand_sizes: tuple[int, ...]
    deck_size: int
    collections: tuple[tuple[int, ...], ...]
    out_of_play: tuple[int, ...]
    unseen: tuple[int, ...]
    called: tuple[int | None, ...]
    shown: tuple[tuple[int, ...] | None, ...]
    turns: tuple[TurnPlayed, ...]


@dataclass(frozen=True)
class View:
    """`table` is None between cycles. So is `hand`, and always for the room and with real cards."""

    players: tuple[str, ...]
    cards: Cards
    discard: bool
    chillies: ChilliTable
    phase: Phase
    cycle: int
    cycles: int
    waiting_for: tuple[int, ...]
    chillies_needed: tuple[int, ...]
    scored: tuple[CycleScored, ...]
    # The chillies in each collection so far in this cycle, and the points from the cycles before.
    won: tuple[int, ...]
    totals: tuple[int, ...]
    winners: tuple[str, ...]
    table: TableView | None
    hand: Hand | None


def view(state: State, seat: int | None) -> View:
    """What a seat may know, or with None the room and the table screen."""
    if seat is not None and not 0 <= seat < len(state.players):
        raise IllegalMove(Refusal.NO_SUCH_SEAT)
    return View(
        players=state.players,
        cards=state.cards,
        discard=state.discard,
        chillies=state.chillies,
        phase=state.phase,
        cycle=state.cycle,
        cycles=state.cycles,
        waiting_for=state.waiting_for,
        chillies_needed=state.chillies_needed,
        scored=state.scored,
        won=_won(state),
        totals=state.totals,
        winners=state.winners,
        table=None if state.table is None else _table_view(state.table, state.cards),
        hand=None if seat is None else _hand(state, seat),
    )


def _won(state: State) -> tuple[int, ...]:
    collections = state.table.collections if state.table else ((),) * len(state.players)
    return tuple(sum(state.chillies[card - 1] or 0 for card in cards) for cards in collections)


def _table_view(table: Cycle, cards: Cards) -> TableView:
    return TableView(
        ring=table.ring,
        target_place=table.target_place,
        target=table.target,
        free_space=table.free_space,
        hand_sizes=table.hand_sizes,
        deck_size=table.deck_size,
        collections=table.collections,
        out_of_play=table.out_of_play,
        unseen=tuple(sorted(table.unseen)),
        called=table.chosen if cards is Cards.REAL else (None,) * len(table.chosen),
        shown=table.shown,
        turns=table.turns,
    )


def _hand(state: State, seat: int) -> Hand | None:
    table = state.table
    if table is None or table.secrets is None:
        return None
    free = table.free_space
    # `begin` allows no unknown chillies in a dealt game.
    held = (HeldCard(card, state.chillies[card - 1] or 0, card in free) for card in table.secrets.hands[seat])
    return Hand(seat, tuple(held), table.chosen[seat], table.secrets.drawn[seat])
