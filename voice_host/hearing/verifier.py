"""An ear that checks what the host expects against the sound, rather than trusting a transcript.

A quick recogniser hears everything, and settles what is plain. A careful one, if there is one, joins it
to hear the rest again, and for the slow work.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from voice_host.hearing import careful_pass, choices, quick_pass, word_search
from voice_host.hearing.ear import Clip, Expect, Heard, Vocabulary, WordsFound
from voice_host.hearing.evidence import SURE, Evidence
from voice_host.hearing.readings import Recogniser


class Verifier:
    def __init__(self, name: str, recognisers: Sequence[Recogniser], vocabulary: Vocabulary) -> None:
        self.name = name
        # The quick one first. The careful one may be added later, from another thread.
        self.recognisers = tuple(recognisers)
        self._vocabulary = vocabulary

    def follow(self, so_far: Clip, paused: bool = False) -> None:
        quick = self.recognisers[0]
        (quick.read if paused else quick.follow)(so_far)

    def hear(self, clip: Clip, expect: Expect) -> Heard:
        recognisers = self.recognisers
        rough = Evidence.of(clip, recognisers[:1], self._vocabulary)
        heard = quick_pass.hear(rough, expect, last=len(recognisers) == 1)
        heard = heard or quick_pass.hear(self._in_full(clip), expect, last=True)
        assert heard
        return replace(heard, noisy=bool(heard.text) and rough.noisy)

    def hear_carefully(self, clip: Clip, expect: Expect) -> Heard:
        evidence = self._in_full(clip)
        return replace(careful_pass.hear(evidence, expect), noisy=evidence.noisy)

    def find_words(self, clips: Sequence[Clip], words: Sequence[str]) -> WordsFound:
        return word_search.find_words(self.recognisers, clips, words, self._vocabulary)

    def weigh(self, clip: Clip, options: Mapping[str, Sequence[str]]) -> dict[str, float]:
        chances = choices.weigh(Evidence.of(clip, self.recognisers[:1], self._vocabulary), options)
        return (
            chances
            if max(chances.values(), default=1) >= SURE
            else choices.weigh(self._in_full(clip), options)
        )

    def knows(self, word: str) -> bool:
        return self.recognisers[-1].knows(word)

    def _in_full(self, clip: Clip) -> Evidence:
        return Evidence.of(clip, self.recognisers, self._vocabulary)
