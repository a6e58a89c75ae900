"""Reading Whisper's weights from CTranslate2's `model.bin`, one tensor at a time."""

import struct
import threading
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from voice_host.models.quantising import Floats, quantise

_VERSIONS = (5, 6)
# By their number in the file. The last is bfloat16, which is the upper half of a float32.
_TYPES = ("<f4", "i1", "<i2", "<i4", "<f2", "<u2")


class _Place(NamedTuple):
    shape: tuple[int, ...]
    type: str
    offset: int


class Weights:
    def __init__(self, folder: Path) -> None:
        self._file = (folder / "model.bin").open("rb")
        self._lock = threading.Lock()
        self._places: dict[str, _Place] = {}
        version, kind, _revision = self._number("I"), self._text(), self._number("I")
        if version not in _VERSIONS or kind != "WhisperSpec":
            raise ValueError(f"{self._file.name} holds no Whisper model")
        for _ in range(self._number("I")):
            name = self._text()
            shape = tuple(self._number("I") for _ in range(self._number("B")))
            kind, size = _TYPES[self._number("B")], self._number("I")
            self._places[name] = _Place(shape, kind, self._file.tell())
            self._file.seek(size, 1)
        for _ in range(self._number("I")):
            alias, name = self._text(), self._text()
            self._places[alias] = self._places[name]

    def __del__(self) -> None:
        if hasattr(self, "_file"):
            self._file.close()

    def layers(self, side: str) -> list[str]:
        count = len({name.split("/")[1] for name in self._places if name.startswith(f"{side}/layer_")}) - 1
        return [f"{side}/layer_{number}" for number in range(count)]

    def shape(self, name: str) -> tuple[int, ...]:
        return self._places[name].shape

    def floats(self, name: str, rows: range | None = None) -> Floats:
        stored = self._read(name, rows)
        if stored.dtype == np.uint16:
            stored = (stored.astype(np.uint32) << 16).view(np.float32)
        if f"{name}_scale" not in self._places:
            return stored.astype(np.float32)
        scale = self._read(f"{name}_scale", rows if self.shape(f"{name}_scale") else None)
        return np.asarray((stored.T / scale).T, np.float32)

    def quantised(self, name: str, rows: range | None = None) -> tuple[NDArray[np.int8], Floats]:
        """A matrix in whole numbers, and what each row was multiplied by."""
        if self._places[name].type == "i1":
            return self._read(name, rows), self._read(f"{name}_scale", rows).astype(np.float32)
        return quantise(self.floats(name, rows))

    def _read(self, name: str, rows: range | None) -> NDArray[Any]:
        shape, kind, offset = self._places[name]
        if rows is not None:
            offset += rows.start * int(np.prod(shape[1:])) * np.dtype(kind).itemsize
            shape = (len(rows), *shape[1:])
        with self._lock:
            self._file.seek(offset)
            stored = self._file.read(int(np.prod(shape)) * np.dtype(kind).itemsize)
        return np.frombuffer(stored, kind).reshape(shape)

    def _number(self, kind: str) -> int:
        return int(struct.unpack(f"<{kind}", self._file.read(struct.calcsize(kind)))[0])

    def _text(self) -> str:
        return self._file.read(self._number("H"))[:-1].decode()
