"""A saved game of When I Dream."""

from collections.abc import Iterable, Iterator

from voice_host.games.dream.rules.state import CardView, Phase, State
from voice_host.games.dream.rules.views import view
from voice_host.journal.saved import Cell, Listing, Standing, Summary, term
from voice_host.rules import Crowd

_CARD_COLUMNS = ("night", "card", "pile", "guess", "hints")


def _standing(state: State) -> Standing:
    seen = view(state, Crowd.ROOM)
    begun = bool(state.scored) or state.phase not in (Phase.SEATED, Phase.DUSK)
    over = state.phase is Phase.OVER
    return Standing(seen.players, seen.night, seen.nights, begun, over, seen.totals, seen.winners)


def _public(state: State) -> list[Listing]:
    diary = list(enumerate(view(state, Crowd.ROOM).diary, 1))
    points: list[tuple[Cell, ...]] = [
        (number, name, term(night.roles.get(name, "dreamer")), won, night.penalties.get(name, 0))
        for number, night in diary
        for name, won in night.points.items()
    ]
    stories: list[tuple[Cell, ...]] = [
        (number, night.dreamer, term("yes" if night.recalled else "no"), night.story)
        for number, night in diary
    ]
    return [
        Listing("nights", ("night", "player", "role", "points", "penalties"), points),
        Listing(
            "cards", _CARD_COLUMNS, [row for number, night in diary for row in _rows(number, night.cards)]
        ),
        Listing("stories", ("night", "dreamer", "recalled", "story"), stories),
    ]


def _secret(state: State) -> list[Listing]:
    if not state.tonight:
        return []
    seen = view(state, Crowd.TABLE)
    roles = [(name, term(role)) for name, role in state.night.roles.items()]
    return [
        Listing("roles tonight", ("player", "role"), [(state.night.dreamer, term("dreamer")), *roles]),
        Listing("cards tonight", _CARD_COLUMNS, list(_rows(seen.night, seen.cards))),
    ]


def _rows(night: int, cards: Iterable[CardView]) -> Iterator[tuple[Cell, ...]]:
    for card in cards:
        hints = ", ".join(hint.text for hint in card.hints if not hint.talk)
        yield night, card.word, term(card.place), card.guess or "", hints


SUMMARY = Summary(_standing, _public, _secret, last_move_notes=("night_elapsed",))
