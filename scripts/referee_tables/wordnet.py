"""Reads what the referee needs from WordNet's database files."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}


@dataclass(frozen=True)
class Sense:
    words: list[str]
    # The symbol, the other sense, and the places from 1 of the two words (0 for the whole sense).
    pointers: list[tuple[str, str, int, int]]
    definition: frozenset[str]


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.senses: dict[str, Sense] = {}
        # By word and part of speech, commonest sense first.
        self.index: dict[str, dict[str, list[str]]] = defaultdict(dict)
        self.irregular: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for kind, name in FILES.items():
            for line in _lines(folder / f"data.{name}"):
                self.senses[kind + line[:8]] = _sense(line)
            for word, _, count, *rest in map(str.split, _lines(folder / f"index.{name}")):
                self.index[word][kind] = [kind + offset for offset in rest[-int(count) :]]
            for form, *bases in map(str.split, _lines(folder / f"{name}.exc")):
                self.irregular[form] += [(kind, base) for base in bases]

    def kinds(self, word: str) -> str:
        return "".join(self.index.get(word, ()))

    def main_senses(self, word: str, each: int = 1) -> list[Sense]:
        """The first senses as a noun, which is what a card shows; failing that, as anything else."""
        by_kind = self.index.get(word, {})
        lists = [by_kind["n"]] if "n" in by_kind else list(by_kind.values())
        return [self.senses[key] for keys in lists for key in keys[:each]]

    def all_senses(self, word: str) -> list[Sense]:
        return [self.senses[key] for keys in self.index.get(word, {}).values() for key in keys]

    def described_by(self, senses: list[Sense]) -> set[str]:
        """Words in these senses' definitions, other names and broader terms."""
        found: set[str] = set()
        for sense in senses:
            broader = [self.senses[key] for symbol, key, _, _ in sense.pointers if symbol == "@"]
            names = [name for each in (sense, *broader) for name in each.words]
            found |= sense.definition | {piece for name in names for piece in re.split("[_-]", name)}
        return found

    def derivations(self, word: str, senses: list[Sense]) -> set[str]:
        return {
            self.senses[key].words[target - 1]
            for sense in senses
            for symbol, key, source, target in sense.pointers
            if symbol in "+\\" and source and sense.words[source - 1] == word
        }


def _lines(path: Path) -> Iterator[str]:
    return (line for line in path.read_text(encoding="latin-1").splitlines() if not line.startswith(" "))


def _sense(line: str) -> Sense:
    head, _, gloss = line.partition("|")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    pointers = []
    for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
        symbol, offset, kind, places = fields[at : at + 4]
        pointers.append((symbol, kind.replace("s", "a") + offset, int(places[:2], 16), int(places[2:], 16)))
    words = [word.lower().partition("(")[0] for word in fields[4:end:2]]
    return Sense(words, pointers, frozenset(re.findall("[a-z]+", gloss.partition('"')[0].lower())))
