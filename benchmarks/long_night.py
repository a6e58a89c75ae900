"""Times one night of When I Dream from a script, at lengths far past any real night's."""

import os
import random
import subprocess
import tempfile
from pathlib import Path

from testbed.live_table import COMMAND
from voice_host import languages

_LENGTHS = (0, 500, 1000, 2000, 4000)
# One utterance in so many is a guess.
_GUESSES = {"hints alone": 10**9, "a guess in five": 5}
_SECONDS = 110


def _script(length: int, guess_every: int) -> str:
    listed = Path(languages.__file__).with_name("en") / "common-words.txt"
    words = [word for word in listed.read_text(encoding="utf-8").split() if len(word) > 4 and word.isalpha()]
    said = random.Random(1).choices(words, k=length)
    lines = [
        f"{2 + number * _SECONDS / length:.3f} {'' if number % guess_every else 'my guess is '}{word}"
        for number, word in enumerate(said, 1)
    ]
    return "\n".join(["1 ready", *lines])


def _processor_seconds(script: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "night.txt")
        file.write_text(script, encoding="utf-8")
        command = [
            *COMMAND,
            "play",
            "dream",
            "--players=Ann,Bo,Cy,Dee",
            "--seed=1",
            "--mute",
            f"--input={file}",
        ]
        before = sum(os.times()[2:4])
        subprocess.run(command, env=os.environ | {"VOICE_HOST_HOME": folder}, capture_output=True, check=True)
        return sum(os.times()[2:4]) - before


def main() -> None:
    for name, guess_every in _GUESSES.items():
        times = (f"{length}: {_processor_seconds(_script(length, guess_every)):.1f} s" for length in _LENGTHS)
        print(f"{name}. {', '.join(times)}", flush=True)


if __name__ == "__main__":
    main()
