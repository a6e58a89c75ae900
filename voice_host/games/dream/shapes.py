"""Telling a guess by its shape, as in "is it a tiger?" or "호랑이인가?". The card plays no part in this.

Each few words in turn are taken to be the guess, and a matcher says whether the words around them put one.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from voice_host import languages
from voice_host.languages.interpreter import QUESTION
from voice_host.languages.matcher import matcher_at
from voice_host.languages.phrases import words_of
from voice_host.referee.referee import Referee

FITTED = "shapes.npz"
# In a frame, these stand for the guess: a thing, a word that the dictionary lacks, or any other word.
_SIGNS = {True: "*", None: "%", False: "&"}
_LONGEST_SENTENCE = 16
_LONGEST_GUESS = 4
# Chosen with `python -m scripts.fit_wordings --check`.
_SURE = 0.5
# 종이야 may be 종이 or 종, so a reading this near the best one counts too.
_NEARLY = 0.6


class Shape(StrEnum):
    GUESS = "guess"
    # "My hint is stripes".
    HINT = "hint"
    OTHER = "other"


@dataclass(frozen=True)
class Cut:
    word: str
    # The sentence, with a sign in the word's place.
    frame: str


@dataclass(frozen=True)
class Shaped:
    shape: Shape
    # The likeliest first.
    words: tuple[str, ...]
    chance: float


def cuts(text: str, language: str) -> Iterator[Cut]:
    """Every way to part a sentence into a word and some frame around it."""
    book, referee = languages.load(language).phrases, Referee(language)
    words = words_of(text)
    little, inner = book.phrases["little_words"], book.phrases["inner_words"]
    closing = [QUESTION] if text.rstrip().endswith(("?", "？")) else []
    for start in range(len(words) if len(words) <= _LONGEST_SENTENCE else 0):
        for end in range(start, min(start + _LONGEST_GUESS, len(words))):
            first, last = words[start:end], words[end]
            if first and (first[0] in little or not book.content(first[0])):
                break
            if first and first[-1] not in inner and not referee.is_thing(first[-1]) and book.joins_words:
                break
            if any(word in little and word not in inner for word in first):
                break
            for size in range(1 if book.joins_words else len(last), len(last) + 1):
                head, ending = last[:size], last[size:]
                around = [*words[:start], _SIGNS[referee.is_thing(head)] + ending, *words[end + 1 :]]
                if head not in little and (ending or len(around) > 1):
                    yield Cut(" ".join([*first, head]), " ".join([*around, *closing]))


@lru_cache(maxsize=64)
def shape_of(text: str, language: str) -> Shaped | None:
    """None unless the sentence surely puts a guess or marks a hint."""
    matcher = matcher_at(languages.wordings_folder(language, "dream") / FITTED)
    found: list[tuple[float, Shape, str]] = []
    for cut in cuts(text, language):
        odds = matcher.odds(cut.frame)
        found += [(odds[shape] / sum(odds.values()), shape, cut.word) for shape in (Shape.GUESS, Shape.HINT)]
    chance, shape, _ = max(found, default=(0.0, Shape.OTHER, ""))
    if chance < _SURE:
        return None
    near = (word for each, kind, word in sorted(found, reverse=True) if kind is shape and each > _NEARLY * chance)
    return Shaped(shape, tuple(dict.fromkeys(near)), chance)
