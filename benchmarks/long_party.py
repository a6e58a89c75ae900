"""Plays hours of When I Dream from real voices in a noisy room, and watches memory and the time of verdicts.

It is one party, with one host, journal, segmenter and recogniser's process, on the recording's own clock.
Guests take the seats of past dreamers, so it never ends. Hints, guesses and stories are recorded words. The
game's phrases have no recordings, so they are key presses. Linux only: it reads /proc.
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from testbed.conditions import SPEECH, Rooms, load, recordings, trimmed
from testbed.evening import PLAYERS, SECONDS_A_WORD, Evening
from voice_host.audio.sound import RATE, Samples
from voice_host.cards import Card
from voice_host.decks import with_shipped_lists
from voice_host.decks.vocabulary import TableVocabulary
from voice_host.games.dream.intents import DreamIntent
from voice_host.games.dream.rules.state import Phase, Place
from voice_host.hearing.ear import Ear
from voice_host.hearing.ear_process import EarProcess
from voice_host.hearing.engines import EarChoice
from voice_host.hearing.hearing import Hearing
from voice_host.host.intents import Action
from voice_host.journal.journal import Journal
from voice_host.models.progress import silent
from voice_host.running.replay import Replay

T = TypeVar("T")

_SETTLED = 600.0
_BETWEEN_NIGHTS = 15.0
_NOISE_BELOW_DB = 15
_LEVEL = 0.05


@dataclass(frozen=True)
class _Verdict:
    at: float
    slow: bool
    seconds: float
    # The processor's time depends far less on what else the computer is doing.
    processor_seconds: float


def _processes() -> list[Path]:
    """This one, and the recogniser's."""
    own = Path("/proc", str(os.getpid()))
    pids = [pid for file in own.glob("task/*/children") for pid in file.read_text().split()]
    return [own, *(Path("/proc", pid) for pid in pids)]


def _megabytes() -> list[float]:
    page = os.sysconf("SC_PAGE_SIZE")
    return [int((process / "statm").read_text().split()[1]) * page / 1e6 for process in _processes()]


def _clocks() -> NDArray[np.float64]:
    """The real one, and the processor's time in both processes."""
    fields = [(process / "stat").read_text().rpartition(")")[2].split() for process in _processes()]
    ticks = sum(int(each[11]) + int(each[12]) for each in fields)
    return np.array([time.perf_counter(), ticks / os.sysconf("SC_CLK_TCK")])


class _TimedHearing(Hearing):
    """From a finished clip to the verdict on it being saved and announced."""

    def __init__(self, ear: Ear) -> None:
        super().__init__(ear)
        self.verdicts: list[_Verdict] = []
        self.now = 0.0
        self._working = np.zeros(2)

    def quickly(self, work: Callable[[Ear], T], then: Callable[[T | None], None]) -> None:
        self._timed(work, then, slow=False)

    def slowly(self, work: Callable[[Ear], T], then: Callable[[T | None], None]) -> None:
        self._timed(work, then, slow=True)

    def _timed(self, work: Callable[[Ear], T], then: Callable[[T | None], None], slow: bool) -> None:
        assert self._ear
        began = _clocks()
        result = work(self._ear)
        spent = _clocks() - began
        self._working += spent

        def finish() -> None:
            # Work that `then` starts, such as judging a guess, is a verdict of its own.
            began = _clocks() - self._working
            then(result)
            self.verdicts.append(_Verdict(self.now, slow, *(spent + _clocks() - self._working - began)))

        self.inbox.post(finish)


class _Players:
    """Makes the room's sound a few seconds at a time, from what the game is waiting for."""

    def __init__(self, speech: Path, words: str, hearing: _TimedHearing) -> None:
        self._files = {each.text: each.path for each in recordings(speech / words)}
        self._noise = Rooms(speech).noise(60 * RATE, 0)
        self._noise *= _LEVEL * 10 ** (-_NOISE_BELOW_DB / 20) / self._noise.std()
        self._hearing = hearing
        self._given = 0
        self.journal = Journal.create()
        deck = with_shipped_lists(map(Card, self._files), "en")
        self.evening = Evening("dream", PLAYERS, self.journal, hearing=hearing, wordlist=deck)
        self.memory: list[tuple[float, list[float]]] = []

    def sound(self, seconds: float) -> Iterator[Samples]:
        while self._given < seconds * RATE:
            for block in self._next():
                self._hearing.now = self._given / RATE
                yield block + self._noise.take(range(self._given, self._given + len(block)), mode="wrap")
                self._given += len(block)
                self.memory.append((self._given / RATE, _megabytes()))

    def _next(self) -> Iterator[Samples]:
        seen, chance = self.evening.view(), self.evening.chance
        other = chance.choice(list(self._files))
        match seen.phase:
            case Phase.DUSK:
                print(f"Minute {self._given / RATE / 60:.0f}: {sum(_megabytes()):.0f} MB", file=sys.stderr)
                self.evening.seat_a_guest()
                yield _quiet(_BETWEEN_NIGHTS)
                yield self._press(DreamIntent.READY)
            case Phase.NIGHT if chance.random() < 0.15:
                yield self._press(DreamIntent.GUESS)
                yield self._say(chance.choice([seen.word, seen.word, other]))
            case Phase.NIGHT:
                yield self._say(seen.word if chance.random() < 0.02 else other)
            case Phase.LAST_GUESS:
                yield self._press(DreamIntent.NEXT_CARD)
            case Phase.STORY:
                guessed = [card.word for card in seen.cards if card.place is Place.YELLOW]
                yield self._say(other, *guessed)
                yield self._press(DreamIntent.THE_END)
            case _:
                yield _quiet(_BETWEEN_NIGHTS / 3)
                yield self._press(DreamIntent.GO_ON)

    def _press(self, intent: DreamIntent) -> Samples:
        self.evening.host.submit(Action(intent))
        return _quiet(0.3)

    def _say(self, *words: str) -> Samples:
        said = np.concatenate([trimmed(load(self._files[word])) for word in words])
        said *= _LEVEL / said.std()
        return np.concatenate([said, _quiet(max(1.0, SECONDS_A_WORD - len(said) / RATE))])


def _quiet(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def _report(players: _Players, verdicts: list[_Verdict], seconds: float) -> None:
    diary = players.evening.view().diary
    piles = Counter(str(card.place) for night in diary for card in night.cards)
    print(f"{len(diary)} nights, {len(players.journal.entries)} entries, cards: {dict(piles)}")
    print("minute  resident MB: host + recogniser, the median over the minute before")
    settled, marks = None, [*np.arange(min(_SETTLED, seconds / 2), seconds, 2 * _SETTLED), seconds]
    for mark in marks:
        each = np.median([sizes for at, sizes in players.memory if mark - 60 < at <= mark], axis=0)
        settled = settled or each.sum()
        parts = " + ".join(f"{size:.1f}" for size in each)
        print(f"{mark / 60:6.0f}  {parts} = {each.sum():.1f}  {each.sum() / settled - 1:+.1%}")
    span = seconds / 6
    for slow, name in ((False, "hints"), (True, "guesses and stories")):
        print(f"{name}: minutes, count, median ms, 95th percentile ms, mean processor ms")
        for start in np.arange(6) * span:
            if own := [each for each in verdicts if each.slow == slow and start <= each.at < start + span]:
                median, worst = np.percentile([each.seconds for each in own], (50, 95)) * 1000
                processor = statistics.mean(each.processor_seconds for each in own) * 1000
                minutes = f"{start / 60:.0f}-{(start + span) / 60:.0f}"
                print(f"{minutes:>9} {len(own):5} {median:6.0f} {worst:6.0f} {processor:6.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=180)
    parser.add_argument("--speech", type=Path, default=SPEECH, help="holds `noise`, `rooms` and the words")
    parser.add_argument("--words", default="en-words", help="a folder of English words, with a manifest")
    parser.add_argument("--light", action="store_true", help="use the smaller Whispers")
    args = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as home,
        closing(
            EarProcess(
                EarChoice(TableVocabulary("en"), "whisper", light=args.light, live=True), print, silent
            )
        ) as ear,
    ):
        ear.wait_until_started()
        os.environ["VOICE_HOST_HOME"] = home
        hearing = _TimedHearing(ear)
        players = _Players(args.speech, args.words, hearing)
        with closing(players.journal):
            Replay(players.evening.host).play_recording(players.sound(60 * args.minutes))
        _report(players, hearing.verdicts, 60 * args.minutes)


if __name__ == "__main__":
    main()
