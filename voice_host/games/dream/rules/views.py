"""What each audience may know. A view is built up from nothing, so a new secret stays out of it."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from voice_host.games.dream.rules.scoring import night_points, penalties, totals, winners
from voice_host.games.dream.rules.state import CardView, Night, Phase, Place, Role, State
from voice_host.rules import Audience, Crowd


@dataclass(frozen=True)
class NightView:
    """A scored night, which hides nothing."""

    dreamer: str
    roles: dict[str, Role]
    cards: tuple[CardView, ...]
    story: str
    recalled: bool
    points: dict[str, int]
    penalties: dict[str, int]


@dataclass(frozen=True)
class View:
    phase: Phase
    players: tuple[str, ...]
    night: int
    nights: int
    totals: dict[str, int]
    diary: tuple[NightView, ...]
    winners: tuple[str, ...] = ()
    dreamer: str | None = None
    turn: str | None = None
    # The viewer's own.
    role: Role | None = None
    # The rest is for those who can see the table.
    word: str | None = None
    cards: tuple[CardView, ...] = ()
    story: str = ""
    recalled: bool = False


@dataclass(frozen=True)
class _Past:
    """Equal only for the very same scored nights, which is far cheaper to tell than to compare them."""

    nights: int
    players: tuple[str, ...]
    state: State = field(compare=False)


# Every audience gets these at every move, and late in a big party they are most of the work. The cache holds
# the state, so the id of its nights cannot be used again meanwhile.
@lru_cache(maxsize=1)
def _totals_and_diary(past: _Past) -> tuple[dict[str, int], tuple[NightView, ...]]:
    return totals(past.state), tuple(_diary_page(night) for night in past.state.scored)


def view(state: State, audience: Audience) -> View:
    scores, diary = _totals_and_diary(_Past(id(state.scored), state.players, state))
    seen = View(
        phase=state.phase,
        players=state.players,
        night=len(state.scored) + (state.phase is not Phase.OVER),
        nights=state.nights,
        totals=scores,
        diary=diary,
        winners=winners(state) if state.phase is Phase.OVER else (),
    )
    night = state.tonight
    if not night:
        return seen
    seen = replace(
        seen,
        dreamer=night.dreamer,
        turn=night.turn if state.phase is Phase.NIGHT else None,
        role=night.roles.get(audience) if isinstance(audience, str) else None,
    )
    if not (audience is Crowd.TABLE or audience in night.hint_givers or state.phase is Phase.REVIEW):
        return seen
    word = next((play.word for play in night.plays[-1:] if play.place is Place.SHOWING), None)
    return replace(seen, word=word, cards=_cards(night), story=night.story, recalled=night.recalled)


def _cards(night: Night) -> tuple[CardView, ...]:
    return tuple([play.shown for play in night.plays])


def _diary_page(night: Night) -> NightView:
    return NightView(
        night.dreamer,
        night.roles,
        _cards(night),
        night.story,
        night.recalled,
        night_points(night),
        dict(penalties(night)),
    )
