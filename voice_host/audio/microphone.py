"""A live microphone as timed blocks of 16 kHz mono."""

import contextlib
import math
import queue
from dataclasses import dataclass
from enum import StrEnum, auto

import numpy as np

from voice_host.audio.connection import Connection
from voice_host.audio.conversion import Converter
from voice_host.audio.messages import Captured, Kind, Open, Opened
from voice_host.audio.sound import RATE, Samples
from voice_host.audio.timeline import Timeline

_SILENT_SECONDS = 3.0
# About half a minute. A reader that is further behind loses the oldest audio.
_BACKLOG_BLOCKS = 1000
_METER_RANGE_DB = 60
_METER_FALL_PER_SECOND = 1.5


class MicState(StrEnum):
    OK = auto()
    SILENT = auto()
    """Nothing but exact zeros since it was opened: muted, or not permitted."""
    LOST = auto()


@dataclass(frozen=True, eq=False)
class Block:
    samples: Samples
    at: float
    """`time.monotonic()` when the first sample was in the room. Lost audio shows as a jump."""


class Microphone:
    """Opens the default microphone, or the one with `name` in its name, or raises `AudioError`."""

    def __init__(self, name: str | None = None) -> None:
        self._blocks: queue.Queue[Block] = queue.Queue(_BACKLOG_BLOCKS)
        self._level = 0.0
        self._connection = Connection(Open(Kind.MICROPHONE, name), self._on_message)

    @property
    def name(self) -> str:
        return self._connection.opened.name

    @property
    def state(self) -> MicState:
        if self._connection.lost:
            return MicState.LOST
        silent = not self._heard_anything and self._seconds_in >= _SILENT_SECONDS
        return MicState.SILENT if silent else MicState.OK

    @property
    def level(self) -> float:
        """From 0 to 1, for a meter."""
        return 0.0 if self._connection.lost else self._level

    def read(self, timeout: float) -> Block | None:
        """The next block, or None if none comes in time. A lost microphone reopens by itself."""
        try:
            return self._blocks.get(timeout=max(timeout, 0))
        except queue.Empty:
            return None

    def rest(self, resting: bool) -> None:
        """While it rests it is a little slower, and costs far less."""
        self._connection.rest(resting)

    def close(self) -> None:
        self._connection.close()
        # soxr complains at exit about a stream that is still alive.
        self._converter = Converter(RATE, self._opened.channels)

    def _on_message(self, message: Opened | Captured) -> None:
        if isinstance(message, Captured):
            self._take(message)
            return
        self._opened = message
        self._converter = Converter(message.rate, message.channels)
        self._timeline = Timeline()
        self._heard_anything = False
        self._seconds_in = self._seconds_out = 0.0

    def _take(self, captured: Captured) -> None:
        frames = np.frombuffer(captured.frames, np.float32).reshape(-1, self._opened.channels)
        seconds = len(frames) / self._opened.rate
        at = self._timeline.place(captured.at, seconds, after_gap=captured.after_gap)
        held_by_resampler = self._seconds_in - self._seconds_out
        samples = self._converter.convert(frames)
        self._heard_anything = self._heard_anything or bool(frames.any())
        self._seconds_in += seconds
        self._seconds_out += len(samples) / RATE
        if not len(samples):
            return
        decibels = 20 * math.log10(float(samples.std()) + 1e-9)
        fallen = self._level - _METER_FALL_PER_SECOND * seconds
        self._level = min(1.0, max(0.0, fallen, 1 + decibels / _METER_RANGE_DB))
        if self._blocks.full():
            with contextlib.suppress(queue.Empty):
                self._blocks.get_nowait()
        self._blocks.put_nowait(Block(samples, at - held_by_resampler))
