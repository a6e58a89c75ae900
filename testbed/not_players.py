"""Sounds that reach a table's microphone and are no player's words."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from testbed.conditions import Rooms, load, recordings, trimmed
from voice_host.audio.sound import RATE, Samples

_STRETCH = 4 * RATE


def sudden_noises(rooms: Rooms, part: int) -> Iterator[tuple[str, Samples]]:
    """Every second stretch of each noise, from the first or the second, breaking into a quiet room."""
    for name, noise in rooms.noises.items():
        for start in range(part * _STRETCH, len(noise) - _STRETCH, 2 * _STRETCH):
            stretch = np.pad(noise[start : start + _STRETCH], RATE)
            quiet = np.random.default_rng(start).normal(0, stretch.std() / 30, len(stretch))
            yield f"{name} at {start // RATE} s", np.asarray(stretch + quiet, np.float32)


def next_room(rooms: Rooms, folder: Path, turns: range) -> Iterator[tuple[str, Samples]]:
    """Three people talking at once, far away, and only as loud as the kitchen's own noise."""
    listed = recordings(folder)
    for turn in turns:
        chosen = np.random.default_rng(turn).choice(len(listed), 3, replace=False)
        voices = [np.resize(trimmed(load(listed[each].path)), _STRETCH) for each in chosen]
        talk = np.pad(
            rooms.mix(np.sum([each / each.std() / 50 for each in voices], axis=0), "far", turn), RATE
        )
        noise = rooms.noise(len(talk), turn)
        yield f"talk in the next room {turn}", talk + noise * (talk.std() / noise.std())
