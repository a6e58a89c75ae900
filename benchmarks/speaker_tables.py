"""Seating recorded speakers round a table: one room and one noise for all, and no recording used twice."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from random import Random

import numpy as np

from testbed.conditions import Recording, Rooms, load, recordings, trimmed
from testbed.listeners import clips_in
from voice_host.audio.sound import RATE, Samples
from voice_host.hearing.ear import Clip

_INTRODUCTION = 10 * RATE
_BETWEEN_WORDS = RATE * 15 // 100
_MARGIN = RATE // 2
# Nine rooms and five noises come round together after so many turns, with another stretch of the noise.
_SAME_PLACE = 45


@dataclass
class Player:
    name: str
    introduction: list[Clip]
    # What is left to say: each recording's text and clip.
    words: list[tuple[str, Clip]]


def speakers_in(folder: Path, part: str) -> dict[str, list[Recording]]:
    """Every other talker and the first six actors are for tuning. Korean digits are never tuned on."""
    found = defaultdict(list)
    for recording in recordings(folder):
        found[recording.speaker].append(recording)
    names = sorted(found)
    tuning = {"en-talkers": names[::2], "en-actors": names[:6]}.get(folder.name, [])
    return {name: found[name] for name in names if (name in tuning) == (part == "tuning")}


def seat(
    speakers: dict[str, list[Recording]],
    names: Sequence[str],
    rooms: Rooms,
    condition: str,
    seed: int,
    is_hint: Callable[[str], bool],
) -> list[Player]:
    rng, turns = Random(seed), count(7 * seed, _SAME_PLACE)

    def clips(dry: Samples) -> list[Clip]:
        return clips_in(np.pad(rooms.mix(dry, condition, next(turns)), _MARGIN * (condition == "clean")))

    players = []
    for name, speaker in zip(names, rng.sample(sorted(speakers), len(names)), strict=True):
        left = rng.sample(speakers[speaker], len(speakers[speaker]))
        has_sentences = any(each.path.name.startswith("long") for each in left)
        speech = np.zeros(0, np.float32)
        for each in [each for each in left if each.path.name.startswith("long") or not has_sentences]:
            if len(speech) < _INTRODUCTION:
                speech = np.concatenate([speech, np.pad(trimmed(load(each.path)), (0, _BETWEEN_WORDS))])
                left.remove(each)
        words = [each for each in left if each.path.name.startswith("word") and is_hint(each.text)]
        heard = [(each.text, clips(load(each.path))) for each in words]
        longest = [(text, max(found, key=lambda clip: len(clip.samples))) for text, found in heard if found]
        players.append(Player(name, clips(speech[:_INTRODUCTION]), longest))
    return players
