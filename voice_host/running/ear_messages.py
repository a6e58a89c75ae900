"""What the host and its recogniser's process say to each other."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from voice_host.errors import UserError
from voice_host.hearing.ear import Ear
from voice_host.languages.lines import Message
from voice_host.models.progress import Progress

Report = Callable[[str], None]


class Source(Protocol):
    """Where an ear comes from. It is pickled, and used in the recogniser's process."""

    @property
    def cure(self) -> str:
        """One sentence, for when nothing more is known of why the ear fails."""

    def open(self, report: Report, progress: Progress) -> Ear: ...

    def mend(self, progress: Progress) -> bool:
        """Repair any damaged model, or raise a UserError that names it. False if there was none."""


@dataclass(frozen=True)
class Start:
    source: Source
    mend: bool
    # The process ends itself once native code has frozen it for this long.
    frozen_seconds: float


@dataclass(frozen=True)
class Ready:
    name: str


@dataclass(frozen=True)
class Refused:
    """The ear would not open. A `plain` reason is the user's to put right, so trying again is no use."""

    reason: str
    plain: bool


@dataclass(frozen=True)
class Unmended:
    reason: str


@dataclass(frozen=True)
class Reported:
    text: str


@dataclass(frozen=True)
class Progressed:
    what: Message
    done: int
    total: int


@dataclass(frozen=True)
class Call:
    number: int
    method: str
    arguments: tuple[object, ...]
    slow: bool


@dataclass(frozen=True)
class Answer:
    number: int
    result: object
    error: str | None = None


def in_words(error: Exception) -> str:
    words = " ".join(str(error).split()) or type(error).__name__
    return words if isinstance(error, UserError) else words[:200]
