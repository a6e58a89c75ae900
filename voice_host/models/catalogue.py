"""Which models exist, where they come from and what their files must be."""

import functools
import os
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

import yaml

from voice_host import paths
from voice_host.errors import UserError
from voice_host.languages.lines import Message

MEGABYTE = 1_000_000
_HUB = "https://huggingface.co"
# A zip's size is known only roughly, so the download is cut off at this multiple of it.
_ZIP_SLACK = 3


class UnusableError(UserError):
    """The files are not the model that they should be. The store adds the model's name and the cure."""


class DownloadError(UserError):
    """The server could not be reached, or did not give the file."""


class Kind(StrEnum):
    WHISPER = "whisper"
    VOSK = "vosk"
    PIPER = "piper"
    SPEAKER = "speaker"
    WORDS = "words"


@dataclass(frozen=True)
class Source:
    """One file to download. With a `sha256`, `size` is exact; without, it is an estimate."""

    name: str
    urls: tuple[str, ...]
    size: int
    sha256: str | None = None

    @property
    def limit(self) -> int:
        return self.size if self.sha256 else self.size * _ZIP_SLACK


@dataclass(frozen=True)
class Model:
    name: str
    kind: Kind
    purpose: Message
    languages: tuple[str, ...]
    licence: Message
    size: int
    """Rough bytes on disk, once installed."""
    sources: tuple[Source, ...]
    needed: bool
    """Whether a game with the default settings uses it."""
    width: int | None
    """A Whisper encoder's output width, which tells the sizes apart."""

    @property
    def download_size(self) -> int:
        return sum(source.size for source in self.sources)


def megabytes(size: int) -> int:
    return round(size / MEGABYTE)


def models() -> list[Model]:
    entries = _read(paths.shipped("models/catalogue.yaml"))
    return [_model(name, entry) for name, entry in entries.items()]


def find(name: str) -> Model:
    known = {model.name: model for model in models()}
    if name not in known:
        raise UserError(Message("models.unknown", name=repr(name[:60]), known=", ".join(known)))
    return known[name]


@functools.cache
def _read(file: Path) -> dict[str, dict[str, Any]]:
    return dict(yaml.safe_load(file.read_text(encoding="utf-8")))


def _model(name: str, entry: dict[str, Any]) -> Model:
    return Model(
        name=name,
        kind=Kind(entry["kind"]),
        purpose=Message(f"models.purpose.{entry['purpose']}"),
        languages=tuple(entry["languages"]),
        licence=Message(f"models.licence.{entry.get('recordings', 'plain')}", licence=entry["licence"]),
        size=int(entry["megabytes"] * MEGABYTE),
        sources=_hub_sources(entry["hub"]) if "hub" in entry else (_zip_source(entry["zip"]),),
        needed=entry.get("needed", False),
        width=entry.get("width"),
    )


def _hub_sources(hub: dict[str, Any]) -> tuple[Source, ...]:
    endpoint = (os.environ.get("HF_ENDPOINT") or _HUB).rstrip("/")
    folder = f"{hub['folder']}/" if "folder" in hub else ""
    # Some mirrors hold only the main branch. The pinned hash makes either address safe.
    bases = [f"{endpoint}/{hub['repository']}/resolve/{revision}/" for revision in (hub["revision"], "main")]
    return tuple(
        Source(Path(name).name, tuple(base + folder + name for base in bases), file["size"], file["sha256"])
        for name, file in hub["files"].items()
    )


def _zip_source(entry: dict[str, Any]) -> Source:
    url = entry["url"]
    size = entry["size"] if "sha256" in entry else int(entry["megabytes"] * MEGABYTE)
    return Source(url.rsplit("/", 1)[-1], (url,), size, entry.get("sha256"))
