"""The shipped decks and players' own word lists."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from voice_host import paths
from voice_host.cards import Card
from voice_host.decks.reading import read_word_list
from voice_host.decks.word_list import LISTS
from voice_host.errors import UserError
from voice_host.files.text import quoted
from voice_host.languages.lines import Message

__all__ = ["read_deck", "read_word_list", "shipped_deck", "shipped_path", "with_shipped_lists"]


def shipped_path(language: str) -> Path:
    decks = {path.stem: path for path in paths.shipped("wordlists").glob("*.yaml")}
    if language not in decks:
        raise UserError(Message("words.no_deck", language=quoted(language), choices=", ".join(sorted(decks))))
    return decks[language]


@cache
def shipped_deck(language: str) -> tuple[Card, ...]:
    return read_deck(shipped_path(language), language)


def read_deck(path: Path, language: str | None = None) -> tuple[Card, ...]:
    """The cards of a list in any format, in the file's order, with duplicates merged."""
    return read_word_list(path, language).cards


def with_shipped_lists(cards: Iterable[Card], language: str) -> tuple[Card, ...]:
    """A word with no lists borrows the shipped deck's. One with any list may be meant in another sense."""
    shipped = {card.word.casefold(): card for card in shipped_deck(language)}

    def filled(card: Card) -> Card:
        lender = shipped.get(card.word.casefold())
        if lender is None or any(getattr(card, name) for name in LISTS):
            return card
        return replace(lender, word=card.word, easy=card.easy or lender.easy)

    return tuple(map(filled, cards))
