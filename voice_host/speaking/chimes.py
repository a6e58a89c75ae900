"""The short sounds that carry a game. Each differs from the others in rhythm and in pitch."""

import functools
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from voice_host.audio.sound import Samples, Sound

_RATE = 44_100
_ATTACK_SECONDS = 0.003


class Chime(StrEnum):
    NEXT_WORD = "next word"
    TURN_PASSED = "turn passed"
    FOUL = "foul"
    TEN_SECONDS = "ten seconds"
    BELL = "bell"
    NIGHTFALL = "nightfall"
    DAWN = "dawn"
    NOTED = "noted"
    FANFARE = "fanfare"
    WAKE = "wake"


# Partials as (multiple of the pitch, strength). Struck things have no harmonic series, unlike a voice,
# which keeps the voice detector from taking them for one.
_Timbre = tuple[tuple[float, float], ...]
_GLASS: _Timbre = ((1, 1), (2.76, 0.12))
_WOOD: _Timbre = ((1, 1), (3.9, 0.2))
_BRONZE: _Timbre = ((1, 1), (1.004, 0.5), (2.4, 0.45), (4.1, 0.2), (5.4, 0.1))
_CLASH: _Timbre = ((1, 1), (1.06, 0.9), (1.414, 0.8), (2.9, 0.3))


class _Tune(NamedTuple):
    timbre: _Timbre
    notes: tuple[int, ...]
    """MIDI numbers."""
    apart: float
    ring: float
    peak: float


# The pitches are high because lower tunes reached a speech probability of 0.75 in a simulated room.
_TUNES = {
    Chime.NEXT_WORD: _Tune(_GLASS, (91, 96), apart=0.08, ring=0.2, peak=0.5),
    Chime.TURN_PASSED: _Tune(_WOOD, (86,), apart=0, ring=0.05, peak=0.25),
    Chime.FOUL: _Tune(_CLASH, (90,), apart=0, ring=0.16, peak=0.7),
    Chime.TEN_SECONDS: _Tune(_WOOD, (93, 93, 93), apart=0.12, ring=0.1, peak=0.5),
    Chime.BELL: _Tune(_BRONZE, (81,), apart=0, ring=0.39, peak=0.8),
    Chime.NIGHTFALL: _Tune(_GLASS, (96, 93, 88, 84), apart=0.065, ring=0.19, peak=0.45),
    Chime.DAWN: _Tune(_GLASS, (91, 95, 98, 100, 103), apart=0.14, ring=0.5, peak=0.45),
    Chime.NOTED: _Tune(_GLASS, (88,), apart=0, ring=0.14, peak=0.35),
    Chime.FANFARE: _Tune(_BRONZE, (86, 86, 86, 91, 95, 91, 95, 98, 103), apart=0.12, ring=0.6, peak=0.6),
    Chime.WAKE: _Tune(_WOOD, (89, 93, 101), apart=0.05, ring=0.15, peak=0.45),
}


@functools.cache
def chime(name: Chime) -> Sound:
    tune = _TUNES[Chime(name)]
    step, ring = round(tune.apart * _RATE), round(tune.ring * _RATE)
    samples = np.zeros(step * (len(tune.notes) - 1) + ring, np.float32)
    for index, note in enumerate(tune.notes):
        samples[index * step :][:ring] += _strike(note, tune.timbre, ring)
    samples *= tune.peak / np.abs(samples).max()
    samples.flags.writeable = False
    return Sound(samples, _RATE)


def _strike(note: int, timbre: _Timbre, length: int) -> Samples:
    seconds = np.arange(length) / _RATE
    through = seconds / seconds[-1]
    pitch = 440 * 2 ** ((note - 69) / 12)
    tone = np.zeros(length)
    for multiple, strength in timbre:
        # Higher partials die sooner.
        tone += strength * np.sin(2 * np.pi * pitch * multiple * seconds) * np.exp(-(2 + multiple) * through)
    envelope = np.minimum(seconds / _ATTACK_SECONDS, 1) * (1 - through**4)
    return np.asarray(tone * envelope, np.float32)
