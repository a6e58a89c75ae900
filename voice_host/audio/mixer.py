"""Adds up the sounds in play, a block at a time."""

import numpy as np

from voice_host.audio.portaudio import StartSound, StopSound
from voice_host.audio.sound import Samples

# A few milliseconds: a sound cut off dead clicks.
_FADE = np.linspace(1, 0, 256, dtype=np.float32)


class Mixer:
    def __init__(self) -> None:
        self._left: dict[int, Samples] = {}

    def take(self, order: StartSound | StopSound) -> None:
        if isinstance(order, StartSound):
            self._left[order.number] = np.frombuffer(order.samples, np.float32)
        elif order.number in self._left:
            tail = self._left[order.number][: len(_FADE)]
            self._left[order.number] = tail * _FADE[: len(tail)]

    def fill(self, frames: bytearray, count: int) -> dict[int, int]:
        """Writes the next `count` frames to every channel. Returns the samples that each sound had to go."""
        if not self._left:
            frames[:] = bytes(len(frames))
            return {}
        remaining = {number: len(samples) for number, samples in self._left.items()}
        mixed = np.zeros(count, np.float32)
        for samples in self._left.values():
            mixed[: len(samples)] += samples[:count]
        self._left = {
            number: samples[count:] for number, samples in self._left.items() if len(samples) > count
        }
        np.frombuffer(frames, np.float32).reshape(count, -1)[:] = mixed.clip(-1, 1)[:, None]
        return remaining
