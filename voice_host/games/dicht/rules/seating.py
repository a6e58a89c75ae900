"""Who sits at the table, and what becomes of the scores when that changes."""

from collections.abc import Mapping
from dataclasses import replace

from voice_host.games.dicht.rules.cards import PLAYER_COUNTS
from voice_host.games.dicht.rules.events import CycleScored, TurnPlayed
from voice_host.games.dicht.rules.moves import Cards, Leave, Refusal, Reseat
from voice_host.games.dicht.rules.state import Phase, State
from voice_host.rules import IllegalMove, require


def check_seats(names: tuple[str, ...]) -> None:
    require(len(names) in PLAYER_COUNTS, Refusal.PLAYER_COUNT)
    require(len(set(names)) == len(names) and all(name.strip() for name in names), Refusal.PLAYER_NAMES)


def only_renames(players: tuple[str, ...], move: Reseat) -> bool:
    return not move.new_deal and move.players == tuple(dict(move.renamed).get(name, name) for name in players)


def reseat(state: State, move: Reseat) -> State:
    check_seats(move.players)
    names = dict(move.renamed)
    known = {*state.players, *(tally.player for scored in state.scored for tally in scored.tallies)}
    require(len({names.get(name, name) for name in known}) == len(known), Refusal.PLAYER_NAMES)
    table = state.table
    scored = tuple(_cycle(each, names) for each in state.scored)
    absent = frozenset(names.get(name, name) for name in state.absent).intersection(move.players)
    after = replace(state, players=move.players, scored=scored, absent=absent)
    if only_renames(state.players, move):
        return replace(
            after, table=table and replace(table, turns=tuple(_turn(t, names) for t in table.turns))
        )
    require(not move.new_deal or state.cards is Cards.DEALT, Refusal.WRONG_WAY_OF_PLAY)
    if state.phase is Phase.OVER or (table and table.turns and not move.new_deal):
        raise IllegalMove(Refusal.NOT_NOW)
    return replace(after, table=None, reseatings=state.reseatings + 1)


def leave(state: State, move: Leave) -> State:
    one = {move.player}
    require(
        one <= state.absent if move.back else one < set(state.players) - state.absent, Refusal.NO_SUCH_SEAT
    )
    return replace(state, absent=state.absent ^ one)


def _cycle(scored: CycleScored, names: Mapping[str, str]) -> CycleScored:
    tallies = tuple(replace(tally, player=names.get(tally.player, tally.player)) for tally in scored.tallies)
    return replace(scored, tallies=tallies, last_turn=_turn(scored.last_turn, names))


def _turn(turn: TurnPlayed, names: Mapping[str, str]) -> TurnPlayed:
    return replace(turn, plays=tuple(replace(p, player=names.get(p.player, p.player)) for p in turn.plays))
