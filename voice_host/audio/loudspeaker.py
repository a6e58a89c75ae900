"""A loudspeaker that plays any number of sounds at once, and never makes its caller wait."""

import itertools
import threading
import time
import weakref

import numpy as np

from voice_host.audio.conversion import harmless, resampled
from voice_host.audio.device_list import DeviceKind
from voice_host.audio.devices import DeviceProcess
from voice_host.audio.portaudio import (
    OpenDevice,
    SoundsPlaying,
    StartSound,
    StopSound,
    StreamOpened,
)
from voice_host.audio.sound import Sound

# A new sound or a stop waits for the stream's next block.
_HANDOVER_SECONDS = 0.04


class Playing:
    """One sound on its way out."""

    def __init__(self, loudspeaker: "Loudspeaker", number: int, seconds: float) -> None:
        self._loudspeaker = loudspeaker
        self._number = number
        self._seconds = seconds
        self._ends_at = loudspeaker._soonest() + seconds
        self._queued = not loudspeaker.lost
        self._stopped = False

    @property
    def ends_at(self) -> float:
        """`time.monotonic()` when its last sample leaves the loudspeaker. It can move until then."""
        # Were it called over while a slow device had yet to start it, the host would hear itself.
        if self._queued and not self._loudspeaker.lost:
            return self._loudspeaker._soonest() + self._seconds
        return self._ends_at

    @property
    def done(self) -> bool:
        return self._stopped or time.monotonic() >= self.ends_at

    def stop(self) -> None:
        """It is done at once. `ends_at` allows for what the device has already been given."""
        if not self.done:
            self._ends_at = min(self.ends_at, self._loudspeaker._soonest())
            self._stopped, self._queued = True, False
            self._loudspeaker._send(StopSound(self._number))


class Loudspeaker(DeviceProcess):
    """The default one, or the one with `name` in its name. While `lost`, sounds pass in silence."""

    def __init__(self, name: str | None = None) -> None:
        self._numbers = itertools.count()
        self._playing: weakref.WeakValueDictionary[int, Playing] = weakref.WeakValueDictionary()
        self._lock = threading.Lock()
        self._rate, self._latency = 0, 0.0
        super().__init__(OpenDevice(DeviceKind.LOUDSPEAKER, name))

    def play(self, sound: Sound, volume: float = 1.0) -> Playing:
        number = next(self._numbers)
        samples = harmless(resampled(sound, self._rate) * np.float32(max(volume, 0)))
        with self._lock:
            playing = self._playing[number] = Playing(self, number, sound.seconds)
            if playing._queued:
                self._send(StartSound(number, samples.tobytes()))
        return playing

    def _soonest(self) -> float:
        return time.monotonic() + _HANDOVER_SECONDS + self._latency

    def _take(self, news: object) -> None:
        super()._take(news)
        with self._lock:
            if isinstance(news, StreamOpened):
                self._rate, self._latency = news.rate, news.latency
                # Whatever the old stream had not started went with it.
                for unplayed in self._playing.values():
                    unplayed._queued = False
            elif isinstance(news, SoundsPlaying):
                self._latency = news.latency
                for number, ends_at in news.ends.items():
                    # What is done stays done.
                    if (playing := self._playing.get(number)) and not playing.done:
                        playing._ends_at, playing._queued = ends_at, False
