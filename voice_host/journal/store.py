"""A party's SQLite file. It appears whole or not at all, so an empty or shapeless one is always damage."""

import contextlib
import itertools
import os
import re
import shutil
import sqlite3
import tempfile
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from voice_host.errors import UserError
from voice_host.files.text import file_error
from voice_host.journal import salvage
from voice_host.journal.records import Contents, Row, contents_of
from voice_host.languages.lines import Message

FORMAT = 1
SET_ASIDE = "damaged"

_SQLITE = b"SQLite format 3\0"
_APPLICATION = b"VHst"
_SCHEMA = f"""
    PRAGMA page_size = {salvage.PAGE};
    PRAGMA journal_mode = MEMORY;
    BEGIN;
    PRAGMA application_id = {int.from_bytes(_APPLICATION)};
    PRAGMA user_version = {FORMAT};
    CREATE TABLE entries (number INTEGER PRIMARY KEY, kind TEXT NOT NULL, data TEXT NOT NULL, crc INTEGER);
    CREATE TABLE notes (name TEXT PRIMARY KEY, data TEXT NOT NULL, crc INTEGER);
"""
_DAMAGE = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_TOOBIG)
_MOST_SALVAGED = 32 << 20
_WAIT_FOR_WRITER = 3.0


class NewerFormat(UserError):
    """The file was written by a later version."""


class _Unsound(sqlite3.DatabaseError):
    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


def is_damage(error: Exception) -> bool:
    """Rather than a disk that is full, read-only or busy."""
    # Python raises these itself when SQLite's complaint quotes garbage, or a row claims a huge size.
    if isinstance(error, UnicodeError | MemoryError):
        return True
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE


def connect(path: Path, wait: float) -> sqlite3.Connection:
    """To a file that exists. `wait` is how long another process may keep it busy."""
    # SQLite wants the server of a Windows share in the path, not in the place of a host.
    address = re.sub("^file://(?!/)", "file:////", path.absolute().as_uri()) + "?mode=rw"
    connection = sqlite3.connect(address, uri=True, timeout=wait, check_same_thread=False)
    connection.text_factory = bytes
    return connection


def read(path: Path) -> Contents:
    """All that can be read. A file that is not known to be damaged, yet will not open, is a UserError."""
    try:
        _check_format(path)
        try:
            return contents_of(_rows(path), damaged=False)
        except (sqlite3.Error, UnicodeError, MemoryError) as error:
            if not is_damage(error):
                raise
        with path.open("rb") as file:
            return contents_of(salvage.rows_in(file.read(_MOST_SALVAGED)), damaged=True)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise file_error(path, Message("saved.unreadable", cause=str(cause))) from None


def append(path: Path, entries: Sequence[Row], notes: Sequence[Row], wait: float) -> None:
    with closing(connect(path, wait)) as connection:
        # A commit is the deletion of the rollback journal, which only EXTRA makes proof against a power cut.
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("PRAGMA fullfsync = ON")
        _commit(connection, entries, notes)


def erase_note(path: Path, name: str) -> None:
    """It leaves no trace in the file, which keeps its place among the latest."""
    before = path.stat()
    with closing(connect(path, _WAIT_FOR_WRITER)) as connection:
        connection.execute("PRAGMA secure_delete = ON")
        with connection:
            connection.execute("DELETE FROM notes WHERE name = ?", (name,))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def write_whole(path: Path, entries: Sequence[Row], notes: Sequence[Row]) -> Path | None:
    """Any file already there is kept among the damaged, and its new place returned."""
    draft = path.with_suffix(".draft")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(0o600)
        with closing(connect(draft, 0)) as connection:
            connection.executescript(_SCHEMA)
            _commit(connection, entries, notes)
        kept = _copy_aside(path) if path.exists() else None
        # SQLite would roll the old file's journal back into the new one.
        _rollback_journal(path).unlink(missing_ok=True)
        draft.replace(path)
        _sync(path.parent)
        return kept
    finally:
        draft.unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    return path.rename(_free_place(path))


def delete(path: Path) -> None:
    for file in (path, _rollback_journal(path), path.with_suffix(".draft")):
        file.unlink(missing_ok=True)


def _check_format(path: Path) -> None:
    """By its bytes, since merely opening a database may write to it."""
    with path.open("rb") as file:
        header = file.read(72)
    version = int.from_bytes(header[60:64])
    if header.startswith(_SQLITE) and header[68:72] == _APPLICATION and version > FORMAT:
        raise NewerFormat(Message("saved.newer", party=path.stem, format=version, known=FORMAT))


def _rows(path: Path) -> list[Row]:
    try:
        return _select(path)
    except sqlite3.OperationalError as error:
        if is_damage(error) or not _rollback_journal(path).exists():
            raise
    # A write that was cut short has to be rolled back, and a read-only disk allows that only in a copy.
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copyfile(_rollback_journal(path), _rollback_journal(Path(scratch, path.name)))
        return _select(shutil.copyfile(path, Path(scratch, path.name)))


def _select(path: Path) -> list[Row]:
    with closing(connect(path, _WAIT_FOR_WRITER)) as connection:
        connection.execute("BEGIN")
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != (b"ok",):
            raise _Unsound
        entries = connection.execute("SELECT number, kind, data, crc FROM entries").fetchall()
        return entries + connection.execute("SELECT name, data, crc FROM notes").fetchall()


def _commit(connection: sqlite3.Connection, entries: Sequence[Row], notes: Sequence[Row]) -> None:
    # Otherwise old values of notes linger in free pages, where a salvage would find them.
    connection.execute("PRAGMA secure_delete = ON")
    with connection:
        # A commit that reported failure may have reached the disk all the same.
        connection.executemany("REPLACE INTO entries VALUES (?, ?, ?, ?)", entries)
        connection.executemany("REPLACE INTO notes VALUES (?, ?, ?)", notes)


def _rollback_journal(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def _free_place(path: Path) -> Path:
    folder = path.parent / SET_ASIDE
    folder.mkdir(0o700, exist_ok=True)
    places = (folder / f"{path.stem}.{copy}.damaged" for copy in itertools.count(1))
    return next(place for place in places if not place.exists())


def _copy_aside(path: Path) -> Path:
    """Not a move: a kill must not find the party missing from its folder."""
    place = _free_place(path)
    try:
        place.touch(0o600)
        shutil.copyfile(path, place)
    except OSError:
        place.unlink(missing_ok=True)
        raise
    _sync(place)
    _sync(place.parent)
    return place


def _sync(path: Path) -> None:
    # Windows and some network disks cannot do this for a folder.
    with contextlib.suppress(OSError):
        descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
