"""The shipped decks and players' own word lists."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from voice_host import paths
from voice_host.cards import Card
from voice_host.files.text import read_text
from voice_host.files.yaml_file import read_yaml


@cache
def shipped_deck(language: str) -> tuple[Card, ...]:
    return read_deck(paths.shipped("wordlists") / f"{language}.yaml", language)


def read_deck(path: Path, language: str | None = None) -> tuple[Card, ...]:
    if path.suffix != ".yaml":
        words = (line.strip() for line in read_text(path, limit=1 << 24).split("\n"))
        return tuple(Card(word) for word in dict.fromkeys(words) if word)
    data: Any = read_yaml(path, limit=1 << 24).data
    lists = ("synonyms", "translations", "hints", "misleading")
    return tuple(
        Card(card["word"], easy=card.get("easy") == "true", **{n: tuple(card.get(n) or ()) for n in lists})
        for card in data["cards"]
    )


def with_shipped_lists(cards: Iterable[Card], language: str) -> tuple[Card, ...]:
    shipped = {card.word: card for card in shipped_deck(language)}
    return tuple(shipped.get(card.word, card) if card == Card(card.word) else card for card in cards)
