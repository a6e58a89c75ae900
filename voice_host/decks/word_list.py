"""A list as it was read: its cards, the line of each, and whatever was left out or merged."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from voice_host.cards import Card
from voice_host.decks.limits import MOST_IN_A_LIST, MOST_WORDS, TOO_MANY_WORDS
from voice_host.decks.spelling import checked, is_sayable, tidy
from voice_host.errors import UserError
from voice_host.files.text import file_error, quoted
from voice_host.languages import Language
from voice_host.languages.lines import Message

LISTS = ("synonyms", "translations", "hints", "misleading")

_YES = frozenset(("true", "yes", "y", "1", "o", "on", "easy", "✓", "✔", "○", "예", "네", "참", "쉬움"))
_NO = frozenset(("false", "no", "n", "0", "off", "hard", "-", "", "아니오", "아니요", "거짓", "어려움"))
_HANGUL = re.compile("[가-힣]")
_LATIN = re.compile("[A-Za-z]")


@dataclass(frozen=True, slots=True)
class ListedCard:
    card: Card
    line: int


@dataclass(frozen=True, slots=True)
class Remark:
    # 0 for a remark on the whole file.
    line: int
    message: Message


def in_order(remarks: Iterable[Remark], language: Language) -> list[Remark]:
    return sorted(remarks, key=lambda remark: (remark.line, language.text(remark.message)))


def language_of(word: str) -> str | None:
    """The game language that is written in this word's script."""
    return "ko" if _HANGUL.search(word) else "en" if _LATIN.search(word) else None


@dataclass
class WordList:
    path: Path
    stated_language: str | None = None
    # Where the reader made a choice, such as skipping a title, that the list's owner should hear of.
    notes: list[Remark] = field(default_factory=list)
    duplicates: list[Remark] = field(default_factory=list)
    _entries: dict[str, ListedCard] = field(default_factory=dict)
    _noted: set[str] = field(default_factory=set)

    @property
    def entries(self) -> tuple[ListedCard, ...]:
        return tuple(self._entries.values())

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(entry.card for entry in self._entries.values())

    @property
    def language(self) -> str:
        """The language that the file states, or else that of most of its words."""
        if self.stated_language:
            return self.stated_language
        languages = [language_of(word) for word in self._entries]
        return "ko" if languages.count("ko") > languages.count("en") else "en"

    def error(self, message: Message, line: int | None = None) -> UserError:
        return file_error(self.path, message, line)

    def note(self, line: int, message: Message) -> None:
        self.notes.append(Remark(line, message))

    def note_once(self, line: int, message: Message) -> None:
        # By its repr, since messages with one key all hash alike.
        if repr(message) not in self._noted:
            self._noted.add(repr(message))
            self.note(line, message)

    def add(self, line: int, word: str, lists: Mapping[str, Iterable[str]], easy: str = "") -> None:
        if len(self._entries) + len(self.duplicates) >= MOST_WORDS:
            raise self.error(TOO_MANY_WORDS)
        try:
            named = {name: self._items(items, line) for name, items in lists.items()}
            card = Card(_word(word), easy=_flag(easy), **named)
            key = card.word.casefold()
            if first := self._entries.get(key):
                repeat = Message("words.merged", word=quoted(card.word), line=first.line)
                self.duplicates.append(Remark(line, repeat))
                self._entries[key] = ListedCard(_merged(first.card, card), first.line)
            else:
                self._entries[key] = ListedCard(card, line)
        except UserError as error:
            raise self.error(error.message, line) from None

    def _items(self, texts: Iterable[str], line: int) -> tuple[str, ...]:
        items = []
        for text in _within_limit(list(texts)):
            item = checked(tidy(text))
            if "," in item or ";" in item:
                self.note(line, Message("words.one_entry", text=quoted(item)))
            # A lone dash is how people write "none".
            if item.strip("-–—"):
                items.append(item)
        return _distinct(items)


def _word(text: str) -> str:
    word = checked(tidy(text))
    if not word:
        raise UserError(Message("words.no_word"))
    if not is_sayable(word):
        raise UserError(Message("words.unsayable", word=quoted(word)))
    if "|" in word or ";" in word:
        raise UserError(Message("words.several_words", word=quoted(word)))
    return word


def _flag(text: str) -> bool:
    answer = tidy(text).casefold()
    # X is a tick in English and a cross in Korean, so it is in neither set.
    if answer not in _YES and answer not in _NO:
        raise UserError(Message("words.easy_unclear", text=quoted(text)))
    return answer in _YES


def _within_limit(items: list[str]) -> list[str]:
    if len(items) > MOST_IN_A_LIST:
        raise UserError(Message("words.list_too_long", most=MOST_IN_A_LIST))
    return items


def _distinct(items: Iterable[str]) -> tuple[str, ...]:
    firsts: dict[str, str] = {}
    for item in items:
        firsts.setdefault(item.casefold(), item)
    return tuple(_within_limit(list(firsts.values())))


def _merged(first: Card, second: Card) -> Card:
    lists = {name: _distinct(getattr(first, name) + getattr(second, name)) for name in LISTS}
    return Card(first.word, easy=first.easy or second.easy, **lists)
