"""An ear that checks what the host expects against the sound."""

from collections.abc import Mapping, Sequence
from math import exp

from voice_host.hearing.ear import Clip, Expect, Heard, HeardStory
from voice_host.hearing.vosk import Vosk
from voice_host.hearing.whisper import Whisper
from voice_host.referee import Referee
from voice_host.referee.text import normalise


class Verifier:
    def __init__(self, name: str, recogniser: Whisper | Vosk, referee: Referee) -> None:
        self.name, self._recogniser, self._referee = name, recogniser, referee

    def follow(self, so_far: Clip) -> None:
        pass

    def hear(self, clip: Clip, expect: Expect) -> Heard:
        listening = self._recogniser.listen(clip.samples)
        text = normalise(listening.text)
        if any(text.startswith(normalise(cue)) for cue in expect.cues) or len(text.split()) > 2:
            return Heard(text)
        for wording in (*([expect.card.word] if expect.card else []), *expect.phrases[:2], *expect.cues[:1]):
            if (margin := listening.margin(wording)) > -3:
                return Heard(wording, sure=margin > -1.5)
        return Heard(text)

    def hear_guess(self, clip: Clip, expect: Expect) -> Heard:
        listening = self._recogniser.listen(clip.samples)
        text = normalise(listening.text)
        cue = next((cue for cue in expect.cues if text.startswith(normalise(cue) + " ")), "")
        if expect.card and listening.margin(f"{cue} {expect.card.word}".strip()) > -4:
            return Heard(expect.card.word)
        return Heard(text.removeprefix(normalise(cue)).strip())

    def hear_story(self, clips: Sequence[Clip], words: Sequence[str]) -> HeardStory:
        text = " ".join(self._recogniser.listen(clip.samples).text for clip in clips)
        return HeardStory(text, self._referee.recalled(text, words))

    def weigh(self, clip: Clip, options: Mapping[str, Sequence[str]]) -> dict[str, float]:
        listening = self._recogniser.listen(clip.samples)
        odds = {name: exp(max(map(listening.margin, wordings))) for name, wordings in options.items()}
        return {name: each / (sum(odds.values()) + exp(-5)) for name, each in odds.items()}

    def knows(self, word: str) -> bool:
        return self._recogniser.knows(word)
