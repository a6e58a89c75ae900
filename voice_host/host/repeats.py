"""Taking a half-heard phrase when it is said again, so that a hard voice is never stuck at a question."""

from dataclasses import replace

from voice_host.hearing.ear import Clip, Expect, Heard

# Time for the host to ask again, and for the answer.
_LONGEST_GAP = 20.0


class Repeats:
    def __init__(self) -> None:
        self._text = ""
        self._ended = float("-inf")

    def confirm(self, clip: Clip, heard: Heard, expect: Expect) -> Heard:
        """A phrase that ends or undoes something must still be heard clearly."""
        if not heard.text:
            return heard
        again = heard.text == self._text and clip.start - self._ended <= _LONGEST_GAP
        self._text, self._ended = heard.text, clip.end
        return replace(heard, sure=True) if again and heard.text in expect.phrases else heard
