"""Finding and opening saved parties."""

import json
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from voice_host.errors import UserError
from voice_host.journal.journal import Entry, Journal, folder

_RECENT_PARTIES = 20


def _saved() -> list[Path]:
    """The latest first."""
    return sorted(folder().glob("*.sqlite"), key=lambda path: path.stat().st_mtime_ns, reverse=True)


def _read(path: Path) -> Journal:
    with closing(sqlite3.connect(path)) as connection:
        rows = connection.execute("SELECT kind, data FROM entries ORDER BY number").fetchall()
        notes = connection.execute("SELECT name, data FROM notes").fetchall()
    entries = [Entry(kind, json.loads(data)) for kind, data in rows]
    return Journal(path, entries, {name: json.loads(data) for name, data in notes})


def latest_unfinished() -> Journal:
    for path in _saved():
        journal = _read(path)
        if not journal.notes.get("finished"):
            return journal
    raise UserError("There is no unfinished party to resume. Start one with `voice-host`.")


def recent_words() -> list[str]:
    """The words shown at the last few parties, the latest first."""
    words: list[str] = []
    for path in _saved()[:_RECENT_PARTIES]:
        with suppress(sqlite3.Error):
            words += reversed(_read(path).notes.get("words", []))
    return words
