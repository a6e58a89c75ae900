"""What the host shows, and whom it shows it to."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from voice_host.host.intents import Intent
from voice_host.host.stage import Caption, Stage
from voice_host.host.tally import Result
from voice_host.journal.journal import Journal

if TYPE_CHECKING:
    from voice_host.host.host import Host


@dataclass(frozen=True)
class Board:
    """What one audience's screen shows."""

    # Between games, the one that was last played to its end, if any.
    game: str
    language: str
    players: tuple[str, ...]
    view: object
    # The game's own that the table may send just now, after the yes and no of any open question.
    intents: tuple[Intent, ...]
    paused: bool
    # Whether the table's time is passing, for a screen that draws a clock between boards.
    clock_running: bool
    confirming_quit: bool
    finished: bool
    captions: tuple[Caption, ...]
    heard: str
    heard_by: str | None
    # The open question, while players are being introduced.
    introducing: str
    notices: tuple[str, ...]
    # The open question, if it needs a plain yes and no drawn for it.
    question: str = ""
    # What each `Span` is just now. A tap sends it back.
    occasion: Mapping[str, str] = field(default_factory=dict)
    # The fewest and the most players, while the seats may change.
    seats: tuple[int, int] | None = None
    # They have left, though their seats stand until the round ends.
    absent: tuple[str, ...] = ()
    # The totals of those whose seats have gone too.
    left: Mapping[str, int] = field(default_factory=dict)
    may_deal_again: bool = False
    # The player whose secret was shown to somebody else.
    seen: str | None = None
    # Whether another game will be offered after this one, and whether that time has come.
    stays: bool = False
    between_games: bool = False
    evening: tuple[Result, ...] = ()


class Screen(Protocol):
    def show(self, host: Host) -> None:
        """Called on the host's thread after any change. It takes the boards it needs, and must not wait."""


class Phones(Protocol):
    """The pages, as the host sees them. It calls them on its own thread."""

    @property
    def can_join(self) -> bool: ...

    def attach(self, host: Host, journal: Journal) -> Screen:
        """A party begins. The screen is shown until the next one does."""

    def read_invitation(self, stage: Stage) -> None: ...

    def admit(self) -> None:
        """The table has agreed aloud to the request that it heard last."""
