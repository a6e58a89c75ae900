"""The names that people give to a list's columns, and which of its rows is the header."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from voice_host.decks.limits import MOST_TITLE_ROWS
from voice_host.decks.spelling import tidy

# Alone above a column, these are a header. "Card" or "term" there would be a word to play with.
_WORD_NAMES = ("word", "words", "wordlist", "단어", "낱말", "제시어", "단어목록")
_NAMES = {
    "word": (*_WORD_NAMES, "card", "cards", "term", "카드"),
    "synonyms": ("synonyms", "synonym", "동의어", "유의어", "비슷한말", "같은말"),
    "translations": ("translations", "translation", "번역", "번역어", "외국어"),
    "hints": ("hints", "hint", "clues", "clue", "힌트"),
    "misleading": ("misleading", "misleadinghints", "함정", "함정힌트", "헷갈리는힌트"),
    "easy": ("easy", "쉬움", "쉬운단어"),
}
_FIELDS = {name: field for field, names in _NAMES.items() for name in names}
# Names of columns that the host has no use for, but that mark their row as a header.
_OTHER_COLUMNS = (
    *("", "id", "no.", "number", "category", "topic", "theme", "group", "type", "level", "difficulty"),
    *("note", "notes", "comment", "definition", "author", "player", "번호", "분류", "주제", "난이도", "비고"),
)
_LONGEST_NAME = 60
# As in "Word (required)" and "synonym 2".
_TRIMMINGS = re.compile(r"\(.*\)|[\s_*:#\d-]")
_TITLE = re.compile(
    r"^#|:$|\b(words|word ?list|vocabulary)\b|(단어|낱말|제시어) ?(목록|모음|리스트|들)", re.I
)
_PROSE = re.compile(r"[\d:]|\b(list|deck|cards)\b|단어|목록|(\S+ ){3}", re.I)


@dataclass(frozen=True, slots=True)
class FilledRow:
    line: int
    # The filled cells only, tidied, by column from 0.
    cells: dict[int, str]
    # How many cells were written, empty ones too.
    width: int

    @property
    def first(self) -> str:
        return next(iter(self.cells.values()))

    @property
    def fields(self) -> dict[int, str]:
        """What each column would hold if this row were the header."""
        return {column: field for column, name in self.cells.items() if (field := field_of(name))}


def _key(name: str) -> str:
    return _TRIMMINGS.sub("", tidy(name).casefold()) if len(name) <= _LONGEST_NAME else ""


def field_of(name: str) -> str | None:
    """The field of a card that a column of this name holds."""
    return _FIELDS.get(_key(name))


def heads_words(name: str) -> bool:
    return _key(name) in _WORD_NAMES and not any(map(str.isdigit, name))


def misspelt_field(name: str) -> str | None:
    """The field that an unknown name is a slip for. To ignore such a column would lose what was meant."""
    close = get_close_matches(_key(name), [known for known in _FIELDS if len(known) > 4], n=1, cutoff=0.8)
    return _FIELDS[close[0]] if close else None


def is_title(text: str) -> bool:
    """Surely no card: a heading, or a phrase that speaks of the list itself."""
    return _TITLE.search(text) is not None


def may_be_title(text: str) -> bool:
    return is_title(text) or _PROSE.search(text[:80]) is not None


def find_header(rows: Sequence[FilledRow]) -> int | None:
    top = rows[: MOST_TITLE_ROWS + 1]
    for index, row in enumerate(top):
        if len(set(row.fields.values())) > 1 and not _is_numbered(row):
            return index
    # A lone "word" may be a card, so it is a header only with nothing but a title above it.
    lone = [index for index, row in enumerate(top) if any(map(heads_words, row.cells.values()))]
    for index in lone:
        if len(top[index].cells) == 1 and index + 1 in lone:
            continue
        several = len(top[index].cells) > 1
        if _heads_columns(top, index) if several else _are_titles(top[:index], top[index]):
            return index
    return None


def _is_numbered(row: FilledRow) -> bool:
    return row.first.rstrip(".)").isdigit()


def _heads_columns(rows: Sequence[FilledRow], index: int) -> bool:
    """In a list of forbidden words, the row "SYLLABLE, WORD, SOUND" is a card like any other."""
    row, below = rows[index], rows[index + 1 :]
    if not below or _is_numbered(row):
        return False
    if any(_key(name) in _OTHER_COLUMNS for name in row.cells.values()):
        return True
    if index and rows[index - 1].cells.keys() == row.cells.keys() and rows[index - 1].line + 1 == row.line:
        return False
    # Whatever stands before the words numbers or groups them. Otherwise those are the cards.
    firsts = [each.cells.get(min(row.cells), "") for each in below]
    like_cards = len(set(firsts)) == len(firsts) > 1 and all(text[:1].isalpha() for text in firsts)
    return heads_words(row.first) or not like_cards


def _are_titles(above: Sequence[FilledRow], header: FilledRow) -> bool:
    if len(above) == 1 and above[0].line + 1 < header.line:
        return True
    return all(len(row.cells) > 1 or may_be_title(row.first) or heads_words(row.first) for row in above)
