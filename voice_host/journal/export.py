"""A saved party as text, CSV or JSON. What the players wrote stays text in each."""

import csv
import io
import json
import unicodedata
from collections.abc import Sequence

from voice_host import languages
from voice_host.files.text import in_columns, printable
from voice_host.journal.saved import Cell, Listing, Saved, term
from voice_host.languages import Language
from voice_host.languages.lines import Message

# A spreadsheet may run a cell that opens with one of these.
_FORMULA_MARKS = tuple("=+-@")
_WIDEST_COLUMN = 30


def as_text(saved: Saved, secrets: bool, language: Language) -> str:
    facts = [
        f"{_heading(name, language).capitalize()}: {printable(value)}"
        for name, value in _facts(saved, language).items()
    ]
    tables = [
        f"{_heading(listing.title, language).capitalize()}\n{table(listing, language)}"
        for listing in _listings(saved, secrets)
    ]
    return "\n\n".join(["\n".join(facts), *tables]) + "\n"


def as_csv(saved: Saved, secrets: bool) -> str:
    """One table under another. The byte-order mark tells Excel that it is UTF-8."""
    english = languages.load("en")
    rows: list[Sequence[str | int]] = list(_facts(saved, english).items())
    for listing in _listings(saved, secrets):
        rows += [(), (listing.title,), listing.columns, *_rows(listing, english)]
    out = io.StringIO()
    # Quoted throughout, for spreadsheets that split at semicolons.
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)
    return "\ufeff" + out.getvalue()


def as_json(saved: Saved, secrets: bool) -> str:
    english = languages.load("en")
    listings = {
        listing.title: [dict(zip(listing.columns, row, strict=True)) for row in _rows(listing, english)]
        for listing in _listings(saved, secrets)
    }
    return json.dumps(_facts(saved, english) | listings, ensure_ascii=False, indent=2) + "\n"


def table(listing: Listing, language: Language) -> str:
    headings = [_heading(column, language) for column in listing.columns]
    rows = [headings, *([printable(str(cell)) for cell in row] for row in _rows(listing, language))]
    return in_columns(rows, _WIDEST_COLUMN)


def _heading(name: str, language: Language) -> str:
    return language.labels(f"saved.heading.{name.replace(' ', '_')}")


def _rows(listing: Listing, language: Language) -> list[list[str | int]]:
    return [
        [language.text(cell) if isinstance(cell, Message) else cell for cell in row] for row in listing.rows
    ]


def _facts(saved: Saved, language: Language) -> dict[str, str]:
    text = language.text
    facts = {
        "party": saved.id,
        "game": text(saved.title),
        "language": str(saved.language or text(term("unknown"))),
        "played": f"{saved.when:%Y-%m-%d %H:%M}",
        "state": text(saved.how_far),
    }
    return facts | ({"damaged": text(saved.damage)} if saved.damaged else {})


def _listings(saved: Saved, secrets: bool) -> list[Listing]:
    standing = saved.standing
    scores: list[tuple[Cell, ...]] = [
        (name, points, term("winner") if name in standing.winners else "")
        for name, points in sorted(standing.scores.items(), key=lambda score: -score[1])
    ]
    listings = [
        Listing("scores", ("player", "points", "result"), scores),
        *saved.summary.public(saved.state),
        *(saved.summary.secret(saved.state) if secrets else ()),
    ]
    return [listing for listing in listings if listing.rows]


def _inert(cell: str | int) -> str | int:
    if isinstance(cell, int):
        return cell
    # Where the separator is a semicolon, a cell can also begin in the middle of ours.
    parts = printable(cell).split(";")
    return ";".join(f"'{part}" if _could_run(part) else part for part in parts)


def _could_run(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).lstrip(' "').startswith(_FORMULA_MARKS)
