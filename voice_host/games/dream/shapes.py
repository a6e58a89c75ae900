"""Telling a guess by its shape, as in "is it a tiger?" or "호랑이인가?". The card plays no part in this.

Each few words in turn are taken to be the guess, and a matcher says whether the words around them put one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import dropwhile
from math import sqrt

from voice_host import languages
from voice_host.languages.interpreter import MOST_CHARACTERS, QUESTION, clauses_of
from voice_host.languages.matcher import matcher_at
from voice_host.languages.phrases import words_of
from voice_host.referee.referee import Referee

FITTED = "shapes.npz"
# In a frame, these stand for the guess: a thing, or a word that the dictionary lacks.
_THING, _UNKNOWN = "*", "%"
# It comes before them if the guess has several words.
_MORE_WORDS = "+"
_LONGEST_SENTENCE = 16
_LONGEST_GUESS = 4
# Chosen on fresh wordings, and on the talk of `benchmarks.table_talk`.
_BEYOND_DOUBT, _PLAIN, _SURE, _PERHAPS = 0.9, 0.75, 0.5, 0.2
# Any noun makes a sentence look like one of these, so they count only half against a guess.
_ABOUT_THINGS = ("talk", "hint", "story", "off_topic")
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
    # Sure enough even if the words were only half heard.
    plain: bool


def cuts(text: str, language: str) -> Iterator[Cut]:
    """Every way to part a sentence into a thing and some frame around it."""
    book, referee = languages.load(language).phrases, Referee(language)
    words = words_of(text)
    closing = [QUESTION] if text.rstrip().endswith(("?", "？")) else []
    harmless = {*book.phrases["closing_words"], *book.phrases["little_words"]}
    for end, last in enumerate(words if len(words) <= _LONGEST_SENTENCE else ()):
        # "I think it's a present for Ann" goes on to other things, which a guess does not.
        later = map(referee.is_thing, set(words[end + 1 :]) - harmless - {last})
        if any(thing or (thing is None and not book.joins_words) for thing in later):
            continue
        for head, ending, sign in _heads(last, language):
            rest = [sign + ending, *words[end + 1 :], *closing]
            for start in _starts(words, end, language):
                if start or len(rest) > 1 or ending:
                    frame = [*words[:start], *[_MORE_WORDS] * (start < end), *rest]
                    yield Cut(" ".join([*words[start:end], head]), " ".join(frame))


def _heads(word: str, language: str) -> Iterator[tuple[str, str, str]]:
    """The things that a word may be, each with the ending that it leaves and its sign."""
    book, referee = languages.load(language).phrases, Referee(language)
    # Korean writes its endings on, but 송곳니 is a word and no question about a 송곳.
    has_ending = book.joins_words and not (len(word) > 2 and referee.is_thing(word))
    for size in range(1 if has_ending else len(word), len(word) + 1):
        head, ending = word[:size], word[size:]
        thing = referee.is_thing(head)
        too_short = size == 1 and (head.isascii() or (ending and not thing))
        if thing is not False and not too_short and head not in book.phrases["little_words"]:
            yield head, ending, _THING if thing else _UNKNOWN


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
    if len(text) > MOST_CHARACTERS or _is_bare(text, language):
        return None
    last = clauses_of(text)[-1:]
    parts = dict.fromkeys([text, *(clause for clause in last if len(words_of(clause)) > 1)])
    chance, shape, words = max(_likeliest(part, language) for part in parts)
    return Shaped(shape, words, chance >= _SURE, chance >= _PLAIN) if chance >= _PERHAPS else None


def _is_bare(text: str, language: str) -> bool:
    """One word, perhaps after an "um". With a Korean ending, it is still bare unless that asks or claims."""
    book, referee = languages.load(language).phrases, Referee(language)
    words = list(dropwhile(book.is_filler, words_of(text)))
    if len(words) != 1:
        return False
    word = words[0]
    if not book.joins_words or referee.is_thing(word):
        return True
    claims = word.endswith(tuple(book.phrases["claiming_endings"]))
    return not (claims or text.rstrip().endswith("?"))


def _likeliest(text: str, language: str) -> tuple[float, Shape, tuple[str, ...]]:
    matcher = matcher_at(languages.wordings_folder(language, "dream") / FITTED)
    found: list[tuple[float, Shape, str]] = []
    plain = languages.load(language).phrases.phrases["plain_frames"]
    for cut in cuts(text, language):
        if cut.frame.removesuffix(f" {QUESTION}").replace(_UNKNOWN, _THING) in plain:
            found.append((1.0, Shape.GUESS, cut.word))
        odds = matcher.odds(cut.frame)
        found += [(odds[shape] / sum(odds.values()), shape, cut.word) for shape in (Shape.GUESS, Shape.HINT)]
    chance, shape, _ = max(found, default=(0.0, Shape.OTHER, ""))
    near = [
        word for each, kind, word in sorted(found, reverse=True) if kind is shape and each > _NEARLY * chance
    ]
    # 호랑이지 is 호랑이 and 지, though 호랑 and 이지 fit better.
    longer = [f"{word}이" for word in near if f"{word}이" in text and Referee(language).is_thing(f"{word}이")]
    if found and chance < _BEYOND_DOUBT:
        # The frame says how it was put, and the whole sentence whether it means something else after all.
        chances = languages.load(language).interpreter("dream").chances(text)
        chance *= sqrt(
            chances["guessing" if shape is Shape.GUESS else "hint"]
            + sum(chances[label] for label in _ABOUT_THINGS) / 2
        )
    return chance, shape, tuple(dict.fromkeys([*longer, *near]))
