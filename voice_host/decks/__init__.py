"""The shipped decks and players' own word lists."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from voice_host import paths
from voice_host.cards import Card
from voice_host.decks.deck_file import read_deck_file
from voice_host.decks.delimited import split_rows
from voice_host.decks.limits import LARGEST_FILE, MOST_LINES
from voice_host.decks.table import read_rows
from voice_host.decks.word_list import LISTS, WordList
from voice_host.errors import UserError
from voice_host.files.text import as_text, quoted, read_bytes
from voice_host.languages.lines import Message

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_UNREAD_KINDS = {
    b"\xd0\xcf\x11\xe0": Message("words.kind.old_office"),
    b"{\\rtf": Message("words.kind.rtf"),
    b"%PDF-": Message("words.kind.pdf"),
}
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|table|meta)", re.IGNORECASE)
_CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_JSON_COMMENT = re.compile(r"^[ \t]*//.*", re.MULTILINE)
_JSON = re.compile(r'\s*(\[\s*["{]|\{\s*")')
_DECK_LINE = re.compile(r"^ *- +word *:|^format *: *\d+ *$", re.MULTILINE)
_YAML_SYNTAX = re.compile(r"^ *[-\[{]|:", re.MULTILINE)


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


def read_word_list(path: Path, language: str | None = None) -> WordList:
    """The list with its lines and notes. A deck that states a different language is refused."""
    words = WordList(path)
    data = read_bytes(path, limit=LARGEST_FILE)
    # The contents decide which kind of list it is, since suffixes are often wrong.
    for start, kind in _UNREAD_KINDS.items():
        if data.startswith(start):
            raise words.error(Message("words.unread_kind", kind=kind))
    if data.startswith(_ZIP):
        # Imported here to keep calamine out of the start-up of a game with the shipped deck.
        from voice_host.decks.workbook import sheet_rows

        read_rows(sheet_rows(data, words), words)
    else:
        _read_text(as_text(data, path), words)
    if not words.entries:
        raise words.error(Message("words.empty"))
    if language and words.stated_language not in (None, language):
        raise words.error(Message("words.other_language", stated=words.stated_language, wanted=language))
    return words


def _read_text(text: str, words: WordList) -> None:
    if text.count("\n") > MOST_LINES:
        raise words.error(Message("words.too_many_lines", most=MOST_LINES))
    if _MARKUP.match(text):
        raise words.error(Message("words.markup"))
    text = _CODE_FENCE.sub("", text)
    if words.path.suffix.lower() == ".json":
        text = _JSON_COMMENT.sub("", text)
    named_as_deck = words.path.suffix.lower() in (".yaml", ".yml", ".json")
    if _JSON.match(text) or _DECK_LINE.search(text) or (named_as_deck and _YAML_SYNTAX.search(text)):
        read_deck_file(text, words)
    else:
        read_rows(split_rows(text, words), words)
