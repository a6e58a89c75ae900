"""Printed sheets of numbered words, for playing with no screen.

A sheet follows from its code and its word list alone, so it can be printed on any computer.
The code's last two digits check the rest against the words, which catches 99 in 100 misheard codes.
"""

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from html import escape
from pathlib import Path

from pydantic import BaseModel, Field

from voice_host.cards import Card
from voice_host.files.remembered import Remembered
from voice_host.languages import Language

CODE_DIGITS = 6
_MOST_PAGES = 10
_FULL_PAGE = 40
_SHORT_PAGE = 18
_STYLE = "\n" + Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
_LONG_WORD = 15


@dataclass(frozen=True)
class SheetPage:
    number: int
    # That of the first word. Numbers run on from page to page.
    first: int
    words: tuple[str, ...]


@dataclass(frozen=True)
class WordSheet:
    code: str
    pages: tuple[SheetPage, ...]

    def number_of(self, word: str) -> tuple[SheetPage, int]:
        page = next(page for page in self.pages if word in page.words)
        return page, page.first + page.words.index(word)


def _digest(*parts: str) -> int:
    return int.from_bytes(hashlib.sha256("\n".join(parts).encode()).digest())


def _sheet(seed: str, words: Sequence[str]) -> WordSheet:
    order = sorted(words, key=lambda word: _digest(seed, word))
    size = min(len(order), _FULL_PAGE, max(_SHORT_PAGE, len(order) // _MOST_PAGES))
    count = min(_MOST_PAGES, len(order) // size)
    pages = tuple(
        SheetPage(n + 1, n * size + 1, tuple(order[n * size : (n + 1) * size])) for n in range(count)
    )
    return WordSheet(f"{seed}{_digest(seed, *order[: count * size]) % 100:02}", pages)


def new_sheet(words: Sequence[str]) -> WordSheet:
    return _sheet(str(1000 + secrets.randbelow(9000)), words)


def sheet_with_code(code: str, word_lists: Iterable[Sequence[str]]) -> WordSheet | None:
    sheets = (_sheet(code[:-2], words) for words in word_lists if words)
    return next((sheet for sheet in sheets if sheet.code == code), None)


class _Turned(BaseModel):
    # By a sheet's code, the last page that any party has played from.
    pages: dict[str, int] = Field(default_factory=dict)


def find_sheet(code: str, cards: Sequence[Card]) -> WordSheet | None:
    """The sheet of these cards, or of the easy ones, without the pages that earlier parties have seen."""
    sheet = sheet_with_code(code, ([card.word for card in cards], [card.word for card in cards if card.easy]))
    last = Remembered("sheets", _Turned).read().pages.get(code, 0)
    return sheet and replace(sheet, pages=sheet.pages[last:])


def remember_turned(sheet: WordSheet, page: SheetPage) -> None:
    memory = Remembered("sheets", _Turned)
    pages = memory.read().pages
    memory.update(pages={**pages, sheet.code: max(page.number, pages.get(sheet.code, 0))})


def sheet_page(sheet: WordSheet, language: Language) -> str:
    """The cover has no words on it, so that anyone may see it."""
    labels = language.labels
    code = f"{sheet.code[:3]} {sheet.code[3:]}"
    title = escape(labels("sheet.title"))
    cover = f'<h1>{title}</h1><p class="code">{code}</p><p>{escape(labels("sheet.how"))}</p>'
    pages = (
        f"<h2><span>{escape(labels('sheet.page', number=page.number))}</span> "
        f"<span>{escape(labels('sheet.code', code=code))}</span></h2><ol>{_rows(page)}</ol>"
        for page in sheet.pages
    )
    sections = "\n".join(f"<section>{content}</section>" for content in (cover, *pages))
    return (
        f'<!doctype html>\n<html lang="{language.code}"><head><meta charset="utf-8"><title>{title}</title>'
        f"<style>{_STYLE}</style></head>\n<body><main>\n{sections}\n</main></body></html>\n"
    )


def _rows(page: SheetPage) -> str:
    def row(number: int, word: str) -> str:
        size = ' class="long"' if len(word.encode()) > _LONG_WORD else ""
        return f"\n<li><b>{number}</b> <span{size}>{escape(word)}</span></li>"

    return "".join(row(number, word) for number, word in enumerate(page.words, page.first))
