"""Finding, opening and deleting saved parties."""

import contextlib
import sqlite3
import stat
from pathlib import Path
from typing import Any

from voice_host.errors import UserError
from voice_host.files.text import file_error, quoted
from voice_host.journal import store
from voice_host.journal.claim import Claim, InPlay, in_play
from voice_host.journal.journal import Journal, folder
from voice_host.journal.saved import Saved, replayed
from voice_host.languages.lines import Message

_RECENT_PARTIES = 20
_SHORTEST_ID = 4


def files() -> list[Path]:
    """The latest first."""
    found = []
    with contextlib.suppress(OSError):
        for path in folder().glob("[!.]*.sqlite"):
            # Another host may be deleting it.
            with contextlib.suppress(OSError):
                if stat.S_ISREG((status := path.stat()).st_mode):
                    found.append((status.st_mtime_ns, path))
    return [path for _, path in sorted(found, reverse=True)]


def find(party: str) -> Path:
    """By its ID, or by a part that only its ID has."""
    saved = files()
    matches = [path for path in saved if path.stem == party] or [
        path for path in saved if len(party) >= _SHORTEST_ID and party.lower() in path.stem
    ]
    if len(matches) != 1:
        key = "saved.several_with_id" if matches else "saved.none_with_id"
        raise UserError(Message(key, count=len(matches), party=quoted(party)))
    return matches[0]


def look_at(path: Path) -> Saved | None:
    """None if it is damaged past reading. A newer format, or a file that will not open, is a UserError."""
    return replayed(path, store.read(path))


def resumable() -> Saved | None:
    """The party worth offering: the last one in which anything was played, if it is unfinished and free."""
    for path in files()[:_RECENT_PARTIES]:
        with contextlib.suppress(UserError, OSError):
            if in_play(path):
                continue
            contents = store.read(path)
            if contents.notes.get("finished"):
                return None
            if (saved := replayed(path, contents)) and saved.standing.begun:
                return None if saved.standing.over else saved
    return None


def take_up(party: str | None) -> tuple[Saved, Journal]:
    """That party or the latest unfinished, claimed until the journal is closed.

    One that was killed between its last move and its result counts as unfinished, so the result is heard.
    """
    if party is not None:
        path = find(party)
        if opened := _open(path):
            return opened
        raise UserError(Message("saved.over", party=path.stem))
    busy = None
    for path in files():
        try:
            if not store.read(path).notes.get("finished") and (opened := _open(path)):
                return opened
        except InPlay as error:
            busy = busy or error
    raise busy or UserError(Message("saved.none_unfinished"))


def delete(path: Path) -> None:
    try:
        claim = Claim(path)
        try:
            store.delete(path)
        finally:
            claim.release(for_good=not path.exists())
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise file_error(path, Message("saved.undeletable", cause=str(cause))) from None


def recent_notes(name: str) -> list[Any]:
    """The note of this name from each of the last few parties that have one, the latest first."""
    found = []
    for path in files()[:_RECENT_PARTIES]:
        with contextlib.suppress(UserError, KeyError):
            found.append(store.read(path).notes[name])
    return found


def erase_notes(name: str) -> None:
    """From every party that is not in play and can be changed."""
    for path in files():
        with contextlib.suppress(UserError, OSError, sqlite3.Error):
            if not in_play(path) and name in store.read(path).notes:
                store.erase_note(path, name)


def _open(path: Path) -> tuple[Saved, Journal] | None:
    """None if it is finished. It is read only once it is claimed, so no move can slip in between."""
    with contextlib.ExitStack() as on_failure:
        claim = None
        # On a read-only disk the game goes on unsaved.
        with contextlib.suppress(OSError, sqlite3.Error):
            claim = Claim(path)
            on_failure.callback(claim.release)
        saved = look_at(path)
        if not saved:
            raise _past_recovery(path)
        if saved.notes.get("finished"):
            return None
        journal = Journal(path, saved.entries, saved.notes, claim)
        journal.replayed = saved.party
        if saved.damaged:
            kept = journal.replace_damaged_file()
            journal.warnings.append(Message("saved.recovered", damage=saved.damage, path=kept or path))
        on_failure.pop_all()
        return saved, journal


def _past_recovery(path: Path) -> UserError:
    kept = path
    with contextlib.suppress(OSError):
        kept = store.set_aside(path)
    return UserError(Message("saved.past_recovery", party=path.stem, path=kept))
