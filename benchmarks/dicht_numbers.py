"""How well called numbers are heard, from the voice detector to the move, in a game with real cards.

Each clip is the first call of a cycle, when 94 cards could be meant. The 1 and the 100 are read as the ring.
"""

import argparse
import hashlib
import shelve
from collections.abc import Callable, Iterator, Mapping, MutableMapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, cast

import numpy as np

from testbed.conditions import SPEECH, Rooms, load, recordings
from testbed.synthetic import espeak
from testbed.tally import Tally
from voice_host import languages
from voice_host.audio.sound import RATE, Samples
from voice_host.decks.vocabulary import TableVocabulary
from voice_host.games.dicht.conductor.conductor import DichtBoard
from voice_host.games.dicht.rules.cards import CARDS
from voice_host.hearing.ear import Clip, Ear, Expect, Heard
from voice_host.hearing.engines import EarChoice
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

SETS = ("en-numbers", "en-spliced", "en-digits", "en-crowd", "en-other", "ko-sino", "ko-native")
PARTS = ("held-out", "tuning", "all")
_TUNING_SPEAKERS = ("george", "jackson")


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


class RememberingEar:
    """Keeps an ear's answers, so that thresholds can be tried without listening again."""

    def __init__(self, ear: Ear, answers: MutableMapping[str, Any]) -> None:
        self._ear, self._answers = ear, answers
        self.log: list[object] = []

    def hear(self, clip: Clip, expect: Expect) -> Heard:
        return cast(Heard, self._answer(clip, expect, lambda: self._ear.hear(clip, expect)))

    def weigh(self, clip: Clip, options: Mapping[str, Sequence[str]]) -> dict[str, float]:
        return dict(self._answer(clip, sorted(options.items()), lambda: self._ear.weigh(clip, options)))

    def _answer(self, clip: Clip, question: object, ask: Callable[[], Any]) -> Any:
        key = hashlib.sha256(clip.samples.tobytes() + repr(question).encode()).hexdigest()
        if key not in self._answers:
            self._answers[key] = ask()
        answer = self._answers[key]
        likely = isinstance(answer, dict) and {card: round(p, 3) for card, p in answer.items() if p > 0.005}
        self.log.append((answer.text, answer.sure) if likely is False else likely)
        return answer


def trials(name: str, speech: Path) -> Iterator[Trial]:
    if name.startswith("ko"):
        for card in CARDS[:-1]:
            text = wordings(card, "ko")[name == "ko-native"]
            yield Trial(text, card, card % 3 == 0, partial(espeak, text, "ko", 140))
        return
    folder = {"en-spliced": "en-numbers", "en-other": "en-crowd"}.get(name, name)
    for index, each in enumerate(recordings(speech / folder)):
        numbers = None if each.text == "tree" else parse_numbers(each.text, "en")
        said = numbers[0] if numbers else None
        spliced = each.path.name.startswith("spliced")
        if (
            each.text != "zero"
            and (said is None) == (name == "en-other")
            and spliced == (name == "en-spliced")
        ):
            tuning = {"en-numbers": index % 3 == 0, "en-digits": each.speaker in _TUNING_SPEAKERS}
            yield Trial(each.path.name, said, tuning.get(folder, index % 2 == 0), partial(load, each.path))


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
    add("--part", choices=PARTS, default=PARTS[0], help="thresholds were chosen on the tuning part")
    add("--speech", type=Path, default=SPEECH)
    add("--cache", type=Path, help="keep the recogniser's answers here; delete it when the hearing changes")
    add("--list", action="count", default=0, help="show the calls that were not right; twice, all")
    args = parser.parse_args()
    rooms, ears = Rooms(args.speech), {}
    print(
        "| Set | Condition | Right or asked again | Asked again | Wrong | Missed |\n|---|---|---|---|---|---|"
    )
    with ExitStack() as stack:
        answers = stack.enter_context(shelve.open(str(args.cache))) if args.cache else {}
        for name in args.sets:
            language = name[:2]
            if language not in ears:
                ears[language] = RememberingEar(
                    EarChoice(TableVocabulary(language), "whisper").open(), answers
                )
            for condition in args.conditions:
                ear, outcomes = ears[language], []
                for turn, trial in enumerate(trials(name, args.speech)):
                    if args.part in ("all", PARTS[trial.tuning]):
                        ear.log.clear()
                        sound = rooms.mix(trial.sound(), condition, turn)
                        outcomes.append(call(cast(Ear, ear), language, trial.card, sound, turn))
                        if args.list > (outcomes[-1] is (Outcome.RIGHT if trial.card else Outcome.MISSED)):
                            print(f"  {trial.name} {trial.card}: {outcomes[-1]} {ear.log}", flush=True)
                right, asked, wrong, missed = map(outcomes.count, Outcome)
                shares = (Tally(count, len(outcomes)) for count in (right + asked, asked))
                print(
                    "| {} | {} | {} | {} | {} | {} |".format(name, condition, *shares, wrong, missed),
                    flush=True,
                )


if __name__ == "__main__":
    main()
