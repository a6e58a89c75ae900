"""Phrases, cued guesses, bare nouns and stories, all on synthetic speech."""

import argparse
import random
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from pathlib import Path

import numpy as np

from testbed.conditions import SPEECH, Rooms
from testbed.listeners import Host, clips_in, open_listener
from testbed.synthetic import silence, speakers
from testbed.tally import Tally
from voice_host import languages
from voice_host.cards import Card
from voice_host.decks import shipped_deck
from voice_host.games.dream.intents import DreamIntent
from voice_host.games.dream.judge import Cued
from voice_host.hearing.ear import Clip, Expect, Heard
from voice_host.host.intents import with_commands
from voice_host.languages.phrases import Meaning
from voice_host.referee.rulings import Verdict

_SENTENCES = {
    "en": ("I dreamt that a {} was standing next to my {}", "then I lost the {} somewhere behind a big {}"),
    "ko": ("꿈에서 {} 옆에 있는 {} 하나를 봤어요", "그리고 {} 뒤에서 커다란 {} 그림이 나왔어요"),
}
_STORY_SENTENCES = 8
_AT_NIGHT = (
    DreamIntent.PASS,
    DreamIntent.NEXT_CARD,
    DreamIntent.RULE_BROKEN,
    DreamIntent.WAS_FINE,
    DreamIntent.WAS_GUESS,
)

Outcome = tuple[str, bool, str]
"""What was tried, whether it went well, and what was heard."""


class Trials:
    def __init__(self, host: Host, language: str, mix: Callable[[str], list[Clip]], seed: int) -> None:
        self._ear, self._judge, self._language, self._say = host.ear, host.judge, language, mix
        self._book = languages.load(language).phrases
        self._cards = iter(random.Random(seed).sample(shipped_deck(language), k=len(shipped_deck(language))))

    def _at_night(self, clip: Clip, card: Card) -> Heard:
        expect = with_commands(self._judge.expect(card), self._book)
        return self._ear.hear(clip, expect)

    def phrases(self) -> Iterator[Outcome]:
        for intent in (*_AT_NIGHT, DreamIntent.READY, DreamIntent.THE_END, DreamIntent.GO_ON):
            wording, card = self._book.phrases[intent][0], next(self._cards)
            expect = Expect(grave=(wording,)) if intent.use.grave else Expect(phrases=(wording,))
            heard = [
                self._at_night(clip, card) if intent in _AT_NIGHT else self._ear.hear(clip, expect)
                for clip in self._say(wording)
            ]
            acted = [each for each in heard if each.sure or not intent.use.grave]
            meant = any(self._book.menu([intent]).match(each.text) == Meaning(intent) for each in acted)
            yield "Phrase acted on", meant, f"{wording}: {heard}"

    def guess(self) -> Iterator[Outcome]:
        card, other = next(self._cards), next(self._cards)
        said = f"{self._book.phrases['guess'][0]} {card.word}"
        clips = self._say(said)
        heard = [self._at_night(clip, card) for clip in clips]
        cued = bool(heard) and isinstance(self._judge.read(card, heard[0]), Cued)
        yield "Cue heard before a guess", cued, f"{said}: {heard}"
        for against, name, verdict in (
            (card, "Cued guess accepted", Verdict.RIGHT),
            (other, "Cued guess refused for another card", Verdict.WRONG),
        ):
            guessed = (
                self._ear.hear_carefully(clips[-1], self._judge.expect_guess(against)) if clips else Heard("")
            )
            yield name, self._judge.guess(against, guessed).verdict is verdict, f"{said}: {guessed}"

    def noun(self) -> Iterator[Outcome]:
        card, other = next(self._cards), next(self._cards)
        clips = self._say(card.word)
        for name, call_on, against, verdict in (
            ("Bare noun accepted", self._judge.guess_in, card, Verdict.RIGHT),
            ("Bare noun called a foul", self._judge.hint_in, card, Verdict.FOUL),
            ("Bare noun legal for another card", self._judge.hint_in, other, Verdict.LEGAL),
        ):
            call, text = call_on(clips, against, self._ear)
            yield name, call.verdict is verdict, f"{card.word} for {against.word}: {text} {call.verdict}"

    def story(self) -> Iterator[Outcome]:
        told, untold = ([next(self._cards).word for _ in range(2 * _STORY_SENTENCES)] for _ in range(2))
        shapes = _SENTENCES[self._language]
        lines = [shapes[at % 2].format(*told[2 * at : 2 * at + 2]) for at in range(_STORY_SENTENCES)]
        story = self._ear.find_words([clip for line in lines for clip in self._say(line)], told + untold)
        for word in told:
            yield "Story word found", word in story.found, word
            yield (
                "Story word found or asked about",
                word in story.found | story.unsure,
                f"{word}: {story.text}",
            )
        for word in untold:
            yield "Untold word not found", word not in story.found, word
        ending = self._book.phrases["the_end"][0]
        for clip in self._say(f"{lines[0]} {ending}")[-1:]:
            heard = self._ear.hear(clip, Expect(grave=(ending,), endings=(ending,)))
            ended = heard.sure and self._book.before(heard.text, "the_end") is not None
            yield "Story closed in the same breath", ended, str(heard)


def measure(
    host: Host, language: str, condition: str, speech: Path, size: int, seed: int
) -> Iterator[Outcome]:
    _, voices = speakers(language)
    rooms, turns = Rooms(speech), count(seed)
    times_said: Counter[str] = Counter()

    def say(text: str) -> list[Clip]:
        turn = next(turns)
        times_said[text] += 1
        voice = voices[(zlib.crc32(text.encode()) + times_said[text]) % len(voices)]
        spoken = np.concatenate([silence(0.1), voice(text), silence(0.2)])
        return clips_in(rooms.mix(spoken, condition, turn))

    trials = Trials(host, language, say, seed)
    steps: Sequence[Callable[[], Iterator[Outcome]]] = (
        *[trials.phrases] * 3,
        *[trials.guess, trials.noun] * size,
        trials.story,
    )
    for step in steps:
        yield from step()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--speech", type=Path, default=SPEECH, help="a folder with `rooms` and `noise`")
    parser.add_argument("--runs", nargs="+", default=["en:whisper", "ko:whisper", "ko:vosk"])
    parser.add_argument("--conditions", nargs="+", default=["clean", "kitchen"])
    parser.add_argument("--size", type=int, default=20, help="guesses, and nouns, in each run")
    parser.add_argument("--seed", type=int, default=1, help="thresholds were chosen on 0")
    parser.add_argument("--misses", action="store_true")
    given = parser.parse_args()
    for language, engine in (run.split(":") for run in given.runs):
        host = open_listener(language, engine)
        assert isinstance(host, Host)
        for condition in given.conditions:
            tallies: dict[str, Tally] = defaultdict(Tally)
            for name, good, heard in measure(host, language, condition, given.speech, given.size, given.seed):
                tallies[name].add(good)
                if given.misses and not good:
                    print(f"  missed: {name}: {heard[:160]}")
            print(f"\n{language}, {engine}, {condition}, synthetic ({speakers(language)[0]})")
            print("\n".join(f"  {name}: {tally}" for name, tally in tallies.items()), flush=True)


if __name__ == "__main__":
    main()
