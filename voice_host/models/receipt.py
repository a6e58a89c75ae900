"""The record, kept inside an installed model, of what its files were when they were known good."""

import contextlib
import hashlib
import json
import os
import uuid
from dataclasses import asdict, dataclass, replace
from enum import Enum, auto
from pathlib import Path, PureWindowsPath

from voice_host.languages.lines import Message

FILE = "receipt.json"


class Depth(Enum):
    SIZES = auto()
    """Every file is there, at its size."""
    TOUCHED = auto()
    """Also the hash of each file that was modified since it was last hashed."""
    EVERYTHING = auto()


@dataclass(frozen=True)
class _Entry:
    size: int
    sha256: str
    modified_ns: int


def sha256(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def stays_inside(relative: str) -> bool:
    """Whether a name from someone else's zip or receipt is within its folder on every system."""
    # Windows rules are the stricter: both slashes separate, and dots and spaces are trimmed from names.
    path = PureWindowsPath(relative)
    return (
        bool(path.parts)
        and not path.anchor
        and all(part.strip(". ") and ":" not in part and "\0" not in part for part in path.parts)
    )


def write(folder: Path, name: str) -> None:
    """Record the folder's files, and flush them so that a power cut cannot leave them hollow."""
    entries = {}
    for file in sorted(path for path in folder.rglob("*") if path.is_file() and path != folder / FILE):
        with file.open("r+b") as stream:
            os.fsync(stream.fileno())
        status = file.stat()
        entries[file.relative_to(folder).as_posix()] = _Entry(
            status.st_size, sha256(file), status.st_mtime_ns
        )
    _save(folder, name, entries)


def fault(folder: Path, name: str, depth: Depth) -> Message | None:
    """What is wrong with the model in this folder, or None."""
    try:
        owner, entries = _load(folder)
    except (OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return Message("models.unreadable", file=FILE)
    if owner != name:
        return Message("models.holds_another", other=repr(owner))
    touched = {}
    for relative, entry in entries.items():
        try:
            status = (folder / relative).stat()
            if status.st_size != entry.size:
                return Message("models.wrong_size", file=repr(relative))
            changed = status.st_mtime_ns != entry.modified_ns
            if depth is Depth.EVERYTHING or (depth is Depth.TOUCHED and changed):
                if sha256(folder / relative) != entry.sha256:
                    return Message("models.corrupt", file=repr(relative))
                touched[relative] = replace(entry, modified_ns=status.st_mtime_ns)
        except (OSError, ValueError):
            return Message("models.unreadable", file=repr(relative))
    if depth is Depth.TOUCHED and touched:
        # Spares a copied model the hashing at every start. A read-only one just keeps paying for it.
        with contextlib.suppress(OSError):
            _save(folder, name, entries | touched)
    return None


def _load(folder: Path) -> tuple[str, dict[str, _Entry]]:
    record = json.loads((folder / FILE).read_bytes())
    entries = {relative: _Entry(**entry) for relative, entry in record["files"].items()}
    if not entries or not all(map(stays_inside, entries)):
        raise ValueError("no usable list of files")
    return record["model"], entries


def _save(folder: Path, name: str, entries: dict[str, _Entry]) -> None:
    record = {"model": name, "files": {relative: asdict(entry) for relative, entry in entries.items()}}
    draft = folder / f".{uuid.uuid4().hex}"
    try:
        with draft.open("w", encoding="utf-8") as stream:
            json.dump(record, stream, indent=1)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(folder / FILE)
    finally:
        draft.unlink(missing_ok=True)
