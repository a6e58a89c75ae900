"""One host to a party.

The claim is an open transaction on an empty SQLite file. That lock works on every system, dies with its
process, and can be looked at by several others at once without their getting in each other's way.
"""

import contextlib
import sqlite3
from contextlib import closing
from pathlib import Path

from voice_host.errors import UserError
from voice_host.journal.store import connect
from voice_host.languages.lines import Message

# Long enough for someone who is only looking.
_WAIT = 0.5


class InPlay(UserError):
    """Another process has the party."""


class Claim:
    """Raises `InPlay`, or on a disk that cannot be written `OSError` or `sqlite3.Error`."""

    def __init__(self, party: Path) -> None:
        self._file = file = _lock_file(party)
        party.parent.mkdir(0o700, parents=True, exist_ok=True)
        file.parent.mkdir(0o700, exist_ok=True)
        # Never opened outside SQLite once it exists: closing it would drop this process's locks on it.
        with contextlib.suppress(FileExistsError):
            file.touch(0o600, exist_ok=False)
        if file.stat().st_size and not in_play(party):
            file.write_bytes(b"")
        self._connection = connect(file, _WAIT)
        try:
            self._connection.execute("PRAGMA journal_mode = OFF")
            self._connection.execute("BEGIN EXCLUSIVE")
            # On a read-only file, that much succeeds without locking anything.
            self._connection.execute("PRAGMA user_version = 1")
        except sqlite3.Error as error:
            self._connection.close()
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise InPlay(Message("saved.in_play", party=party.stem)) from None

    def release(self, *, for_good: bool = False) -> None:
        self._connection.close()
        if for_good:
            with contextlib.suppress(OSError):
                self._file.unlink()


def in_play(party: Path) -> bool:
    try:
        with closing(connect(_lock_file(party), 0)) as connection:
            connection.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def _lock_file(party: Path) -> Path:
    return party.parent / ".locks" / party.stem
