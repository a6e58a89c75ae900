"""Trims a rendered line and brings it to the same loudness as every other."""

import numpy as np

from voice_host.audio.conversion import harmless
from voice_host.audio.sound import Sound

_FRAME_SECONDS = 0.01
# Shares of the loudest frame. The first is low enough to keep an opening "f" or "th".
_AUDIBLE = 0.01
_VOICED = 0.1
_MARGIN_FRAMES = 2
_LOUDNESS = 0.12
_HIGHEST_PEAK = 0.95
_NOTHING = 1e-4


def finished(sound: Sound) -> Sound | None:
    """None if it is silent."""
    frame = round(sound.rate * _FRAME_SECONDS)
    samples = np.pad(harmless(sound.samples), (0, frame - len(sound.samples) % frame))
    levels = samples.reshape(-1, frame).std(axis=1)
    if levels.max() < _NOTHING:
        return None
    audible = np.flatnonzero(levels >= _AUDIBLE * levels.max())
    samples = samples[
        max(audible[0] - _MARGIN_FRAMES, 0) * frame : (audible[-1] + 1 + _MARGIN_FRAMES) * frame
    ]
    loudness = np.sqrt(np.square(levels[levels >= _VOICED * levels.max()]).mean())
    samples = samples * np.float32(min(_LOUDNESS / loudness, _HIGHEST_PEAK / np.abs(samples).max()))
    fade = np.linspace(0, 1, frame // 4, dtype=np.float32)
    samples[: len(fade)] *= fade
    samples[-len(fade) :] *= fade[::-1]
    return Sound(samples, sound.rate)
