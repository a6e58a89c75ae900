"""What the server needs to know of each game. A module here is named as its game is, and holds `PAGES`."""

import importlib
import importlib.util
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from voice_host.cards import Card
from voice_host.host.games import SEATS
from voice_host.settings import Settings


@dataclass(frozen=True)
class GamePages:
    """A `view` is the `Board.view` of the game's conductor."""

    # From the table's view: who is playing, clockwise.
    players: Callable[[Any], Sequence[str]]
    # From a seat's own view and its name: the game's actions that its phone may send just now.
    may_send: Callable[[Any, str], Collection[str]]
    # From the table's view: whether even a free seat now needs the table's consent.
    guarded: Callable[[Any], bool]
    # What the game's part of the set-up form starts with.
    form: Callable[[Settings], Mapping[str, object]]
    # From that part as filled in, and any uploaded words: fields of `Setup`. May raise `Refused`,
    # `UserError` or pydantic's `ValidationError`.
    choices: Callable[[Mapping[str, object], Settings, Sequence[Card]], Mapping[str, object]]


@cache
def pages_of(game: str) -> GamePages | None:
    """Imports that game alone, since the host's first line waits for it."""
    if game not in SEATS or not importlib.util.find_spec(f"voice_host.games.{game}.web"):
        return None
    pages: GamePages = importlib.import_module(f"voice_host.games.{game}.web").PAGES
    return pages


def game_pages() -> dict[str, GamePages]:
    return {game: pages for game in SEATS if (pages := pages_of(game))}
