"""What can be told of a saved party, in terms that suit every game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from voice_host.journal.party import Rules

Cell = str | int


@dataclass(frozen=True)
class Standing:
    players: tuple[str, ...]
    # The night or cycle in play, or the last if it is over, and how many there are in all.
    round: int
    rounds: int
    # Whether anyone has played, beyond sitting down and being dealt to.
    begun: bool
    over: bool
    scores: dict[str, int]
    winners: tuple[str, ...]


@dataclass(frozen=True)
class Sheet:
    title: str
    columns: tuple[str, ...]
    rows: Sequence[Sequence[Cell]]


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    round_name: str
    rules: Rules[Any, Any, Any]
    standing: Callable[[Any], Standing]
    # Built from what the room may know.
    public: Callable[[Any], list[Sheet]]
    secret: Callable[[Any], list[Sheet]]
