"""Does the kitchen speaker wake when called, and only then? `python -m benchmarks.waking [--lang ko]`

Everything is in the kitchen condition. The household is people's recordings over running noise; the wake
phrases are synthetic.
"""

import argparse
import os
import random
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from pathlib import Path

import numpy as np

from testbed.conditions import SPEECH, Rooms, load, recordings, trimmed
from testbed.synthetic import silence, speakers
from testbed.tally import Tally
from voice_host import languages
from voice_host.audio.sound import RATE, Samples
from voice_host.hearing.ear import Ear
from voice_host.hearing.hearing import Hearing
from voice_host.host.draft import Draft
from voice_host.host.host import Host
from voice_host.host.narrator import Narrator
from voice_host.host.stage import Stage
from voice_host.running.ears import open_ear_here
from voice_host.running.replay import Replay
from voice_host.settings import Settings

_HOUSEHOLD = {"en": ("en-words", "en-crowd", "en-numbers", "en-digits"), "ko": ("ko-talks",)}


def reactions(settings: Settings, ear: Ear, sound: Iterable[Samples]) -> list[Mapping[str, object]]:
    """All that a sleeping kitchen gives out over this sound."""
    given: list[Mapping[str, object]] = []
    stage = Stage(languages.load(settings.language), Narrator(), Hearing(ear), record=given.append)
    host = Host(stage)
    host.open_kitchen(Draft(settings))
    given.clear()
    Replay(host).play_recording(sound)
    return given


def household(rooms: Rooms, speech: Path, language: str, minutes: float) -> Iterator[Samples]:
    """Runs of one to three recordings, with a few seconds of the same noise after each run."""
    chance, seconds, turn = random.Random(7), 0.0, 0
    said = [each.path for name in _HOUSEHOLD[language] for each in recordings(speech / name)]
    while seconds < 60 * minutes:
        turn += 1
        run = np.concatenate([trimmed(load(path)) for path in chance.choices(said, k=chance.randint(1, 3))])
        mixed = rooms.mix(run, "kitchen", turn)
        noise = rooms.noise(round(chance.uniform(1, 5) * RATE), turn)
        for samples in (mixed, noise * np.float32(mixed[: RATE // 2].std() / noise.std())):
            seconds += len(samples) / RATE
            yield samples
    print(f"{seconds / 60:.0f} minutes, with {turn} utterances")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", choices=_HOUSEHOLD, default="en")
    parser.add_argument("--speech", type=Path, default=SPEECH, help="a folder of recordings")
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--rooms", type=int, default=10, help="how many rooms each wake phrase is said in")
    parser.add_argument("--first-room", type=int, default=1000, help="thresholds were chosen below 1000")
    parser.add_argument("--light", action="store_true", help="use the smaller Whispers")
    args = parser.parse_args()
    settings, rooms, book = (
        Settings(language=args.lang, light=args.light),
        Rooms(args.speech),
        languages.load(args.lang).phrases,
    )
    ear = open_ear_here(settings, args.lang)
    calls = [
        f"{book.host_name}, {book.phrases[intent][0]}" for intent in ("play", "play_dream", "play_dicht")
    ]
    engine, voices = speakers(args.lang)
    with tempfile.TemporaryDirectory() as home:
        os.environ["VOICE_HOST_HOME"] = home
        turn, answered = args.first_room, Tally()
        for call in calls:
            this_call = Tally()
            for voice, _ in product(voices, range(args.rooms)):
                turn += 1
                woke = bool(reactions(settings, ear, [rooms.mix(voice(call), "kitchen", turn), silence(3)]))
                this_call.add(woke)
                answered.add(woke)
            print(f"{call}: {this_call}", flush=True)
        print(f"wake phrases answered ({engine}): {answered}", flush=True)
        nameless = [call.partition(" ")[2] for call in calls]
        woken = [
            bool(reactions(settings, ear, [rooms.mix(voice(text), "kitchen", turn + number), silence(3)]))
            for number, (text, voice) in enumerate(product(nameless * 2, voices))
        ]
        print(f"the same without the host's name, answered: {sum(woken)} of {len(woken)}", flush=True)
        unasked = reactions(settings, ear, household(rooms, args.speech, args.lang, args.minutes))
        print(f"lines and chimes that nobody asked for: {len(unasked)}", *unasked, sep="\n")


if __name__ == "__main__":
    main()
