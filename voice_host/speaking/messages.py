"""What the host and its speech process say to each other."""

from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path


@dataclass(frozen=True)
class UseSystem:
    """pyttsx3, which writes its lines into `scratch`."""

    language: str
    name: str | None
    scratch: Path


@dataclass(frozen=True)
class UsePiper:
    """The host's voice comes first."""

    folders: tuple[Path, ...]


@dataclass(frozen=True)
class Ready:
    identity: str
    """Changes whenever the same line would sound different."""
    instead_of_name: tuple[str, ...] = ()
    """The voices there are, if none had the name asked for."""


class Missing(StrEnum):
    ENGINE = auto()
    LANGUAGE = auto()


@dataclass(frozen=True)
class Line:
    text: str
    rate: float
    speaker: int
