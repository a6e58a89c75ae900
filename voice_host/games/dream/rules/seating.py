"""Who sits at the table, and what becomes of the scores when that changes."""

from dataclasses import replace

from voice_host.games.dream.rules import moves as mv
from voice_host.games.dream.rules.state import FEWEST_PLAYERS, MOST_PLAYERS, Night, Phase, State
from voice_host.rules import require


def check_seats(players: tuple[str, ...], computers: tuple[str, ...]) -> None:
    require(FEWEST_PLAYERS <= len(players) <= MOST_PLAYERS, "player_count")
    require(len(set(players)) == len(players), "same_name")
    require(set(computers) < set(players), "no_person")


def reseat(state: State, move: mv.Reseat) -> State:
    """Roles are dealt again afterwards. Unless only names changed, people have seen the last deal."""
    check_seats(move.players, move.computers)
    names = dict(move.renamed)
    known = {*state.players, *(name for night in state.scored for name in (night.dreamer, *night.roles))}
    require(len({names.get(name, name) for name in known}) == len(known), "same_name")
    only_renames = move.players == tuple(names.get(name, name) for name in state.players)
    return replace(
        state,
        phase=Phase.SEATED,
        tonight=None,
        players=move.players,
        computers=frozenset(move.computers),
        absent=frozenset(),
        redeals=state.redeals + (move.new_deal or not only_renames),
        scored=tuple(_renamed(night, names) for night in state.scored) if names else state.scored,
    )


def leave(state: State, move: mv.Leave) -> State:
    one = {move.player}
    if move.back:
        require(move.player in state.absent, "not_absent")
        return replace(state, absent=state.absent - one, computers=state.computers - one)
    present = set(state.people) - state.absent
    require(one < present, "no_person")
    return replace(
        state, absent=state.absent | one, computers=state.computers | (one - {state.night.dreamer})
    )


def _renamed(night: Night, names: dict[str, str]) -> Night:
    plays = tuple(
        replace(play, hints=tuple(replace(h, player=names.get(h.player, h.player)) for h in play.hints))
        for play in night.plays
    )
    roles = {names.get(name, name): role for name, role in night.roles.items()}
    dreamer = names.get(night.dreamer, night.dreamer)
    return replace(night, dreamer=dreamer, hint_givers=tuple(roles), roles=roles, plays=plays)
