"""What can be told of a saved party, in terms that suit every game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from voice_host.languages.lines import Message

Cell = str | int | Message


def term(name: str) -> Message:
    """A fixed word in a cell. CSV and JSON have it in English."""
    return Message(f"saved.term.{name}")


@dataclass(frozen=True)
class Standing:
    players: tuple[str, ...]
    # The round in play, or the last if it is over, and how many there are in all.
    round: int
    rounds: int
    # Whether anyone has played, beyond sitting down and being dealt to.
    begun: bool
    over: bool
    scores: dict[str, int]
    winners: tuple[str, ...]


@dataclass(frozen=True)
class Listing:
    """A table. Its title and its columns' names are keys in CSV and JSON.

    As text they are the labels `saved.heading.NAME`, with underscores for spaces.
    """

    title: str
    columns: tuple[str, ...]
    rows: Sequence[Sequence[Cell]]


@dataclass(frozen=True)
class Summary:
    """Each function is given the game's state."""

    standing: Callable[[Any], Standing]
    # Built from what the room may know.
    public: Callable[[Any], list[Listing]] = lambda state: []
    secret: Callable[[Any], list[Listing]] = lambda state: []
    # Notes that speak of the last move, and so go when it is lost.
    last_move_notes: tuple[str, ...] = ()
