"""How well and how fast the host hears single words, beside stock Whisper."""

import argparse
import sys
from dataclasses import fields
from pathlib import Path

from benchmarks import hearing_speed
from testbed.conditions import SPEECH
from testbed.hearing_accuracy import PARTS, Scores, measure, part_of
from testbed.listeners import ENGINES, Listener, open_listener
from testbed.remembering import Answers, answers_in

_ROWS = (
    "en-words:clean",
    "en-crowd:clean",
    "en-words:kitchen",
    "en-words:far",
    "ko-talks:clean",
    "ko-talks:kitchen",
)


def accuracy(given: argparse.Namespace, answers: dict[str, Answers]) -> None:
    columns = [each.name for each in fields(Scores)]
    print("| " + " | ".join(["On", "Engine", *(name.replace("_", " ") for name in columns)]) + " |")
    print("|---" * (len(columns) + 2) + "|")
    for engine in given.engines:
        listeners: dict[str, Listener | None] = {}
        for name, condition in (row.split(":") for row in given.rows):
            chosen = part_of(given.speech / name, given.part)
            chosen = [each for each in chosen if len(each[1].text.replace(" ", "")) <= given.longest]
            language = chosen[0][1].language
            if language not in listeners:
                listeners = {language: open_listener(language, engine, answers)}
            if listener := listeners[language]:
                note = (lambda line: print(line, file=sys.stderr)) if given.misses else (lambda line: None)
                scores = measure(
                    listener, given.speech / name, condition, chosen[: given.clips], given.others, note
                )
                cells = [f"{name}, {condition}", engine, *(str(getattr(scores, each)) for each in columns)]
                print("| " + " | ".join(cells) + " |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--speech", type=Path, default=SPEECH, help="the folder of recordings, rooms and noises"
    )
    parser.add_argument("--rows", nargs="+", default=_ROWS, metavar="FOLDER:CONDITION")
    parser.add_argument("--engines", nargs="+", choices=ENGINES, default=["baseline", "whisper", "vosk"])
    parser.add_argument("--part", choices=PARTS, default="all")
    parser.add_argument("--clips", type=int, default=200, help="at most this many for each row")
    parser.add_argument("--others", type=int, default=5, help="unrelated cards for each clip")
    parser.add_argument("--longest", type=int, default=99, help="only words of at most this many characters")
    parser.add_argument("--misses", action="store_true", help="name each miss on standard error")
    parser.add_argument("--cache", type=Path, help="keep the recognisers' figures in this file")
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--speed", action="store_true", help="only speed and memory: about two minutes")
    only.add_argument("--accuracy", action="store_true")
    given = parser.parse_args()
    if not given.speech.is_dir():
        parser.error(f"there are no recordings in {given.speech}: give their folder with --speech")
    if not given.speed:
        with answers_in(given.cache) as answers:
            accuracy(given, answers)
    if not given.accuracy:
        hearing_speed.report(given.speech, given.engines, given.rows)


if __name__ == "__main__":
    main()
