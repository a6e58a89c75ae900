"""What every game's rules have in common. Rules have no input, output, clock, language or unseeded chance."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic, TypeVar

State = TypeVar("State")
Move = TypeVar("Move")
Event = TypeVar("Event")


class Crowd(Enum):
    """The audiences that are not one player."""

    ROOM = "room"  # whoever can hear the loudspeaker, a blindfolded player too
    TABLE = "table"  # whoever can see the shared screen


Audience = Crowd | str
"""A crowd, or a player by name."""


class IllegalMove(Exception):
    """The rules do not allow this move now. The argument is a short code for why."""


def require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise IllegalMove(otherwise)


@dataclass(frozen=True)
class Rules(Generic[State, Move, Event]):
    begin: Callable[[Any], State]
    apply: Callable[[State, Move], tuple[State, Sequence[Event]]]
    # The classes of the first move and of all the others. Saved parties store their names and fields.
    kinds: tuple[type, ...]
