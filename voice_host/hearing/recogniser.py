"""What the ear asks of Whisper and of Vosk."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from voice_host.hearing.ear import Clip


@dataclass(frozen=True)
class Fit:
    """How well a wording fits a sound. Both figures are roughly natural logarithms of odds."""

    # How much less likely the wording is than the recogniser's own transcript.
    behind: float
    # Each recogniser scales this so that about three unrelated words in a thousand pass zero.
    evidence: float


NO_FIT = Fit(behind=99.0, evidence=-99.0)


class Decoding(Protocol):
    """One recogniser's hearing of one clip."""

    # What it would write unprompted; empty if it heard no words that it could write.
    text: str
    # Whether there were words at all, rather than a clatter or a laugh.
    spoken: bool
    # How unsure it is of the text: the negative logarithm of its probability.
    doubt: float
    snr_db: float

    def shortlist(self, wordings: Sequence[str], most: int) -> list[str]:
        """The wordings that are worth the cost of `fit`, the likeliest first."""

    def fit(self, wording: str, before: str = "", after: str = "") -> Fit:
        """The fit of the wording as the whole utterance, or between two pieces of the transcript."""

    def top_up(self, fits: int) -> None:
        """Work on idly until this many wordings have been fitted, so that the time taken says nothing."""


class Recogniser(Protocol):
    def follow(self, so_far: Clip) -> None:
        """Get ahead on speech that has not ended, if it can."""

    def listen(self, clip: Clip) -> Decoding: ...

    def listen_for_number(self, clip: Clip) -> Decoding: ...

    def knows(self, word: str) -> bool: ...
