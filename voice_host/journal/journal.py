"""One party's file: what it was set up with, and every move since."""

import json
import secrets
import sqlite3
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from voice_host import paths

FORMAT = 1
_SCHEMA = f"""
    BEGIN;
    CREATE TABLE entries (number INTEGER PRIMARY KEY, kind TEXT NOT NULL, data TEXT NOT NULL);
    CREATE TABLE notes (name TEXT PRIMARY KEY, data TEXT NOT NULL);
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""


@dataclass(frozen=True)
class Entry:
    kind: str
    data: dict[str, Any]


def folder() -> Path:
    return paths.home() / "parties"


class Journal:
    """Entries only ever grow. Notes are the few values that are overwritten, such as the time left.

    A write that fails is kept in memory and tried again with the next, so a full disk stops no game.
    """

    def __init__(
        self, path: Path | None, entries: Sequence[Entry] = (), notes: Mapping[str, Any] | None = None
    ) -> None:
        self.path = path
        self.entries = list(entries)
        self.notes = dict(notes or {})
        self.saving = True
        self._saved = len(self.entries)
        self._changed: set[str] = set()
        self._connection: sqlite3.Connection | None = None

    @classmethod
    def create(cls) -> "Journal":
        return cls(folder() / f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}.sqlite")

    def note(self, name: str, value: Any) -> None:
        """Stored with the next write."""
        if self.notes.get(name) != value:
            self.notes[name] = value
            self._changed.add(name)

    def write(self, *entries: Entry) -> None:
        """All or none of them are on the disk when this returns."""
        self.entries += entries
        if self.path is None:
            return
        try:
            self._flush(self.path)
        except (sqlite3.Error, OSError):
            self.saving = False
        else:
            self.saving = True

    def close(self) -> None:
        self.write()
        if self._connection:
            self._connection.close()
            self._connection = None

    def _flush(self, path: Path) -> None:
        if not self._connection:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(path, timeout=0.2)
            self._connection.execute("PRAGMA synchronous = FULL")
        if not self._connection.execute("PRAGMA user_version").fetchone()[0]:
            self._connection.executescript(_SCHEMA)
        unsaved = enumerate(self.entries[self._saved :], self._saved)
        with self._connection as connection:
            connection.executemany(
                "INSERT INTO entries VALUES (?, ?, ?)", [(n, e.kind, json.dumps(e.data)) for n, e in unsaved]
            )
            connection.executemany(
                "REPLACE INTO notes VALUES (?, ?)", [(n, json.dumps(self.notes[n])) for n in self._changed]
            )
        self._saved = len(self.entries)
        self._changed.clear()
