"""Small things that the host remembers between parties, each in a JSON file of its own."""

import json
import os
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel

from voice_host import paths

Model = TypeVar("Model", bound=BaseModel)

FORMAT = 1


def save_json(path: Path, data: object) -> None:
    """Flushed and then renamed into place, so that even a power cut leaves the old file or the new."""
    draft = _beside(path, "new")
    try:
        with draft.open("w", encoding="utf-8") as file:
            json.dump(data, file, indent=1)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _beside(path: Path, kind: str) -> Path:
    return path.with_suffix(f".{kind}-{secrets.token_hex(3)}.json")


class Remembered(Generic[Model]):
    """Never stops a party: an unreadable file is set aside, and an unsaved value lasts for this run."""

    def __init__(self, name: str, model: type[Model]) -> None:
        self._path = paths.home() / f"{name}.json"
        self._model = model
        self._unsaved: Model | None = None

    def read(self) -> Model:
        return self._unsaved or self._stored() or self._model()

    def update(self, **changes: object) -> None:
        self._unsaved = value = self.read().model_copy(update=changes)
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if self._path.exists() and self._stored() is None:
                self._path.rename(_beside(self._path, "unread"))
            save_json(self._path, {"format": FORMAT, **value.model_dump(mode="json")})
            self._unsaved = None

    def _stored(self) -> Model | None:
        try:
            data = json.loads(self._path.read_bytes())
            return self._model.model_validate(data) if data.pop("format") == FORMAT else None
        except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
            return None


class ForThisRun(Remembered[Model]):
    """It starts empty, and never touches the disk."""

    def update(self, **changes: object) -> None:
        self._unsaved = self.read().model_copy(update=changes)

    def _stored(self) -> Model | None:
        return None
