"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.sound import RATE, Samples

HOP = 160
_SIZE = 400
_BANDS = 80


@cache
def _filters() -> NDArray[np.float32]:
    """Triangles of equal area on Slaney's scale, linear up to 1 kHz (15 mel) and then logarithmic."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, _BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * step))
    bins = np.fft.rfftfreq(_SIZE, 1 / RATE)
    corners = [edges[band : band + 3] for band in range(_BANDS)]
    return np.array([np.interp(bins, each, [0, 2 / (each[2] - each[0]), 0]) for each in corners], np.float32)


def spectrogram(samples: Samples, frames: int) -> NDArray[np.float32]:
    """Bands by frames, padded with silence or cut to that many frames of 10 ms."""
    heard = min(frames, len(samples) // HOP + 2)
    padded = np.pad(samples, (_SIZE // 2, _SIZE + HOP))
    windows = np.lib.stride_tricks.sliding_window_view(padded, _SIZE)[::HOP][:heard]
    power = np.abs(np.fft.rfft(windows * np.hanning(_SIZE + 1)[:-1].astype(np.float32))) ** 2
    bands = np.zeros((_BANDS, frames), np.float32)
    # Not `@`: it would wake a pool of threads that then spin on the cores that Whisper needs.
    bands[:, :heard] = np.einsum("bf,tf->bt", _filters(), power)
    levels = np.log10(np.maximum(bands, 1e-10))
    return np.asarray((np.maximum(levels, levels.max() - 8) + 4) / 4, np.float32)
