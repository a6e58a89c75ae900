"""The model-labelled table of everyday nouns, with the shipped deck's cards as further senses."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

import yaml

from voice_host import paths
from voice_host.languages.text import normalise
from voice_host.referee.tables import CACHED, DATA, once


@dataclass(frozen=True, slots=True)
class Sense:
    # Any of these stands for any other. The first is the usual one.
    names: tuple[str, ...]
    # They name this thing too, but mostly mean another: "throne" for a toilet.
    also: tuple[str, ...]
    # Kinds of it, its young, loose synonyms.
    near: tuple[str, ...]
    foreign: tuple[str, ...]
    # The most telling first.
    hints: tuple[str, ...]
    topic: str


def key_of(text: str) -> str:
    """Most entries are plain words, and `normalise` is slow for a whole table of them."""
    joined = text.replace(" ", "")
    plain = joined.isalpha() and (joined.isascii() or "가" <= min(joined) <= max(joined) <= "힣")
    return joined.lower() if plain else normalise(text).replace(" ", "")


def keys_of(texts: Iterable[str]) -> set[str]:
    return set(map(key_of, texts))


class Nouns:
    """Lines are kept as text, and split when they are asked for, to save memory."""

    def __init__(self, language: str) -> None:
        self._lines = [*_table_lines(language), *_deck_lines(language)]
        self._named: dict[str, tuple[int, ...]] = {}
        for at, line in enumerate(self._lines):
            for key in keys_of(line.split("|", 2)[1].split(",")):
                self._named[key] = (*self._named.get(key, ()), at)

    def __iter__(self) -> Iterator[Sense]:
        return map(_sense, self._lines)

    def listing(self, word: str) -> list[Sense]:
        """Those whose line holds the word, perhaps inside another. It reads every line."""
        return [_sense(line) for line in self._lines if word in line]

    def pointers(self, word: str) -> tuple[str, ...]:
        """Hints for a word with no line: those of what it is a kind of, or what it is a hint for."""
        key, listing = key_of(word), self.listing(word.lower()) + self.listing(word.title()) if word else []
        if broader := [sense for sense in listing if key in keys_of(sense.also + sense.near)]:
            return (broader[0].names[0], *broader[0].hints)
        return tuple(dict.fromkeys(sense.names[0] for sense in listing if key in keys_of(sense.hints)))

    def named(self, key: str) -> list[Sense]:
        return [_sense(self._lines[at]) for at in self._named.get(key, ())]


_LOADED = {"en": once(lambda: Nouns("en")), "ko": once(lambda: Nouns("ko"))}


def nouns(language: str) -> Nouns:
    return _LOADED[language]()


@lru_cache(maxsize=CACHED)
def _sense(line: str) -> Sense:
    topic, *columns = line.split("|")
    names, also, near, foreign, hints = (
        tuple(filter(None, map(str.strip, column.split(",")))) for column in columns
    )
    return Sense(names, also, near, foreign, hints, topic)


def _table_lines(language: str) -> Iterator[str]:
    topic = ""
    for line in (DATA / f"{language}-nouns.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            topic = line.lstrip("# ")
        elif line:
            yield f"{topic}|{line}"


def _deck_lines(language: str) -> Iterator[str]:
    text = paths.shipped(f"wordlists/{language}.yaml").read_text(encoding="utf-8")
    for card in yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))["cards"]:
        names = [card["word"], *card.get("synonyms", ())]
        yield "|".join(map(",".join, ((), names, (), (), card.get("translations", ()), card["hints"])))
