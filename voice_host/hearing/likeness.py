"""Where in a rough transcript an expected wording may be hiding."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz import fuzz

from voice_host.hearing.readings import Line
from voice_host.languages.text import normalise

# A word, or one syllable of Hangul, where particles and cues are written on to their neighbours.
_PIECE = re.compile(r"[가-힣]|[^\W가-힣]+(?:['’][^\W가-힣]+)?")
_SPARE_PIECES = 2


@dataclass(frozen=True)
class Span:
    """A transcript with a piece cut out."""

    before: str
    written: str
    after: str
    likeness: float

    def holding(self, wording: str) -> Line:
        return Line(wording, self.written, self.before, self.after)


@lru_cache(maxsize=4096)
def letters(text: str) -> str:
    """Without spacing or punctuation, and with Hangul taken apart into its sounds."""
    return unicodedata.normalize("NFD", normalise(text).replace(" ", ""))


def likeness(one: str, other: str) -> float:
    """From 0 to 1."""
    return fuzz.ratio(letters(one), letters(other)) / 100


def spans(text: str, wording: str) -> list[Span]:
    """Each piece of the text that the wording could replace, the most alike first."""
    pieces = list(_PIECE.finditer(text))
    longest = len(_PIECE.findall(wording)) + _SPARE_PIECES
    found = [
        Span(text[: first.start()], written, text[last.end() :], likeness(written, wording))
        for at, first in enumerate(pieces)
        for last in pieces[at : at + longest]
        for written in [text[first.start() : last.end()]]
    ]
    return sorted(found, key=lambda span: -span.likeness)


def opening(text: str, wording: str) -> Span | None:
    """The most alike of the pieces that open the text and leave something after them."""
    return next(
        (span for span in spans(text, wording) if not letters(span.before) and letters(span.after)), None
    )


def closing(text: str, wording: str) -> Span | None:
    return next(
        (span for span in spans(text, wording) if letters(span.before) and not letters(span.after)), None
    )
