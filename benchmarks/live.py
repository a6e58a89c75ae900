"""The host at a virtual table, on the real clock: `python -m benchmarks.live [pace] [waiting]`. Linux only.

Delays are read off one recording of the room, which holds both the players and the host: from the last loud
sample of a word to the first of the host's answer. Words are people's; the cues and "ready" are synthetic.
"""

import argparse
import random
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.processes import cpu_seconds, peak_megabytes
from testbed.conditions import SPEECH, Recording, load, recordings, trimmed
from testbed.listeners import clips_in
from testbed.live_table import FINISHED, LiveTable, live_table, spoken
from testbed.synthetic import silence
from testbed.virtual_room import Tape
from voice_host import languages
from voice_host.audio.sound import RATE, Samples
from voice_host.host.setup import clash

_SETTINGS = """
screen: {this_machine_only: true}
voice: {engine: pyttsx3}
dream: {night_seconds: off, turn_seconds: off}
"""
_FOLDERS = {"en": "en-words", "ko": "ko-talks"}
_DREAMERS = {"en": "en-talkers", "ko": "ko-digits"}
_INTRODUCTION_SECONDS = 10
_HURRIED_HINTS = 30
_AUDIBLE = 0.02
_LONGEST_DELAY = 3.0
_LIGHT = ("auto", "true", "false")


@dataclass
class Night:
    table: LiveTable
    air: Tape
    cards: Sequence[tuple[str, Samples]]

    @property
    def played(self) -> int:
        return sum(entry["text"] == "next word" for entry in self.table.entries("sound"))

    @property
    def showing(self) -> Samples:
        return self.cards[self.played][1]

    def delay_after(self, speech: Samples) -> float | None:
        """None if the host does not move on: it misheard, or kept a doubt for dawn."""
        played, began = self.played, time.monotonic()
        self.table.say(speech, pause=0)
        deadline = time.monotonic() + _LONGEST_DELAY
        while self.played == played:
            if time.monotonic() > deadline:
                return None
            time.sleep(0.1)
        time.sleep(0.5)
        room = self.air.last(time.monotonic() - began + 0.5)
        size = 1 << (2 * len(room)).bit_length()
        likeness = np.fft.irfft(np.fft.rfft(room, size) * np.fft.rfft(speech, size).conj())
        end = int(np.argmax(likeness[: len(room)])) + len(speech)
        answer = np.flatnonzero(np.abs(room[end + RATE // 50 :]) > _AUDIBLE)
        return float(answer[0]) / RATE + 0.02 if len(answer) else None


def summary(delays: Sequence[float | None]) -> str:
    answered = [delay for delay in delays if delay is not None]
    median, late = np.percentile(answered or [np.nan], [50, 95])
    return f"median {median:.2f} s, 95th percentile {late:.2f} s ({len(answered)} of {len(delays)} answered)"


def word_in(path: Path, language: str) -> Samples:
    """Noise follows the word in the Korean recordings, so they are cut where the voice ends."""
    samples = load(path)
    clips = clips_in(samples) if language == "ko" else []
    return trimmed(samples[: round(clips[-1].end * RATE)] if clips else samples)


def introduce(folder: Path, name: str, speech: Sequence[Samples]) -> None:
    joined = np.concatenate([np.pad(each, (0, RATE // 10)) for each in speech])
    folder.mkdir(exist_ok=True)
    soundfile.write(folder / f"{name}.wav", joined[: _INTRODUCTION_SECONDS * RATE], RATE)


def seat(folder: Path, args: argparse.Namespace, hints: Sequence[Samples]) -> list[Samples]:
    """Writes the four players' introductions. Returns other words in the dreamer's voice."""
    voices: dict[str, list[Recording]] = {}
    for each in recordings(args.speech / _DREAMERS[args.lang]):
        voices.setdefault(each.speaker, []).append(each)
    dreamer, *others = list(voices.values())[:3]
    phrases = languages.load(args.lang).phrases
    guesses = [each for each in dreamer if " " not in each.text and phrases.content(each.text)][::2]
    for name, recorded in zip(
        "ACD", ([each for each in dreamer if each not in guesses], *others), strict=True
    ):
        introduce(folder, name, [trimmed(load(each.path)) for each in recorded])
    introduce(folder, "B", hints)
    return [word_in(each.path, args.lang) for each in guesses]


def pace(folder: Path, args: argparse.Namespace) -> None:
    phrases = languages.load(args.lang).phrases
    found = {each.text: each.path for each in recordings(args.speech / _FOLDERS[args.lang])}
    words = [
        (text, word_in(path, args.lang))
        for text, path in found.items()
        if " " not in text and not clash(phrases, text)
    ]
    random.Random(1).shuffle(words)
    cards = words[: 3 * args.count + _HURRIED_HINTS // 3]
    hints = [samples for _, samples in words[len(cards) :] if len(samples) < RATE]
    (folder / "words.txt").write_text("\n".join(text for text, _ in cards), encoding="utf-8")
    bare = cycle(seat(folder / "voices", args, [samples for _, samples in words[::-1]]))
    cue = np.concatenate([trimmed(spoken(phrases.phrases["guess"][0], args.lang)) / 2, silence(0.08)])
    game = ["play", "dream", "--players", "A,B,C,D", "--lang", args.lang, "--engine", args.engine]
    game += ["--wordlist", folder / "words.txt", "--in-order", "--voices", folder / "voices"]
    game += ["--vosk-model", args.vosk] if args.vosk else []
    settings = f"{_SETTINGS}light: {args.light}\n"
    with live_table(folder, *game, settings=settings) as table, table.room.recording("air") as air:
        while np.abs(table.tape.last(0.3)).max(initial=0) < _AUDIBLE:
            time.sleep(0.01)
        print(f"first spoken prompt: {time.monotonic() - table.started:.2f} s after the command was started")
        table.quiet(2 * FINISHED)
        ready = spoken(phrases.phrases["ready"][1], args.lang)
        table.say(ready)
        if not table.heard("nightfall", within=_LONGEST_DELAY):
            # Vosk is seldom sure of eSpeak's voice, and the host asks again.
            table.answer(None, ready, "nightfall", FINISHED)
        table.quiet(FINISHED)
        night, guesses, cued, fouls, hurried = Night(table, air, cards), [], [], [], []
        for turn in range(args.count):
            table.say(hints[turn % len(hints)], pause=0.5)
            guesses.append(night.delay_after(next(bare)))
            # Any sooner, and the speaker could not have read the card.
            time.sleep(0.6)
            fouls.append(night.delay_after(night.showing))
            table.quiet(1)
            if turn % 2:
                cued.append(night.delay_after(np.concatenate([cue, night.showing])))
        print(f"chime after a bare word: {summary(guesses)}\nchime after a cue: {summary(cued)}")
        print(f"foul call: {summary(fouls)}")
        for turn in range(_HURRIED_HINTS):
            due = time.monotonic() + 1
            table.say(hints[turn % len(hints)], pause=0)
            time.sleep(max(0.0, due - time.monotonic()))
            if turn % 5 == 4:
                hurried.append(night.delay_after(next(bare)))
        print(f"chime at a hint a second: {summary(hurried)}")
        print(f"peak memory, all processes: {peak_megabytes(table.process.pid):.0f} MB")


def waiting(folder: Path, args: argparse.Namespace) -> None:
    with live_table(folder, "kitchen", "--lang", args.lang, settings=_SETTINGS) as table:
        time.sleep(20)
        before, began = cpu_seconds(table.process.pid), time.monotonic()
        time.sleep(60)
        share = (cpu_seconds(table.process.pid) - before) / (time.monotonic() - began)
        print(f"waiting in a quiet room, all processes: {share:.1%} of one core")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=("pace", "waiting"), default="pace")
    parser.add_argument("--lang", choices=_FOLDERS, default="en")
    parser.add_argument("--engine", choices=("auto", "whisper", "vosk"), default="auto")
    parser.add_argument("--light", choices=_LIGHT, default="auto", help="the setting of that name")
    parser.add_argument("--vosk", type=Path, help="a Vosk model's folder")
    parser.add_argument("--speech", type=Path, default=SPEECH, help="a folder of recordings")
    parser.add_argument("--count", type=int, default=20, help="how many guesses, and how many fouls")
    parser.add_argument("--keep", type=Path, help="a new folder for the transcript and the screen")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = args.keep or Path(temporary)
        folder.mkdir(parents=True, exist_ok=True)
        (pace if args.part == "pace" else waiting)(folder, args)


if __name__ == "__main__":
    main()
