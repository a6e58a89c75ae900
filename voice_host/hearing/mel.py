"""A sound's power in mel bands, every 10 ms. Whisper and the speaker encoder both start from this."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.sound import RATE, Samples

# Samples between frames, and in a frame.
HOP, _FRAME = 160, 400


def mel_power(samples: Samples, bands: int, frames: int) -> NDArray[np.float32]:
    """A row for each of the first frames. There are two more of them than whole hops."""
    padded = np.pad(samples, (_FRAME // 2, _FRAME + HOP))
    windows = np.lib.stride_tricks.sliding_window_view(padded, _FRAME)[::HOP][:frames]
    power = np.abs(np.fft.rfft(windows * np.hanning(_FRAME + 1)[:-1].astype(np.float32))) ** 2
    # Not `@`: it would wake a pool of threads that then spin on the cores that Whisper needs.
    return np.asarray(np.einsum("bf,tf->tb", _filters(bands), power), np.float32)


@cache
def _filters(bands: int) -> NDArray[np.float32]:
    """Triangles of equal area on Slaney's scale, linear up to 1 kHz (15 mel) and then logarithmic."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * step))
    bins = np.fft.rfftfreq(_FRAME, 1 / RATE)
    corners = [edges[band : band + 3] for band in range(bands)]
    return np.array([np.interp(bins, each, [0, 2 / (each[2] - each[0]), 0]) for each in corners], np.float32)
