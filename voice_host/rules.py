"""Each game's rules and views: no input, output, clock, language or unseeded chance."""

from enum import Enum


class Crowd(Enum):
    """The audiences that are not one player."""

    ROOM = "room"  # whoever can hear the loudspeaker, the dreamer too
    TABLE = "table"  # whoever can see the shared screen


Audience = Crowd | str
"""A crowd, or a player by name."""


class IllegalMove(Exception):
    """The rules do not allow this move now. The argument is a short code for why."""
