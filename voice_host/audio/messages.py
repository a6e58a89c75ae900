"""What the host and its PortAudio processes say to each other."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Kind(StrEnum):
    MICROPHONE = auto()
    LOUDSPEAKER = auto()


class Fault(StrEnum):
    NO_PORTAUDIO = auto()
    NO_DEVICE = auto()
    NO_SUCH_NAME = auto()
    REFUSED = auto()


@dataclass(frozen=True)
class ListNames:
    kind: Kind


@dataclass(frozen=True)
class Open:
    kind: Kind
    name: str | None


@dataclass(frozen=True)
class Opened:
    name: str
    rate: int
    channels: int
    latency: float


@dataclass(frozen=True)
class Failed:
    fault: Fault
    detail: str = ""


@dataclass(frozen=True)
class Captured:
    """Interleaved float32 frames. `at` is a rough monotonic time for the first, late rather than early."""

    frames: bytes
    at: float
    after_gap: bool


@dataclass(frozen=True)
class Play:
    """Mono float32 samples at the device's rate."""

    number: int
    samples: bytes


@dataclass(frozen=True)
class Stop:
    number: int


@dataclass(frozen=True)
class Progress:
    """When each sound in play will end, by number. With no sounds it shows that the device is alive."""

    ends: dict[int, float]
    latency: float


@dataclass(frozen=True)
class Rest:
    """A resting stream has longer blocks: it is slower to answer, and wakes the processor far less often."""

    resting: bool
