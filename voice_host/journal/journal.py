"""One party's record: what it was set up with, and every move since."""

import contextlib
import copy
import os
import secrets
import sqlite3
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from voice_host import paths
from voice_host.errors import UserError
from voice_host.journal import store
from voice_host.journal.claim import Claim, InPlay
from voice_host.journal.records import COUNT, Entry, Row, entry_row, note_row
from voice_host.languages.lines import Message

__all__ = ["Entry", "Journal", "folder"]

_WAIT_FOR_READER = 1.0


def folder() -> Path:
    return paths.home() / "parties"


def _new_path(place: Path) -> Path:
    return place / f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}.sqlite"


class Journal:
    """Entries only ever grow. Notes are the few values that are overwritten, such as the time left.

    Everything is also held in memory. So a full disk stops no game, and a file that is deleted or damaged
    during play is written again. With no path, it is in memory only. One thread at a time.
    """

    def __init__(
        self,
        path: Path | None,
        entries: Sequence[Entry] = (),
        notes: Mapping[str, Any] | None = None,
        claim: Claim | None = None,
    ) -> None:
        self.path = path
        self.entries = list(entries)
        self.notes = dict(notes or {})
        self.saving = True
        # For the table, if the party was recovered from a damaged file.
        self.warnings: list[Message] = []
        # The `Party` that checked these entries on opening, so that the host need not replay them again.
        self.replayed: Any = None
        self._claim = claim
        self._saved = len(self.entries)
        self._stored_notes = copy.deepcopy(self.notes)
        self._changed: set[str] = set()
        self._damaged = False
        self._set_aside: Path | None = None

    @classmethod
    def create(cls) -> "Journal":
        """Nothing is on the disk until the first entry."""
        return cls(_new_path(folder()))

    def note(self, name: str, value: Any) -> None:
        """Stored with the next write."""
        self.notes[name] = value
        # Against a copy, as the caller may have changed the old value in place.
        if name not in self._stored_notes or self._stored_notes[name] != value:
            self._stored_notes[name] = copy.deepcopy(value)
            self._changed.add(name)

    def write(self, *entries: Entry) -> None:
        """All or none of them are on the disk when this returns. `saving` says which."""
        if entries and self.notes.get("finished"):
            self.note("finished", False)
        self.entries += entries
        unsaved = self._changed or self._damaged or self._saved < len(self.entries)
        if not (self.path and self.entries and unsaved):
            return
        try:
            self._flush(self._claimed(self.path))
        except (sqlite3.Error, OSError, UserError):
            self.saving = False
        else:
            self.saving, self._damaged, self._saved = True, False, len(self.entries)
            self._changed.clear()

    def replace_damaged_file(self) -> Path | None:
        """Returns where the old file is now kept, or None if the disk does not allow that yet."""
        self._damaged = True
        self.write()
        return self._set_aside

    def close(self) -> None:
        """The last chance to write the file again: a write notices damage only where it writes."""
        if self.path and self._claim:
            with contextlib.suppress(UserError):
                self._damaged |= not os.path.lexists(self.path) or store.read(self.path).damaged
        self.write()
        self._release()

    def _release(self) -> None:
        if self._claim:
            self._claim.release()
            self._claim = None

    def _claimed(self, path: Path) -> Path:
        """A party opened on a read-only disk had no claim. If another has had it since, ours is a copy."""
        if self._claim and path.parent.is_dir():
            return path
        self._release()
        with contextlib.suppress(InPlay), contextlib.ExitStack() as otherwise:
            claim = Claim(path)
            otherwise.callback(claim.release)
            found = store.read(path) if path.exists() else None
            if not found or found.damaged or found.entries == self.entries[: self._saved]:
                otherwise.pop_all()
                self._claim = claim
                return path
        self.path = _new_path(path.parent)
        self._claim = Claim(self.path)
        return self.path

    def _flush(self, path: Path) -> None:
        if not self._damaged and path.exists():
            try:
                # Once the file has proved busy, the game must not stall on it at every move.
                wait = _WAIT_FOR_READER if self.saving else 0
                store.append(path, *self._rows(self._saved, sorted(self._changed)), wait)
                return
            except (sqlite3.Error, UnicodeError, MemoryError) as error:
                if not store.is_damage(error):
                    raise
        self._set_aside = store.write_whole(path, *self._rows(0, list(self.notes)))

    def _rows(self, first: int, notes: Sequence[str]) -> tuple[list[Row], list[Row]]:
        return (
            [entry_row(number, entry) for number, entry in enumerate(self.entries[first:], first)],
            [note_row(COUNT, len(self.entries)), *(note_row(name, self.notes[name]) for name in notes)],
        )
