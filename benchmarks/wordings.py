"""How many fresh wordings do what was meant: typed, or spoken by synthetic voices in a kitchen."""

import argparse
import os
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import numpy as np

from testbed import conditions, listeners, synthetic
from testbed.fresh_wordings import Outcome, Table, read_cases, tried

FRESH = Path(__file__).parents[1] / "testbed" / "fresh"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("--file", type=Path, help="situation, wording, meaning and detail, parted by tabs")
    parser.add_argument("--spoken", choices=listeners.ENGINES[1:], help="the recogniser that hears them")
    parser.add_argument("--every", type=int, default=1, help="take one wording in so many")
    parser.add_argument("--list", action="store_true", help="those that did not do what was meant")
    options = parser.parse_args()
    language, engine = options.language, options.spoken
    cases = read_cases(options.file or FRESH / f"{language}.tsv")[:: options.every]
    folder = listeners.vosk_model(language) if engine == "vosk" else None
    ear = listeners.Host(language, engine, folder).ear if engine else None
    seconds: list[float] = []
    say = _aloud(language) if engine else _timed(seconds)
    outcomes: Counter[Outcome] = Counter()
    for case in cases:
        with tempfile.TemporaryDirectory() as home:
            os.environ["VOICE_HOST_HOME"] = home
            outcome, table = tried(case, language, ear, say)
        outcomes[outcome] += 1
        if options.list and outcome is not Outcome.RIGHT:
            moves = [kind for kind, _ in table.moves]
            print(
                outcome,
                case.situation,
                case.meant,
                case.detail,
                repr(case.said),
                *table.heard,
                moves,
                table.lines[:1],
                sep=" | ",
            )
    print(
        f"{len(cases)} wordings:", ", ".join(f"{outcomes[each] / len(cases):.1%} {each}" for each in Outcome)
    )
    if seconds:
        middle, slow = np.percentile(seconds, [50, 99]) * 1000
        print(f"From the words to the host's move: median {middle:.1f} ms, 99th percentile {slow:.1f} ms")


def _timed(seconds: list[float]) -> Callable[[Table, str], None]:
    def say(table: Table, text: str) -> None:
        began = time.perf_counter()
        table.type(text)
        seconds.append(time.perf_counter() - began)

    return say


def _aloud(language: str) -> Callable[[Table, str], None]:
    rooms, (kind, voices), turns = conditions.Rooms(), synthetic.speakers(language), iter(range(10**6))
    print(f"Spoken by {kind}")

    def say(table: Table, text: str) -> None:
        turn, host = next(turns), table.host
        sound = rooms.mix(voices[turn % len(voices)](text), "kitchen", turn)
        began = host.now + 0.5
        for clip in listeners.clips_in(sound):
            table.listen(clip, began)
        table.replay.run_until(host.now + 1)

    return say


if __name__ == "__main__":
    main()
