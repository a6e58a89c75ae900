"""The record, kept inside an installed model, of what its files were when they were known good."""

import contextlib
import hashlib
import json
import os
from enum import Enum, auto
from pathlib import Path, PureWindowsPath

from pydantic import BaseModel

from voice_host.files.remembered import save_json
from voice_host.languages.lines import Message

FILE = "receipt.json"


class Depth(Enum):
    SIZES = auto()
    """Every file is there, at its size."""
    TOUCHED = auto()
    """Also the hash of each file that was modified since it was last hashed."""
    EVERYTHING = auto()


class _RecordedFile(BaseModel):
    size: int
    sha256: str
    modified_ns: int


class _Receipt(BaseModel):
    model: str
    files: dict[str, _RecordedFile]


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
    receipt = _Receipt(model=name, files={})
    for file in sorted(path for path in folder.rglob("*") if path.is_file() and path != folder / FILE):
        with file.open("r+b") as stream:
            os.fsync(stream.fileno())
        status = file.stat()
        entry = _RecordedFile(size=status.st_size, sha256=sha256(file), modified_ns=status.st_mtime_ns)
        receipt.files[file.relative_to(folder).as_posix()] = entry
    save_json(folder / FILE, receipt.model_dump())


def fault(folder: Path, name: str, depth: Depth) -> Message | None:
    """What is wrong with the model in this folder, or None."""
    try:
        receipt = _Receipt.model_validate(json.loads((folder / FILE).read_bytes()))
        if not receipt.files or not all(map(stays_inside, receipt.files)):
            raise ValueError("no usable list of files")
    except (OSError, ValueError, RecursionError):
        return Message("models.unreadable", file=FILE)
    if receipt.model != name:
        return Message("models.holds_another", other=repr(receipt.model))
    touched = False
    for relative, entry in receipt.files.items():
        try:
            status = (folder / relative).stat()
            if status.st_size != entry.size:
                return Message("models.wrong_size", file=repr(relative))
            changed = status.st_mtime_ns != entry.modified_ns
            if depth is Depth.EVERYTHING or (depth is Depth.TOUCHED and changed):
                if sha256(folder / relative) != entry.sha256:
                    return Message("models.corrupt", file=repr(relative))
                entry.modified_ns, touched = status.st_mtime_ns, True
        except (OSError, ValueError):
            return Message("models.unreadable", file=repr(relative))
    if depth is Depth.TOUCHED and touched:
        # Spares a copied model the hashing at every start. A read-only one just keeps paying for it.
        with contextlib.suppress(OSError):
            save_json(folder / FILE, receipt.model_dump())
    return None
