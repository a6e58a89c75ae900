"""What the tables know of an English word, and what its spelling suggests that it is made of."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from voice_host.referee.tables import CACHED, SortedRows, by_word, once, read_lists

_UNLISTED = 99
# A word this common that no spelling list has is a name. Rarer ones are as often new compounds.
_WELL_KNOWN = 3.0
# These keep their meaning on almost any word, so they need no dictionary to vouch for them.
PLAIN_SUFFIXES = ("less", "ful", "ness", "like", "ish", "y", "ly", "hood", "ship")
SUFFIXES = (
    *PLAIN_SUFFIXES,
    *("er", "or", "ar", "ist", "ian", "an", "ess", "ie", "ey", "let", "ling", "ette", "et", "dom", "ery"),
    *("ry", "en", "al", "ial", "ic", "ical", "ous", "ment", "ion", "ation", "able", "ize", "ise", "ify"),
    *("ism", "ity", "age", "ive", "ance", "ence", "ant", "eer", "ier", "ster", "ward", "ary", "ing", "ed"),
)
PREFIXES = (
    *("un", "re", "non", "dis", "mis", "pre", "anti", "sub", "super", "mini", "micro", "mega", "semi"),
    *("bi", "tri", "uni", "tele", "inter", "multi", "mid"),
)
_VOWELS = "aeiouy"


class Relation(StrEnum):
    """How a word stands to another. The values are the marks in the table."""

    SPELLING = "="  # colour, color
    PLURAL = "#"  # mice, mouse
    INFLECTION = "<"  # swam, swim
    DERIVED = ">"  # teacher, teach
    PART = "+"  # snowman, snow
    MAYBE = "?"  # looks derived or compounded, but the dictionaries do not vouch for it
    SYNONYM = "~"


@dataclass(frozen=True, slots=True)
class EnglishWord:
    known: bool
    # Log10 of uses in a billion words.
    zipf: float = 0
    # SCOWL's size: 10 for the commonest words, 70 for rare ones, 99 for names and foreign words.
    size: int = _UNLISTED
    noun: bool = False
    sounds: tuple[str, ...] = ()
    links: tuple[tuple[Relation, str], ...] = ()

    @property
    def everyday(self) -> bool:
        """Takes in "pan", "chat" and "hut"; leaves out "luna", "mesa" and "gateau"."""
        return (self.size <= 35 and self.zipf >= 3) or (self.size <= 50 and self.zipf >= 3.8)


@once
def table() -> SortedRows:
    return SortedRows("en-words")


@once
def lists() -> dict[str, list[str]]:
    return read_lists("en")


@once
def corrections() -> dict[str, list[tuple[Relation, str]]]:
    """The model-labelled origins, which replace whatever the table derived."""
    found: dict[str, list[tuple[Relation, str]]] = {word: [] for word in lists()["whole"]}
    for name, link in (
        ("compounds", Relation.PART),
        ("derived", Relation.DERIVED),
        ("plurals", Relation.PLURAL),
        ("spellings", Relation.SPELLING),
        ("faded", Relation.MAYBE),
    ):
        for word, bases in by_word(lists()[name]).items():
            found.setdefault(word, []).extend((link, base) for base in bases)
    return found


@lru_cache(maxsize=CACHED)
def entry(word: str) -> EnglishWord:
    row = table().get(word)
    links = [(Relation(link[0]), link[1:]) for link in row[4].split()] if row else _guessed_links(word)
    if word in corrections():
        kept = [link for link in links if link[0] in (Relation.SPELLING, Relation.SYNONYM)]
        links = kept + corrections()[word]
    elif row:
        links = _weighed(links, name=int(row[1]) == _UNLISTED and float(row[0]) >= _WELL_KNOWN)
    if not row:
        return EnglishWord(known=False, links=tuple(links))
    sounds = tuple(row[3].split(",")) if row[3] else ()
    return EnglishWord(True, float(row[0]), int(row[1]), bool(row[2]), sounds, tuple(links))


def _weighed(links: list[tuple[Relation, str]], name: bool) -> list[tuple[Relation, str]]:
    """Liverpool is no pool and Harper no harp; and "kidnapping" holds no more of a nap than "kidnap"."""
    built = (Relation.PART, Relation.DERIVED)
    if any(
        link in (Relation.PLURAL, Relation.INFLECTION) and corrections().get(base) == []
        for link, base in links
    ):
        return [(link, base) for link, base in links if link not in built]
    # "Egyptian" does come from another name.
    return [
        (Relation.MAYBE if name and link in built and _ordinary(base) else link, base) for link, base in links
    ]


def _guessed_links(word: str) -> list[tuple[Relation, str]]:
    """A coinage such as "dogbed" or "penguinish" is made of what it appears to be made of."""
    links = [(Relation.PLURAL, base) for base in singulars(word)]
    for affix, stem in stems(word):
        if _ordinary(stem):
            links.append((Relation.DERIVED if len(stem) > 3 or len(affix) > 2 else Relation.MAYBE, stem))
    for cut in range(3, min(len(word) - 2, 16)):
        if _ordinary(word[:cut]) and _ordinary(word[cut:]):
            links += [(Relation.PART, word[:cut]), (Relation.PART, word[cut:])]
    return links


def _ordinary(word: str) -> bool:
    row = table().get(word) if len(word) > 2 else None
    return row is not None and int(row[1]) <= 50 and float(row[0]) >= 2.5


def reach(word: str, *kinds: Relation) -> set[str]:
    """The word and all that these kinds of link lead to, step after step."""
    found, fresh = {word}, [word]
    while fresh:
        for link, base in entry(fresh.pop()).links:
            if link in kinds and base not in found:
                found.add(base)
                fresh.append(base)
    return found


def before_suffix(word: str, suffix: str) -> list[str]:
    """What the word may have been, going by spelling alone: runn-ing, bak-er, happi-ness. Likeliest first."""
    stem = word.removesuffix(suffix)
    if stem == word or len(stem) < 2:
        return []
    restored = [stem[:-1] + "y"] if stem.endswith("i") else []
    if suffix[0] not in _VOWELS:
        return [*restored, stem]
    if stem[-1] == stem[-2]:
        return [stem, stem[:-1], stem + "e"]
    # A short syllable would have doubled its consonant: "caring" is not from "car".
    short = stem[-1] not in _VOWELS + "wx" and stem[-2] in _VOWELS and not set(stem[:-2]) & set(_VOWELS)
    return [*restored, stem + "e"] if short else [*restored, stem, stem + "e"]


def singulars(word: str) -> list[str]:
    found = [word[:-1]] if word.endswith("s") and not word.endswith("ss") and len(word) > 2 else []
    if word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
        found.append(word[:-2])
    if word.endswith("ies") and len(word) > 4:
        found.append(word[:-3] + "y")
    if word.endswith("men"):
        found.append(word[:-3] + "man")
    return found


def stems(word: str) -> Iterator[tuple[str, str]]:
    """Each affix that the word may carry, with what would be left."""
    for suffix in SUFFIXES:
        yield from ((suffix, stem) for stem in before_suffix(word, suffix))
    yield from ((prefix, word[len(prefix) :]) for prefix in PREFIXES if word.startswith(prefix))
