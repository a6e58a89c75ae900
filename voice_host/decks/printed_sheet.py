"""A word sheet as one HTML page, laid out for printing on A4 or Letter."""

from html import escape
from pathlib import Path

from voice_host.decks.sheet import SheetPage, WordSheet
from voice_host.languages import Language

_STYLE = "\n" + Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
_LONG_WORD = 15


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
