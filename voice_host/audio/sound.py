"""Sound in memory."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]
"""Mono, between -1 and 1."""

RATE = 16_000
"""The rate of everything that is listened to."""

READ_SUFFIXES = (".wav", ".flac", ".mp3", ".ogg", ".oga", ".opus", ".aif", ".aiff", ".aifc", ".au", ".caf")
# What phones and browsers record. Reading these takes FFmpeg, whose wheels are large and hold GPL code.
UNREAD_SUFFIXES = (".m4a", ".mp4", ".aac", ".qta", ".mov", ".webm", ".weba", ".mkv", ".3gp", ".amr", ".wma")


@dataclass(frozen=True, eq=False)
class Sound:
    """Something to play."""

    samples: Samples
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate
