"""A live microphone as timed blocks of 16 kHz mono."""

import contextlib
import math
import queue
from collections import deque
from dataclasses import dataclass
from enum import StrEnum, auto

import numpy as np

from voice_host.audio.conversion import Converter
from voice_host.audio.device_list import DeviceKind
from voice_host.audio.devices import DeviceProcess
from voice_host.audio.portaudio import Captured, OpenDevice, StreamOpened
from voice_host.audio.sound import RATE, Samples

_SILENT_SECONDS = 3.0
# About half a minute. A reader that is further behind loses the oldest audio.
_BACKLOG_BLOCKS = 1000
_METER_RANGE_DB = 60
_METER_FALL_PER_SECOND = 1.5
# Blocks can come late but never early, so the least lateness over a short while is the true error.
_WINDOW_SECONDS = 0.5
# Later than this for the whole window, and audio was lost without the sound system saying so.
_LOST_SECONDS = 0.08
# Shares of a block's length. The first follows a sound card's drift; the second takes back a wrong start.
_DRIFT = 0.005
_CATCH_UP = 0.5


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


class Timeline:
    """Steady times for the samples, from the unsteady times at which they arrive."""

    def __init__(self) -> None:
        self._next: float | None = None
        self._shifted = 0.0
        # When each recent block was seen, and how late it would be had nothing ever been shifted.
        self._recent: deque[tuple[float, float]] = deque()

    def place(self, seen_at: float, seconds: float, *, after_gap: bool = False) -> float:
        """When a block that lasts `seconds` began, given the clock's rough word for it."""
        at = seen_at if self._next is None else self._next
        if after_gap:
            self._recent.clear()
        self._recent.append((seen_at, seen_at - at + self._shifted))
        # By the clock, not by count: after a hold-up, many late blocks come at once.
        while len(self._recent) > 1 and seen_at - self._recent[1][0] >= _WINDOW_SECONDS:
            self._recent.popleft()
        error = min(late for _, late in self._recent) - self._shifted
        if error > (0 if after_gap else _LOST_SECONDS):
            shift = error
        elif error < -seconds:
            shift = -_CATCH_UP * seconds
        else:
            shift = max(-_DRIFT * seconds, min(error, _DRIFT * seconds))
        self._shifted += shift
        self._next = at + shift + seconds
        return at + shift


class Microphone(DeviceProcess):
    """The default one, or the one with `name` in its name."""

    def __init__(self, name: str | None = None) -> None:
        self._blocks: queue.Queue[Block] = queue.Queue(_BACKLOG_BLOCKS)
        self._level = 0.0
        super().__init__(OpenDevice(DeviceKind.MICROPHONE, name))

    @property
    def state(self) -> MicState:
        if self.gone:
            return MicState.LOST
        silent = not self._heard_anything and self._seconds_in >= _SILENT_SECONDS
        return MicState.SILENT if silent else MicState.OK

    @property
    def level(self) -> float:
        """From 0 to 1, for a meter."""
        return 0.0 if self.lost else self._level

    def read(self, timeout: float) -> Block | None:
        """The next block, or None if none comes in time. A lost microphone reopens by itself."""
        try:
            return self._blocks.get(timeout=max(timeout, 0))
        except queue.Empty:
            return None

    def close(self) -> None:
        super().close()
        # soxr complains at exit about a stream that is still alive.
        self._converter = Converter(RATE, 1)

    def _take(self, news: object) -> None:
        if isinstance(news, Captured):
            self._capture(news)
        elif isinstance(news, StreamOpened):
            self._opened = news
            self._converter = Converter(news.rate, news.channels)
            self._timeline = Timeline()
            self._heard_anything = False
            self._seconds_in = self._seconds_out = 0.0
        super()._take(news)

    def _capture(self, captured: Captured) -> None:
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
