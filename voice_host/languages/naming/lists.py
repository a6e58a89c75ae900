"""The word lists behind finding names, and what is found."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rapidfuzz import fuzz

from voice_host.languages.phrases import squash

SEATED, NEW = "@", "%"
# Of 100. Jon is 86 to John, Shivon 67 to Siobhan and 지연 83 to 지영; Ann is 0 to Dee and 민수 36 to 지영.
_ALIKE = 55
_SAME_SOUND = str.maketrans("cqgzybdv", "kkksiptf")


@dataclass(frozen=True)
class Reading:
    """What one utterance says about who is playing."""

    # In order. A name that was said twice is here twice.
    names: tuple[str, ...] = ()
    # The words, normalised, with SEATED or NEW in place of each name.
    outline: str = ""
    # Somebody seems to be playing whose name was not found.
    unclear: bool = False
    # Nothing was said but names, and the words that join them.
    bare: bool = False
    # Those of the names that were spelt out.
    spelt: tuple[str, ...] = ()


class Lists:
    """The sections of a language's `names.txt` and `common-words.txt`."""

    def __init__(self, language: str) -> None:
        self._sections: dict[str, frozenset[str]] = {}
        for name in ("names.txt", "common-words.txt"):
            text = (Path(__file__).parents[1] / language / name).read_text(encoding="utf-8")
            kept = "\n".join(line for line in text.splitlines() if not line.startswith("#"))
            for section in kept.split("[")[1:]:
                title, _, entries = section.partition("]")
                self._sections[title] = frozenset(entries.split())

    def __getitem__(self, title: str) -> frozenset[str]:
        return self._sections[title]

    def has(self, word: str, *titles: str) -> bool:
        return any(word in self._sections[title] for title in titles)

    def pairs(self, title: str) -> dict[str, str]:
        """Entries such as `two=2`."""
        return dict(entry.split("=") for entry in self._sections[title])


@cache
def lists(language: str) -> Lists:
    return Lists(language)


def holds(outline: str, language: str, title: str) -> bool:
    """Whether the outline has one of a list's phrases. Korean spacing varies, so there it is ignored."""
    phrases = lists(language)[title]
    if language == "ko":
        joined = outline.replace(" ", "")
        return any(phrase in joined for phrase in phrases)
    joined = f"_{outline.replace(' ', '_')}_"
    return any(f"_{phrase}_" in joined for phrase in phrases)


def most_like(name: str, others: Sequence[str]) -> str | None:
    """The one that the name could have been misheard as, if one stands out."""

    def likeness(other: str) -> float:
        one, two = (unicodedata.normalize("NFD", squash(each)) for each in (name, other))
        return (fuzz.ratio(one, two) + fuzz.ratio(one.translate(_SAME_SOUND), two.translate(_SAME_SOUND))) / 2

    ranked = sorted(((likeness(other), other) for other in others), reverse=True)
    if not ranked or ranked[0][0] < _ALIKE or (ranked[1:] and ranked[1][0] == ranked[0][0]):
        return None
    return ranked[0][1]
