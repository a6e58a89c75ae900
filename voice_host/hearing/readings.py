"""What an ear asks of Whisper and of Vosk. Their figures are raw: `calibration.py` makes chances of them."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from voice_host.hearing.ear import Clip


class Line(NamedTuple):
    """A wording to try against the sound, in the place of what was `written` there."""

    wording: str
    written: str
    before: str = ""
    after: str = ""

    @property
    def text(self) -> str:
        return f"{self.before}{self.wording}{self.after}"


class Measure(NamedTuple):
    """Natural logarithms of odds, each on its recogniser's own scale."""

    # How well the wording fits.
    score: float
    # How badly it would fit any sound, being rare or long.
    rarity: float
    # How much worse the line fits than with what was written.
    behind: float
    # How badly that fits itself.
    doubt: float


class Reading(Protocol):
    """One recogniser's work on one clip."""

    # What it would write unprompted.
    text: str
    # Whatever it can say of whether there were words at all.
    signs: dict[str, float]

    def shortlist(self, wordings: Sequence[str], most: int) -> list[str]:
        """Those that are worth the cost of measuring, the likeliest first."""

    def measure(self, lines: Sequence[Line]) -> list[Measure]: ...

    def doubt(self, text: str) -> float:
        """How badly a transcript fits."""

    def following(self, cue: str) -> str:
        """What it would write next if the clip were known to open so, with the space or mark between."""


class Recogniser(Protocol):
    # It names the recogniser's fitted figures.
    name: str

    def follow(self, so_far: Clip) -> None:
        """Get ahead on speech that has not ended, if it can."""

    def read(self, clip: Clip, keep: bool = True) -> Reading:
        """The latest readings are kept, so that a second pass over a clip costs less."""

    def knows(self, word: str) -> bool: ...
