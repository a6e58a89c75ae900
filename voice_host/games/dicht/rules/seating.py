"""Who sits at the table, and what becomes of the scores when that changes."""

from collections.abc import Mapping
from dataclasses import replace

from voice_host.games.dicht.rules.cards import PLAYER_COUNTS
from voice_host.games.dicht.rules.events import CycleScored, TurnPlayed
from voice_host.games.dicht.rules.moves import Refusal, Reseat
from voice_host.games.dicht.rules.state import Phase, State
from voice_host.rules import IllegalMove, require


def check_seats(names: tuple[str, ...]) -> None:
    require(len(names) in PLAYER_COUNTS, Refusal.PLAYER_COUNT)
    require(len(set(names)) == len(names) and all(name.strip() for name in names), Refusal.PLAYER_NAMES)


def only_renames(players: tuple[str, ...], move: Reseat) -> bool:
    return move.players == tuple(dict(move.renamed).get(name, name) for name in players)


def reseat(state: State, move: Reseat) -> State:
    check_seats(move.players)
    names = dict(move.renamed)
    known = {*state.players, *(tally.player for scored in state.scored for tally in scored.tallies)}
    require(len({names.get(name, name) for name in known}) == len(known), Refusal.PLAYER_NAMES)
    table = state.table
    after = replace(state, players=move.players, scored=tuple(_cycle(each, names) for each in state.scored))
    if only_renames(state.players, move):
        return replace(
            after, table=table and replace(table, turns=tuple(_turn(t, names) for t in table.turns))
        )
    if state.phase is Phase.OVER or (table and table.turns):
        raise IllegalMove(Refusal.NOT_NOW)
    return replace(after, table=None, reseatings=state.reseatings + 1)


def _cycle(scored: CycleScored, names: Mapping[str, str]) -> CycleScored:
    tallies = tuple(replace(tally, player=names.get(tally.player, tally.player)) for tally in scored.tallies)
    return replace(scored, tallies=tallies, last_turn=_turn(scored.last_turn, names))


def _turn(turn: TurnPlayed, names: Mapping[str, str]) -> TurnPlayed:
    return replace(turn, plays=tuple(replace(p, player=names.get(p.player, p.player)) for p in turn.plays))
