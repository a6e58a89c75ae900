"""A path that Vosk and Piper can open. On Windows it must be ASCII, as a Hangul user folder is not."""

import ctypes
import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from voice_host.errors import UserError
from voice_host.languages.lines import Message

_LONGEST_WINDOWS_PATH = 32768


def openable(folder: Path) -> str:
    """What to hand to such a library for this folder."""
    path = str(folder.absolute())
    if sys.platform == "win32" and not path.isascii():
        short = ctypes.create_unicode_buffer(_LONGEST_WINDOWS_PATH)
        # A volume may have short names switched off, and Korean Windows allows Hangul in them.
        if ctypes.windll.kernel32.GetShortPathNameW(path, short, len(short)) and short.value.isascii():
            return short.value
        shared = (os.environ.get(variable) for variable in ("PUBLIC", "PROGRAMDATA"))
        return str(ascii_copy(folder, [Path(place) for place in shared if place]))
    return path


def ascii_copy(folder: Path, places: Iterable[Path]) -> Path:
    """A copy under the first of `places` that is ASCII and writable, reused until the model changes."""
    for place in places:
        if not str(place).isascii():
            continue
        try:
            return _copy(folder, place / "voice-host-models")
        except OSError:
            continue
    raise UserError(Message("models.path_not_ascii", path=repr(str(folder))))


def _copy(folder: Path, shelf: Path) -> Path:
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    origin = _fingerprint(str(folder.absolute()))
    edition = _fingerprint([(str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in files])
    copy = shelf / f"{origin}-{edition}"
    if copy.is_dir():
        return copy
    shelf.mkdir(exist_ok=True)
    for stale in shelf.glob(f"{origin}-*"):
        if stale != copy:
            shutil.rmtree(stale, ignore_errors=True)
    with tempfile.TemporaryDirectory(dir=shelf) as scratch:
        draft = shutil.copytree(folder, Path(scratch, "model"))
        try:
            Path(draft).rename(copy)
        except OSError:
            # Another host may have finished the same copy first.
            if not copy.is_dir():
                raise
    return copy


def _fingerprint(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:12]
