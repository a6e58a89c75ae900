"""Making a model's installed form out of what was downloaded, or what a user brought."""

import shutil
from functools import partial
from pathlib import Path

from voice_host.languages.lines import Message
from voice_host.models import receipt, vosk
from voice_host.models.catalogue import Kind, Model, Source, UnusableError
from voice_host.models.progress import Progress


def from_sources(model: Model, sources: Path, folder: Path, progress: Progress) -> None:
    """`sources` holds the catalogue's files for this model, already checked against their hashes."""
    report = partial(progress, Message("models.preparing", name=model.name))
    match model.kind:
        case Kind.WHISPER:
            from voice_host.models import whisper

            whisper.convert(sources, folder, report)
        case Kind.VOSK:
            vosk.unpack(sources / model.sources[0].name, folder, report)
        case Kind.SPEAKER:
            from voice_host.models import speaker

            speaker.convert(sources / model.sources[0].name, folder)
        case Kind.PIPER | Kind.WORDS:
            for source in model.sources:
                shutil.copyfile(_file_in(sources, source), folder / source.name)


def from_user(model: Model, path: Path, folder: Path, progress: Progress) -> None:
    """`path` is only read."""
    report = partial(progress, Message("models.importing", name=model.name))
    if (path / model.name).is_dir():
        path /= model.name
    vouched = (path / receipt.FILE).is_file()
    if vouched and (fault := receipt.fault(path, model.name, receipt.Depth.EVERYTHING)):
        raise UnusableError(fault)
    if model.kind is Kind.VOSK and path.is_file():
        vosk.unpack(path, folder, report)
    elif model.kind is Kind.SPEAKER:
        _import_speaker(model, path, folder, vouched)
    elif not path.is_dir():
        raise UnusableError(Message("models.not_a_folder"))
    elif model.kind is Kind.VOSK:
        vosk.copy(path, folder, report)
        if not vouched:
            vosk.check(folder)
    elif model.kind is Kind.WHISPER and (path / "model.bin").is_file():
        from voice_host.models import whisper

        whisper.copy(path, folder, model.width)
    else:
        from_sources(model, _snapshot(model, path), folder, progress)


def _import_speaker(model: Model, path: Path, folder: Path, installed: bool) -> None:
    """From an installed copy, from the wheel under any name, or from the folder that holds the wheel."""
    from voice_host.models import speaker

    if installed:
        shutil.copyfile(path / speaker.WEIGHTS, folder / speaker.WEIGHTS)
        return
    wheel = path / model.sources[0].name if path.is_dir() else path
    if fault := _fault(model.sources[0], wheel):
        raise UnusableError(fault)
    speaker.convert(wheel, folder)


def _snapshot(model: Model, path: Path) -> Path:
    """The folder with the catalogue's files: this one, or one inside a hub cache's or a clone's layout."""
    first = model.sources[0]
    inner = Path(first.urls[-1].partition("/resolve/main/")[2]).parent
    candidates = [path, path / inner, *(each / inner for each in sorted(path.glob("snapshots/*")))]
    faults = []
    for candidate in candidates:
        if (candidate / first.name).is_file():
            if (fault := _mismatch(model, candidate)) is None:
                return candidate
            faults.append(fault)
    raise UnusableError(faults[0] if faults else Message("models.missing", file=first.name))


def _mismatch(model: Model, folder: Path) -> Message | None:
    return next(filter(None, (_fault(source, _file_in(folder, source)) for source in model.sources)), None)


def _file_in(folder: Path, source: Source) -> Path:
    """A copy of the hub's repository may keep the file in a folder of its own."""
    as_on_the_hub = folder / source.urls[-1].partition("/resolve/main/")[2]
    return as_on_the_hub if as_on_the_hub.is_file() else folder / source.name


def _fault(source: Source, file: Path) -> Message | None:
    if not file.is_file():
        return Message("models.missing", file=source.name)
    if file.stat().st_size != source.size or receipt.sha256(file) != source.sha256:
        return Message("models.mismatch", file=source.name)
    return None
