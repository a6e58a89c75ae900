"""What the host needs of a game."""

from dataclasses import dataclass
from typing import Protocol

from voice_host.hearing.ear import Expect, Utterance
from voice_host.rules import Audience


@dataclass(frozen=True)
class Action:
    """A phrase, a key or a tap. `name` is an intent from the language files, or one that a game adds."""

    name: str
    # The seat whose phone sent it. Otherwise it is the table's, which may do anything.
    by: str | None = None
    text: str = ""
    # Which card, and which of its hints, when it is not simply the latest.
    card: int | None = None
    hint: int | None = None
    # For "reseat": the new circle, and the old and new names of anyone renamed.
    players: tuple[str, ...] = ()
    renamed: tuple[tuple[str, str], ...] = ()


class Conductor(Protocol):
    """Turns utterances into moves and events into lines, through a `Stage`."""

    game: str

    @property
    def finished(self) -> bool: ...

    @property
    def timed(self) -> bool:
        """Whether players are up against a clock just now."""

    def open(self, resumed: bool) -> None:
        """Greet the table, and take up wherever the party stands."""

    def expect(self, start: float) -> Expect:
        """What to listen for in speech that began then."""

    def understands(self, text: str) -> bool:
        """Whether words that open with the host's name are the game's own, as "host, my hand" is."""

    def hear(self, said: Utterance) -> None:
        """Its times are the table's."""

    def act(self, action: Action) -> None:
        """Also gets undo, scores, time, whose_turn, rules and help. What does not fit now is ignored."""

    def view(self, audience: Audience) -> object:
        """A frozen dataclass of plain values."""

    def may_overhear(self, audience: Audience) -> bool:
        """Whether they may be shown what the host last heard, which can give a secret away."""

    def checkpoint(self) -> None:
        """Put what is not a move, such as the time left, on the disk."""

    @property
    def saving(self) -> bool:
        """Whether the last move reached the disk."""
