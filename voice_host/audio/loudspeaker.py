"""A loudspeaker that plays any number of sounds at once, and never makes its caller wait."""

import itertools
import time
import weakref
from collections.abc import Callable

import numpy as np

from voice_host.audio.connection import Connection
from voice_host.audio.conversion import harmless, resampled
from voice_host.audio.messages import Kind, Open, Opened, Play, Progress, Stop
from voice_host.audio.sound import Sound

# A new sound or a stop waits for the stream's next block.
_HANDOVER_SECONDS = 0.03


class Playing:
    """One sound on its way out."""

    def __init__(self, ends_at: float, cut_off: Callable[[], float]) -> None:
        self.ends_at = ends_at
        """`time.monotonic()` when its last sample leaves the loudspeaker. Kept up to date as it plays."""
        self._cut_off = cut_off
        self._stopped = False

    @property
    def done(self) -> bool:
        return self._stopped or time.monotonic() >= self.ends_at

    def stop(self) -> None:
        """It is done at once. `ends_at` allows for what the device has already been given."""
        if not self.done:
            self._stopped = True
            self.ends_at = min(self.ends_at, self._cut_off())


class Loudspeaker:
    """Opens the default loudspeaker, or the one with `name` in its name, or raises `AudioError`."""

    def __init__(self, name: str | None = None) -> None:
        self._numbers = itertools.count()
        self._playing: weakref.WeakValueDictionary[int, Playing] = weakref.WeakValueDictionary()
        self._latency = 0.0
        self._connection = Connection(Open(Kind.LOUDSPEAKER, name), self._on_message)

    @property
    def name(self) -> str:
        return self._connection.opened.name

    @property
    def lost(self) -> bool:
        """While it is, sounds take their time in silence. It reopens by itself."""
        return self._connection.lost

    def play(self, sound: Sound, volume: float = 1.0) -> Playing:
        number = next(self._numbers)
        samples = harmless(resampled(sound, self._connection.opened.rate) * np.float32(max(volume, 0)))

        def cut_off() -> float:
            self._connection.send(Stop(number))
            return self._soonest()

        playing = self._playing[number] = Playing(self._soonest() + sound.seconds, cut_off)
        self._connection.send(Play(number, samples.tobytes()))
        return playing

    def close(self) -> None:
        """Cuts off whatever is playing."""
        self._connection.close()

    def _soonest(self) -> float:
        return time.monotonic() + _HANDOVER_SECONDS + self._latency

    def _on_message(self, message: Opened | Progress) -> None:
        self._latency = message.latency
        if isinstance(message, Progress):
            for number, ends_at in message.ends.items():
                # What is done stays done.
                if (playing := self._playing.get(number)) and not playing.done:
                    playing.ends_at = ends_at
