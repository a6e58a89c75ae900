"""How many spoken hints reach a dreaming computer: `python -m benchmarks.dreamer_hearing`."""

import argparse
from pathlib import Path

import numpy as np

from testbed.conditions import SPEECH, load
from testbed.hearing_accuracy import part_of
from testbed.listeners import clips_in
from testbed.synthetic import silence
from voice_host.games.dream.computers.associations import Associations
from voice_host.games.dream.computers.things import known_things
from voice_host.hearing.ear import Expect
from voice_host.running.ears import open_ear_here
from voice_host.settings import Settings

FOLDERS = {"en": "en-crowd", "ko": "ko-talks"}
MOST = 80


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--speech", type=Path, default=SPEECH)
    speech = parser.parse_args().speech
    for language, folder in FOLDERS.items():
        web, ear = Associations(known_things(language), language), open_ear_here(Settings(), language)
        known = [each for _, each in part_of(speech / folder, "held-out") if web.known_as(each.text)][:MOST]
        reached = 0
        for recording in known:
            clips = clips_in(np.concatenate([silence(0.5), load(recording.path), silence(1)]))
            text = ear.hear_carefully(clips[0], Expect()).text if clips else ""
            reached += bool(
                {*(web.known_as(text) or web.sounds_like(text))} & {*web.known_as(recording.text)}
            )
        print(f"{language}: {reached} of {len(known)} recorded words from {folder}")


if __name__ == "__main__":
    main()
