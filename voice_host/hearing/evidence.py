"""The evidence that an ear asks of Whisper and of Vosk, and weighing it in the same way for every pass."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from voice_host.hearing.ear import Clip, Sought

UNCLEAR = "?"
"""Stands for speech in which no word could be made out."""

GARBLED = 4.0
"""The doubt past which a transcript says little about what was said."""

# Each further name of the sought word is another chance to mishear, and is said less often.
_OTHER_NAME_COST = 1.5
# A transcript wins over a wording if it leads by this much, and by more for each unit of its own doubt.
_LEAD_WHEN_SURE = 4.0
_LEAD_PER_DOUBT = 3.0
_AMPLE = 2.0
_LEAD_IN_NOISE = 2.0
# A clip's `snr_db` is about 21 in the kitchen condition and 16 from the far corner.
_QUIET_DB = 32.0
_KITCHEN_DB = 22.0
_NOISY_DB = 17.0
_NOISY_DOUBT = 1.2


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


def names_of(sought: Sought, decoding: Decoding, most: int, others: Sequence[str]) -> list[tuple[str, Fit]]:
    """The fits of the sought word and of the likeliest of its other names, leaving out the hopeless."""
    names = [*decoding.shortlist([sought.word], 1), *decoding.shortlist(others, most - 1)]
    return [(name, as_name(sought, name, decoding.fit(name))) for name in names]


def as_name(sought: Sought, name: str, fit: Fit) -> Fit:
    return fit if name == sought.word else replace(fit, evidence=fit.evidence - _OTHER_NAME_COST)


def is_outheard(fit: Fit, decoding: Decoding) -> bool:
    """Whether something else was clearly said: "horse" is good evidence for "house", yet is not it."""
    # A long word with one syllable misheard is far behind, yet has evidence to spare.
    spare = max(0, fit.evidence - _AMPLE)
    return fit.behind > _LEAD_WHEN_SURE + _LEAD_PER_DOUBT * decoding.doubt + spare + noise_allowance(decoding)


def noise_allowance(decoding: Decoding) -> float:
    """In noise a recogniser is often sure of the wrong word, so its lead counts for less."""
    return _LEAD_IN_NOISE * min(1.0, max(0.0, (_QUIET_DB - decoding.snr_db) / (_QUIET_DB - _KITCHEN_DB)))


def is_noisy(decoding: Decoding) -> bool:
    return decoding.snr_db < _NOISY_DB and decoding.doubt > _NOISY_DOUBT
