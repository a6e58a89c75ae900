"""The English table of what each noun is a kind of. It reads the table of words, so it is built after it."""

import re

from scripts.referee_tables import write_table
from scripts.referee_tables.wordnet import WordNet
from voice_host.referee.english.lexicon import entry

# Rarer senses would make a "queen" a kind of cat.
_SENSES = 2
_STEPS = 5
_RAREST, _RAREST_BROADER = 2.0, 3.0


def build(wordnet: WordNet) -> None:
    rows: dict[str, set[str]] = {}
    for word, by_kind in wordnet.index.items():
        if _is_common(word, _RAREST):
            names = {name for key in by_kind.get("n", [])[:_SENSES] for name in _names_above(wordnet, key)}
            rows.setdefault(_joined(word), set()).update(map(_joined, names - {word}))
    write_table("en-kinds", ((word, " ".join(sorted(names))) for word, names in rows.items() if names))


def _names_above(wordnet: WordNet, key: str) -> set[str]:
    """The sense's own names too, since a guess that WordNet calls the same is worth a question."""
    level, found = [key], set()
    for step in range(_STEPS + 1):
        found |= {
            name
            for each in level
            for name in wordnet.senses[each].words
            if each in wordnet.index[name].get("n", [])[:_SENSES]
            if _is_common(name, _RAREST_BROADER if step > 1 else _RAREST)
        }
        level = [to for each in level for mark, to, _, _ in wordnet.senses[each].pointers if mark == "@"]
    return found


def _is_common(name: str, rarest: float) -> bool:
    words = re.split("[_-]", name)
    return len(words) < 4 and all(entry(word).zipf >= rarest for word in words)


def _joined(name: str) -> str:
    return re.sub("[^a-z0-9]", "", name)
