"""Recognising a Vosk model among a zip's or a folder's files, and taking it out safely."""

import os
import subprocess
import sys
import zipfile
import zlib
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import IO

from voice_host.languages.lines import Message
from voice_host.models import receipt
from voice_host.models.catalogue import MEGABYTE, UnusableError

# Vosk's largest models unpack to a few gigabytes, in a few dozen files that shrink about threefold.
_MOST_BYTES = 8000 * MEGABYTE
_MOST_FILES = 1000
_MOST_EXPANSION = 20
_CHUNK = 1 << 20
_LOAD_SECONDS = 300
# The files that make a model: two layouts, each with a ready graph or one composed at run time.
_LAYOUTS = (
    ("am/final.mdl", "conf/mfcc.conf", "graph/HCLr.fst", "graph/Gr.fst"),
    ("am/final.mdl", "conf/mfcc.conf", "graph/HCLG.fst"),
    ("final.mdl", "mfcc.conf", "HCLr.fst", "Gr.fst"),
    ("final.mdl", "mfcc.conf", "HCLG.fst"),
)
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)
_Report = Callable[[int, int], None]


def unpack(archive: Path, folder: Path, report: _Report) -> None:
    try:
        with zipfile.ZipFile(archive) as zipped:
            members = {info.filename: info for info in zipped.infolist() if not info.is_dir()}
            if not all(map(receipt.stays_inside, members)):
                raise UnusableError(Message("models.zip_escapes"))
            # zipfile would report this damage as an error of the disk.
            if any(info.header_offset < 0 for info in members.values()):
                raise zipfile.BadZipFile
            # zipfile stops each member at its declared size, so the declared sizes are a true bound.
            sizes = {name: info.file_size for name, info in members.items()}
            if sum(sizes.values()) > archive.stat().st_size * _MOST_EXPANSION:
                raise UnusableError(Message("models.zip_expands"))
            _take(sizes, partial(_open_member, zipped), folder, report)
    except (*_ZIP_FAULTS, FileExistsError, NotADirectoryError, IsADirectoryError) as error:
        raise UnusableError(Message("models.zip_damaged")) from error


def _open_member(zipped: zipfile.ZipFile, name: str) -> IO[bytes]:
    # The other methods decompress a whole block at once, whatever size was declared.
    if zipped.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise UnusableError(Message("models.zip_unusual"))
    return zipped.open(name)


def copy(source: Path, folder: Path, report: _Report) -> None:
    sizes = {}
    for visited, (parent, _, names) in enumerate(os.walk(source)):
        for file in (Path(parent, name) for name in names):
            if file.is_file():
                sizes[file.relative_to(source).as_posix()] = file.stat().st_size
        if visited + len(sizes) > _MOST_FILES:
            raise UnusableError(Message("models.too_many_files"))
    _take(sizes, lambda name: (source / name).open("rb"), folder, report)


def check(folder: Path) -> None:
    """Load a model that came with no checksums. In a child, because a bad one can abort the process."""
    # "." avoids a path that Vosk cannot open; -P keeps that folder's files from being imported as code.
    command = [sys.executable, "-P", "-c", "import vosk; vosk.Model('.')"]
    try:
        subprocess.run(command, cwd=folder, capture_output=True, check=True, timeout=_LOAD_SECONDS)
    except subprocess.SubprocessError as error:
        raise UnusableError(Message("models.vosk_does_not_load")) from error


def _take(sizes: dict[str, int], opener: Callable[[str], IO[bytes]], folder: Path, report: _Report) -> None:
    """Copy the model's files into the folder, dropping the folders that were wrapped around them."""
    if len(sizes) > _MOST_FILES or sum(sizes.values()) > _MOST_BYTES:
        raise UnusableError(Message("models.too_large"))
    root = _root({name for name, size in sizes.items() if size})
    places = {name: name.removeprefix(root) for name in sizes if name.startswith(root)}
    # Checked again because dropping the root from "model//etc" would leave an absolute path.
    if not all(map(receipt.stays_inside, places.values())):
        raise UnusableError(Message("models.escapes"))
    done, total = 0, sum(sizes[name] for name in places)
    for name, place in places.items():
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        with opener(name) as original, (folder / place).open("wb") as out:
            while chunk := original.read(_CHUNK):
                done += out.write(chunk)
                report(done, total)


def _root(names: Collection[str]) -> str:
    roots = {
        root
        for layout in _LAYOUTS
        for root in (name.removesuffix(layout[0]) for name in names if f"/{name}".endswith(f"/{layout[0]}"))
        if all(root + part in names for part in layout)
    }
    if len(roots) > 1:
        raise UnusableError(Message("models.several_vosk_models"))
    if not roots:
        raise UnusableError(Message("models.no_vosk_model"))
    return roots.pop()
