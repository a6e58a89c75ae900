"""The installed models: finding, fetching, checking, importing and removing them.

A model is built in a work folder and renamed into place, so its folder is either whole or absent.
Only changes take the model's lock; reading needs neither a lock nor write access.
"""

import contextlib
import errno
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from voice_host import paths
from voice_host.errors import UserError
from voice_host.languages.lines import Message
from voice_host.models import assembly, catalogue, receipt
from voice_host.models.catalogue import DownloadError, Model, UnusableError, megabytes
from voice_host.models.progress import Progress, silent
from voice_host.models.receipt import Depth


class State(StrEnum):
    INSTALLED = "installed"
    DAMAGED = "damaged"
    PARTIAL = "partial"
    ABSENT = "absent"


@dataclass(frozen=True)
class Status:
    state: State
    fault: Message | None = None
    """What is wrong with a damaged model."""

    @property
    def message(self) -> Message:
        state = Message(f"models.state.{self.state}")
        return Message("models.state_and_fault", state=state, fault=self.fault) if self.fault else state


def installed(name: str) -> Path | None:
    """The model's folder, if all its files are there at their sizes. Reads none of them."""
    return _folder(name) if status(name).state is State.INSTALLED else None


def status(name: str, depth: Depth = Depth.SIZES) -> Status:
    """By default a quick look, by file sizes alone."""
    catalogue.find(name)
    # A folder that cannot be searched, or that another host is just clearing, has nothing to offer.
    with contextlib.suppress(OSError):
        if _folder(name).exists():
            fault = receipt.fault(_folder(name), name, depth)
            return Status(State.DAMAGED, fault) if fault else Status(State.INSTALLED)
        if _downloaded_bytes(name):
            return Status(State.PARTIAL)
    return Status(State.ABSENT)


def verify(name: str) -> Status:
    """A full look, hashing every file."""
    return status(name, Depth.EVERYTHING)


def fetch(name: str, progress: Progress | None = None) -> Path:
    """The model's folder, downloaded first if it is absent or visibly damaged. Otherwise no connection."""
    return _ensure(name, Depth.TOUCHED, progress or silent)


def repair(name: str, progress: Progress | None = None) -> Path:
    """As `fetch`, but hashing every file first: for a model that is there and will not load."""
    return _ensure(name, Depth.EVERYTHING, progress or silent)


def import_from(name: str, path: Path, progress: Progress | None = None) -> Path:
    """Install a copy of a folder or Vosk zip. Any model already there stays unless this succeeds."""
    model, progress = catalogue.find(name), progress or silent
    try:
        path.stat()
    except (OSError, ValueError) as error:
        raise UserError(Message("models.nothing_there", path=repr(str(path)))) from error
    try:
        with _changing(name, progress):
            _install(name, lambda folder: assembly.from_user(model, path, folder, progress))
    except UnusableError as error:
        message = Message("models.cannot_import", path=repr(str(path)), name=name, cause=error.message)
        raise UserError(message) from error
    return _folder(name)


def remove(name: str, progress: Progress | None = None) -> bool:
    """Delete the model and any part-download of it. False if there was neither."""
    there = status(name).state is not State.ABSENT
    if not there and not _work(name).is_dir():
        return False
    with _changing(name, progress or silent):
        _set_aside(name)
        _delete(_work(name))
    return there


def _folder(name: str) -> Path:
    return paths.models() / name


def _work(name: str) -> Path:
    return paths.models() / ".work" / name


def _downloads(name: str) -> Path:
    return _work(name) / "downloads"


def _downloaded_bytes(name: str) -> int:
    return sum(file.stat().st_size for file in _downloads(name).glob("*"))


def _ensure(name: str, depth: Depth, progress: Progress) -> Path:
    if status(name, depth).state is State.INSTALLED:
        return _folder(name)
    with _changing(name, progress):
        # Another host may have installed it while this one waited for the lock.
        found = status(name, depth)
        if found.state is not State.INSTALLED:
            _download_and_install(catalogue.find(name), found.fault, progress)
    return _folder(name)


def _download_and_install(model: Model, damage: Message | None, progress: Progress) -> None:
    name = model.name

    def attempt() -> None:
        try:
            _download(model, progress)
            _install(name, lambda folder: assembly.from_sources(model, _downloads(name), folder, progress))
        except UnusableError:
            _delete(_downloads(name))
            raise

    if damage:
        progress(Message("models.fetching_again", name=name, fault=damage), 0, 0)
    try:
        if _downloaded_bytes(name):
            # The old beginning may be rotten, or of a file that has since changed. Then start afresh.
            with contextlib.suppress(UnusableError):
                return attempt()
        return attempt()
    except (DownloadError, UnusableError) as error:
        trouble = Message("models.cannot_mend" if damage else "models.cannot_fetch", name=name, fault=damage)
        message = Message("models.fetch_failed", trouble=trouble, cause=error.message, name=name)
        raise UserError(message) from error


def _download(model: Model, progress: Progress) -> None:
    from voice_host.models.download import download

    folder, total = _downloads(model.name), model.download_size
    folder.mkdir(parents=True, exist_ok=True)
    wanted = total + model.size - _downloaded_bytes(model.name)
    if (free := shutil.disk_usage(folder).free) < wanted:
        sizes = {"wanted": megabytes(wanted), "free": megabytes(free)}
        raise UserError(Message("models.no_room", name=model.name, path=repr(str(paths.models())), **sizes))
    what, before = Message("models.downloading", name=model.name), 0

    def report(held: int) -> None:
        # A zip may be larger than the catalogue's estimate.
        progress(what, min(before + held, total - 1), total)

    for source in model.sources:
        file, part = folder / source.name, folder / f"{source.name}.part"
        if not file.exists():
            download(source, part, report)
            part.replace(file)
        if source.sha256 and receipt.sha256(file) != source.sha256:
            raise UnusableError(Message("models.wrong_checksum", file=source.name))
        before += source.size
    progress(what, total, total)


def _install(name: str, fill: Callable[[Path], None]) -> None:
    draft = _work(name) / "draft"
    draft.mkdir(parents=True)
    try:
        fill(draft)
        receipt.write(draft, name)
        _set_aside(name)
        draft.rename(_folder(name))
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    # The model is in place, so leftovers that will not go are no reason to fail.
    shutil.rmtree(_work(name), ignore_errors=True)


def _set_aside(name: str) -> None:
    """One rename, so that no host ever sees a half-deleted model."""
    _work(name).mkdir(parents=True, exist_ok=True)
    with contextlib.suppress(FileNotFoundError):
        _folder(name).rename(_work(name) / "old")


def _delete(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


@contextlib.contextmanager
def _changing(name: str, progress: Progress) -> Iterator[None]:
    """Hold the model's lock, which dies with its process, and put disk errors into plain words."""
    from filelock import FileLock, Timeout

    try:
        _work(name).parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(_work(name).parent / f"{name}.lock")
        try:
            held = lock.acquire(timeout=0)
        except Timeout:
            progress(Message("models.waiting", name=name), 0, 0)
            held = lock.acquire()
        with held:
            for leftover in ("draft", "old"):
                _delete(_work(name) / leftover)
            yield
    except OSError as error:
        where = str(paths.models())
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise UserError(Message("models.disk_full", name=name, path=repr(where))) from error
        cause, path = error.strerror or Message("models.disk_error"), repr(str(error.filename or where))
        raise UserError(Message("models.cannot_change", name=name, cause=cause, path=path)) from error
