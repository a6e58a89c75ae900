"""Mending a phrase that the voice detector cut in two, as it may at the silent middle of "next card"."""

from dataclasses import replace

from voice_host.hearing.ear import Clip, Expect, Heard
from voice_host.languages.phrases import squash

_LONGEST_GAP = 0.6


class Halves:
    def __init__(self) -> None:
        self._first = Heard("")
        self._ended = float("-inf")

    def join(self, clip: Clip, heard: Heard, expect: Expect) -> Heard:
        """The phrase that this clip and the one before make, or else what was heard."""
        first, gap = self._first, clip.start - self._ended
        self._first, self._ended = heard, clip.end
        if gap > _LONGEST_GAP or not (squash(first.text) and squash(heard.text)):
            return heard
        phrases = {squash(phrase): phrase for phrase in (*expect.phrases, *expect.grave, *expect.cues)}
        whole = phrases.get(squash(f"{first.text} {heard.text}"))
        # A first half that is a phrase itself has been acted on.
        if not whole or squash(first.text) in phrases:
            return heard
        return replace(heard, text=whole, sure=first.sure or heard.sure)
