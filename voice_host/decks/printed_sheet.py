"""A word sheet as one HTML page, laid out for printing on A4 or Letter."""

from html import escape

from voice_host.decks.sheet import SheetPage, WordSheet
from voice_host.languages import Language

_STYLE = """
@page { margin: 12mm }
body { font-family: system-ui, sans-serif; color: #000; background: #fff; max-width: 186mm; margin: 0 auto }
section { break-after: page; margin-bottom: 8mm }
section:last-child { break-after: auto; margin: 0 }
h1, h2 { font-size: 26pt; margin: 0 0 3mm; padding-bottom: 2mm; border-bottom: 1.5pt solid }
h2 { display: flex; justify-content: space-between }
p { font-size: 20pt; line-height: 1.4 }
.code { font-size: 60pt; font-weight: 700; letter-spacing: .08em; text-align: center; margin: 12mm 0 }
ol { columns: 2; column-gap: 6mm; list-style: none; margin: 0; padding: 0 }
li { display: flex; align-items: center; gap: 3mm; min-height: 11.2mm; break-inside: avoid; font-size: 24pt;
     line-height: 1; border-bottom: .5pt solid #888; box-sizing: border-box; overflow-wrap: anywhere }
li b { flex: 0 0 2.1em; text-align: right }
li .long { font-size: 18pt }
"""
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
