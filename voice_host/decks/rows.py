"""The rows of a text file or a sheet, and which of them is the header."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from voice_host.decks.columns import field_of, heads_words
from voice_host.decks.limits import MOST_TITLE_ROWS

_TITLE = re.compile(
    r"^#|:$|\b(words|word ?list|vocabulary)\b|(단어|낱말|제시어) ?(목록|모음|리스트|들)", re.I
)
_PROSE = re.compile(r"[\d:]|\b(list|deck|cards)\b|단어|목록|(\S+ ){3}", re.I)


@dataclass(frozen=True, slots=True)
class Row:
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


def is_title(text: str) -> bool:
    """Surely no card: a heading, or a phrase that speaks of the list itself."""
    return _TITLE.search(text) is not None


def may_be_title(text: str) -> bool:
    return is_title(text) or _PROSE.search(text[:80]) is not None


def find_header(rows: Sequence[Row]) -> int | None:
    top = rows[: MOST_TITLE_ROWS + 1]
    for index, row in enumerate(top):
        if len(set(row.fields.values())) > 1:
            return index
    # A lone "word" may be a card, so it is a header only with nothing but a title above it.
    lone = [index for index, row in enumerate(top) if any(map(heads_words, row.cells.values()))]
    for index in lone:
        if len(top[index].cells) == 1 and index + 1 in lone:
            continue
        if len(top[index].cells) > 1 or _are_titles(top[:index], top[index]):
            return index
    return None


def _are_titles(above: Sequence[Row], header: Row) -> bool:
    if len(above) == 1 and above[0].line + 1 < header.line:
        return True
    return all(len(row.cells) > 1 or may_be_title(row.first) or heads_words(row.first) for row in above)
