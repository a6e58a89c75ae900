"""Telling a guess by its shape, as in "is it a tiger?" or "호랑이인가?". The card plays no part in this.

Each few words in turn are taken to be the guess, and a matcher says whether the words around them put one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from math import sqrt

from voice_host import languages
from voice_host.languages.interpreter import MOST_CHARACTERS, QUESTION, clauses_of
from voice_host.languages.matcher import matcher_at
from voice_host.languages.phrases import words_of
from voice_host.referee.referee import Referee

FITTED = "shapes.npz"
# In a frame, these stand for the guess: a thing, or a word that the dictionary lacks.
_THING, _UNKNOWN = "*", "%"
_LONGEST_SENTENCE = 16
_LONGEST_GUESS = 4
# Chosen on fresh wordings, and on the talk of `benchmarks.table_talk`.
_SURE, _PERHAPS = 0.45, 0.2
# 종이야 may be 종이 or 종, so a reading this near the best one counts too.
_NEARLY = 0.5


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
    sure: bool


def cuts(text: str, language: str) -> Iterator[Cut]:
    """Every way to part a sentence into a thing and some frame around it."""
    book, referee = languages.load(language).phrases, Referee(language)
    words = words_of(text)
    closing = [QUESTION] if text.rstrip().endswith(("?", "？")) else []
    for end, last in enumerate(words if len(words) <= _LONGEST_SENTENCE else ()):
        # "I think it's a present for Ann" goes on to other things, which a guess does not.
        later = (
            word for word in words[end + 1 :] if word != last and word not in book.phrases["closing_words"]
        )
        if any(referee.is_thing(word) and word not in book.phrases["little_words"] for word in later):
            continue
        # Korean writes its endings on, but 송곳니 is a word and no question about a 송곳.
        has_ending = book.joins_words and not (len(last) > 2 and referee.is_thing(last))
        for size in range(1 if has_ending else len(last), len(last) + 1):
            head, ending = last[:size], last[size:]
            thing = referee.is_thing(head)
            if (
                head in book.phrases["little_words"]
                or thing is False
                or (size < 2 and (head.isascii() or (ending and not thing)))
            ):
                continue
            rest = [(_THING if thing else _UNKNOWN) + ending, *words[end + 1 :], *closing]
            for start in _starts(words, end, language):
                if start or len(rest) > 1 or ending:
                    yield Cut(" ".join([*words[start:end], head]), " ".join([*words[:start], *rest]))


def _starts(words: Sequence[str], end: int, language: str) -> Iterator[int]:
    """Where a guess that ends at that word may begin, as "ice cream" begins before its cream."""
    book = languages.load(language).phrases
    yield end
    for start in reversed(range(max(0, end + 1 - _LONGEST_GUESS), end)):
        word = words[start]
        if word in book.phrases["inner_words"]:
            continue
        if word in book.phrases["little_words"] or not book.content(word):
            return
        yield start


@lru_cache(maxsize=64)
def shape_of(text: str, language: str) -> Shaped | None:
    """None unless the sentence may put a guess or mark a hint. Its end counts most, after thinking aloud."""
    if len(text) > MOST_CHARACTERS:
        return None
    last = clauses_of(text)[-1:]
    parts = dict.fromkeys([text, *(clause for clause in last if len(words_of(clause)) > 1)])
    chance, shape, words = max(_likeliest(part, language) for part in parts)
    return Shaped(shape, words, chance >= _SURE) if chance >= _PERHAPS else None


def _likeliest(text: str, language: str) -> tuple[float, Shape, tuple[str, ...]]:
    matcher = matcher_at(languages.wordings_folder(language, "dream") / FITTED)
    found: list[tuple[float, Shape, str]] = []
    for cut in cuts(text, language):
        odds = matcher.odds(cut.frame)
        found += [(odds[shape] / sum(odds.values()), shape, cut.word) for shape in (Shape.GUESS, Shape.HINT)]
    chance, shape, _ = max(found, default=(0.0, Shape.OTHER, ""))
    near = [
        word for each, kind, word in sorted(found, reverse=True) if kind is shape and each > _NEARLY * chance
    ]
    # 호랑이지 is 호랑이 and 지, though 호랑 and 이지 fit better.
    longer = [f"{word}이" for word in near if f"{word}이" in text and Referee(language).is_thing(f"{word}이")]
    if shape is Shape.GUESS and found:
        # The frame says how it was put, and the sentence as a whole whether it is everyday talk after all.
        chance = sqrt(chance * languages.load(language).interpreter("dream").chances(text)["guessing"])
    return chance, shape, tuple(dict.fromkeys([*longer, *near]))
