"""Points, penalties and the winner."""

from collections import Counter
from collections.abc import Iterable

from voice_host.games.dream.rules.state import Night, Place, Role, State

STORY_BONUS = 2
BALANCE_BONUS = 2


def role_points(role: Role, yellow: int, blue: int) -> int:
    if role is Role.FAIRY:
        return yellow
    if role is Role.BOOGEYMAN:
        return blue
    if yellow == blue:
        return yellow + BALANCE_BONUS
    return max(yellow, blue) if abs(yellow - blue) == 1 else min(yellow, blue)


def night_points(night: Night) -> dict[str, int]:
    """Penalties are left out."""
    yellow, blue = len(night.pile(Place.YELLOW)), len(night.pile(Place.BLUE))
    return {
        night.dreamer: yellow + (STORY_BONUS if night.recalled else 0),
        **{name: role_points(role, yellow, blue) for name, role in night.roles.items()},
    }


def penalties(*nights: Night) -> Counter[str]:
    return Counter(play.foul.player for night in nights for play in night.plays if play.foul)


def totals(state: State, names: Iterable[str] | None = None) -> dict[str, int]:
    """By default for those at the table. Over the nights scored so far, penalties included."""
    kept = penalties(*state.scored)
    points = [night_points(night) for night in state.scored]
    names = state.players if names is None else names
    return {name: sum(night.get(name, 0) for night in points) - kept[name] for name in names}


def former_totals(state: State) -> dict[str, int]:
    played = (name for night in state.scored for name in (night.dreamer, *night.hint_givers))
    former = [name for name in dict.fromkeys(played) if name not in state.players]
    return totals(state, former) if former else {}


def winners(state: State) -> tuple[str, ...]:
    """Among those who stayed to the end."""
    kept = penalties(*state.scored)
    ranks = {name: (total, -kept[name]) for name, total in totals(state).items() if name not in state.absent}
    return tuple(name for name, rank in ranks.items() if rank == max(ranks.values()))
