"""How well called numbers are heard, from the voice detector to the move, in a game with real cards.

Each clip is the first call of a cycle, when 94 cards could be meant. The 1 and the 100 are read as the ring.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from testbed.conditions import SPEECH, Recording, Rooms, load, recordings
from testbed.hearing_accuracy import PARTS, part_of
from testbed.korean_digits import as_labelled, as_said
from testbed.listeners import ENGINES, clips_in, open_listener
from testbed.listeners import Host as HostListener
from testbed.remembering import answers_in
from testbed.synthetic import espeak
from testbed.tally import Tally
from voice_host import languages
from voice_host.audio.sound import RATE, Samples
from voice_host.games.dicht.conductor.board import DichtBoard
from voice_host.games.dicht.rules.cards import CARDS
from voice_host.hearing.ear import Ear, Expect
from voice_host.hearing.hearing import Hearing
from voice_host.host.host import Host
from voice_host.host.narrator import Narrator
from voice_host.host.setup import new_setup
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.languages.numbers import parse_numbers, wordings
from voice_host.rules import Crowd
from voice_host.running.replay import Replay
from voice_host.settings import Settings

SETS = (
    "en-numbers",
    "en-spliced",
    "en-digits",
    "en-crowd",
    "en-other",
    "ko-digits",
    "ko-labels",
    "ko-other",
    "ko-sino",
    "ko-native",
)

_RECORDED_KOREAN: dict[str, Callable[[Recording], int | None]] = {
    "ko-digits": as_said,
    "ko-labels": as_labelled,
    "ko-other": lambda _: None,
}


class Outcome(StrEnum):
    RIGHT = "right"
    ASKED = "asked again"
    WRONG = "wrong"
    # The host did nothing, and would ask only after 15 s.
    MISSED = "missed"


@dataclass(frozen=True)
class Trial:
    name: str
    # None for a word that is no number.
    card: int | None
    tuning: bool
    sound: Callable[[], Samples]


def trials(name: str, speech: Path) -> Iterator[Trial]:
    if name in _RECORDED_KOREAN:
        source = speech / ("ko-talks" if name == "ko-other" else "ko-digits")
        tuning_clips = {each for _, each in part_of(source, "tuning")}
        for each in recordings(source):
            number = _RECORDED_KOREAN[name](each)
            if number or (name == "ko-other" and " " not in each.text):
                yield Trial(each.path.name, number, each in tuning_clips, partial(load, each.path))
        return
    if name.startswith("ko"):
        for card in CARDS[:-1]:
            text = wordings(card, "ko")[name == "ko-native"]
            yield Trial(text, card, card % 3 == 0, partial(espeak, text, "ko", 140))
        return
    folder = {"en-spliced": "en-numbers", "en-other": "en-crowd"}.get(name, name)
    tuning_clips = {each for _, each in part_of(speech / folder, "tuning")}
    for each in recordings(speech / folder):
        numbers = None if each.text == "tree" else parse_numbers(each.text, "en")
        said = numbers[0] if numbers else None
        spliced = each.path.name.startswith("spliced")
        if (
            each.text != "zero"
            and (said is None) == (name == "en-other")
            and spliced == (name == "en-spliced")
        ):
            yield Trial(each.path.name, said, each in tuning_clips, partial(load, each.path))


def call(ear: Ear, language: str, card: int | None, sound: Samples, seed: int) -> Outcome:
    stage = Stage(languages.load(language), Narrator(), Hearing(ear))
    setup = new_setup(Settings(), "dicht", ("Ann", "Bo", "Cy", "Dee"), language=language, cards="real")
    host = Host(stage)
    host.open_party(setup, Journal(None))
    if card not in (CARDS[0], CARDS[-1]):
        host.typed(", ".join(map(str, Random(seed).sample([c for c in CARDS[1:-1] if c != card], 4))))
    lines = len(stage.captions)
    Replay(host).play_recording([np.pad(sound, RATE // 2)])
    board = host.board(Crowd.TABLE).view
    assert isinstance(board, DichtBoard)
    taken = [each for each in board.game.table.called if each] if board.game.table else list(board.so_far)
    if taken:
        return Outcome.RIGHT if taken == [card] else Outcome.WRONG
    return Outcome.ASKED if len(stage.captions) > lines else Outcome.MISSED


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("sets", nargs="*", default=SETS, metavar="SET", help=", ".join(SETS))
    add("--conditions", nargs="+", default=["clean", "kitchen"])
    add("--part", choices=PARTS, default="all", help="the weights were fitted on the tuning part")
    add("--engine", choices=ENGINES[1:], default="whisper")
    add("--speech", type=Path, default=SPEECH)
    add("--cache", type=Path, help="keep the recognisers' figures in this file")
    add("--list", action="store_true", help="show the calls that were wrong or missed")
    args = parser.parse_args()
    rooms = Rooms(args.speech)
    print("| Set | Condition | Right at once | Asked again | Wrong | Missed |\n|---|---|---|---|---|---|")
    with answers_in(args.cache) as answers:
        for name in args.sets:
            listener = open_listener(name[:2], args.engine, answers)
            assert isinstance(listener, HostListener)
            for condition in args.conditions:
                outcomes = []
                for turn, trial in enumerate(trials(name, args.speech)):
                    if args.part in ("all", PARTS[trial.tuning]):
                        sound = rooms.mix(trial.sound(), condition, turn)
                        outcomes.append(outcome := call(listener.ear, name[:2], trial.card, sound, turn))
                        if args.list and (
                            outcome is Outcome.WRONG or (trial.card and outcome is Outcome.MISSED)
                        ):
                            heard = [listener.ear.hear(clip, Expect()) for clip in clips_in(sound)]
                            print(f"  {trial.name} {trial.card}: {outcome} {heard}", flush=True)
                shares = (Tally(outcomes.count(each), len(outcomes)) for each in Outcome)
                print("| {} | {} | {} | {} | {} | {} |".format(name, condition, *shares), flush=True)


if __name__ == "__main__":
    main()
