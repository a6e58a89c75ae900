"""A saved game of Dicht dran."""

from collections.abc import Iterable

from voice_host.games.dicht.rules.state import Phase, State
from voice_host.games.dicht.rules.views import view
from voice_host.journal.saved import Cell, Listing, Standing, Summary, term


def _standing(state: State) -> Standing:
    seen = view(state, None)
    begun = bool(seen.scored or (seen.table and seen.table.turns))
    scores = dict(zip(seen.players, seen.totals, strict=True))
    over = seen.phase is Phase.OVER
    return Standing(seen.players, seen.cycle, seen.cycles, begun, over, scores, seen.winners)


def _public(state: State) -> list[Listing]:
    seen = view(state, None)
    cycles: list[tuple[Cell, ...]] = [
        (scored.cycle, tally.player, tally.points, _spaced(tally.collection), _spaced(tally.hand))
        for scored in seen.scored
        for tally in scored.tallies
    ]
    turns: list[tuple[Cell, ...]] = [
        (number, turn.target, play.player, play.card, term(play.fate), play.drew)
        for number, turn in enumerate(seen.table.turns if seen.table else (), 1)
        for play in turn.plays
    ]
    return [
        Listing("cycles", ("cycle", "player", "points", "collected", "left in hand"), cycles),
        Listing("this cycle", ("turn", "target", "player", "card", "fate", "drew"), turns),
    ]


def _secret(state: State) -> list[Listing]:
    hands: list[tuple[Cell, ...]] = [
        (player, _spaced(held.card for held in hand.cards), hand.pick or "")
        for seat, player in enumerate(state.players)
        if (hand := view(state, seat).hand)
    ]
    return [Listing("hands", ("player", "hand", "picked"), hands)]


def _spaced(cards: Iterable[int]) -> str:
    # With commas or spaces alone, a spreadsheet may read a hand as one number or a date.
    return " · ".join(map(str, cards))


SUMMARY = Summary(_standing, _public, _secret, last_move_notes=("turn_unrecorded", "unfinished"))
