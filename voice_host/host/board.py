"""What the host shows, and whom it shows it to."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from voice_host.host.intents import Intent
from voice_host.host.stage import Caption, Stage
from voice_host.journal.journal import Journal

if TYPE_CHECKING:
    from voice_host.host.host import Host


@dataclass(frozen=True)
class Board:
    """What one audience's screen shows."""

    # Empty between games.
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


class Screen(Protocol):
    def show(self, host: Host) -> None:
        """Called on the host's thread after any change. It takes the boards it needs, and must not wait."""


class Phones(Protocol):
    """The pages, as the host sees them. It calls them on its own thread."""

    @property
    def can_join(self) -> bool: ...

    def attach(self, host: Host, journal: Journal) -> Screen:
        """A party begins. The screen is shown until it ends."""

    def read_invitation(self, stage: Stage) -> None: ...

    def admit(self) -> None:
        """The table has agreed aloud to the request that it heard last."""
