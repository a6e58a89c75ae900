"""Any rate and any number of channels to mono at one rate."""

import math

import numpy as np
import soxr
from numpy.typing import NDArray

from voice_host.audio.sound import RATE, Samples, Sound

# One dead channel of two leaves the mix a quarter of the power. Far less means that the channels cancel,
# as on laptops with one microphone wired in reverse, or that most of an interface's inputs are empty.
_CANCELLED = 0.1
_MEMORY_SECONDS = 1.0


def harmless(samples: NDArray[np.float32]) -> NDArray[np.float32]:
    """One NaN would spread through every filter after it."""
    if samples.dtype == np.float32 and np.abs(samples).max(initial=0) <= 1:
        return samples
    return np.nan_to_num(samples, nan=0, posinf=0, neginf=0).clip(-1, 1).astype(np.float32, copy=False)


def resampled(sound: Sound, rate: int) -> Samples:
    samples = harmless(sound.samples)
    if sound.rate == rate or not len(samples):
        return samples
    return harmless(soxr.resample(samples, sound.rate, rate))


class Converter:
    """Turns a stream of frames (one row each) into mono at the listening rate."""

    def __init__(self, rate: int, channels: int) -> None:
        self._rate = rate
        # The better qualities hold back several times as much audio. This one is still clean to 16 bits.
        self._resampler = None if rate == RATE else soxr.ResampleStream(rate, RATE, 1, quality="LQ")
        self._channel_power = np.zeros(channels)
        self._mix_power = 0.0
        self._shares = np.full(channels, 1 / channels, np.float32)

    def convert(self, frames: NDArray[np.float32], *, last: bool = False) -> Samples:
        mono = np.ascontiguousarray(self._mono(harmless(frames)))
        return harmless(self._resampler.resample_chunk(mono, last=last)) if self._resampler else mono

    def _mono(self, frames: NDArray[np.float32]) -> Samples:
        if frames.shape[1] == 1:
            return frames[:, 0]
        # Products, because summing along so short an axis costs many times more.
        mix: Samples = frames @ self._shares
        kept = math.exp(-len(frames) / self._rate / _MEMORY_SECONDS)
        self._channel_power = kept * self._channel_power + np.einsum("fc,fc->c", frames, frames)
        self._mix_power = kept * self._mix_power + float(mix @ mix)
        if self._mix_power < _CANCELLED * self._channel_power.max():
            return frames[:, int(self._channel_power.argmax())]
        return mix
