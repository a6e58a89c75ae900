"""Rendered lines, kept in memory and on disk. The least recently used go first."""

import contextlib
import hashlib
import os
import struct
import threading
import zlib
from collections import OrderedDict
from pathlib import Path

import numpy as np

from voice_host.audio.sound import Sound
from voice_host.speaking.speech_child import SpokenLine

_MEMORY_BYTES = 16_000_000
_DISK_BYTES = 64_000_000
# Raise it when `levelled` or an engine changes how a line sounds.
_FORMAT = 1
_NUMBER = struct.Struct("<I")


class MemoryCache:
    def __init__(self, limit: int = _MEMORY_BYTES) -> None:
        self._room = limit
        self._sounds: OrderedDict[SpokenLine, Sound] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, line: SpokenLine) -> Sound | None:
        with self._lock:
            if line in self._sounds:
                self._sounds.move_to_end(line)
            return self._sounds.get(line)

    def put(self, line: SpokenLine, sound: Sound) -> None:
        with self._lock:
            if line in self._sounds:
                return
            self._sounds[line] = sound
            self._room -= sound.samples.nbytes
            while self._room < 0:
                self._room += self._sounds.popitem(last=False)[1].samples.nbytes


class DiskCache:
    """A file is a checksum, the rate and 16-bit samples. What cannot be read or written is done without."""

    def __init__(self, folder: Path, limit: int = _DISK_BYTES) -> None:
        self._folder = folder
        self._limit = limit
        self._until_pruning = 0

    def get(self, identity: str, line: SpokenLine) -> Sound | None:
        file = self._file(identity, line)
        try:
            stored = file.read_bytes()
        except OSError:
            return None
        checksum, body = stored[: _NUMBER.size], stored[_NUMBER.size :]
        if not body or checksum != _NUMBER.pack(zlib.crc32(body)):
            return None
        with contextlib.suppress(OSError):
            os.utime(file)
        samples = np.frombuffer(body, "<i2", offset=_NUMBER.size).astype(np.float32)
        samples /= 32767
        return Sound(samples, _NUMBER.unpack_from(body)[0])

    def put(self, identity: str, line: SpokenLine, sound: Sound) -> None:
        body = _NUMBER.pack(sound.rate) + np.round(sound.samples * 32767).astype("<i2").tobytes()
        with contextlib.suppress(OSError):
            # Lines hold the players' names.
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._file(identity, line).write_bytes(_NUMBER.pack(zlib.crc32(body)) + body)
            self._until_pruning -= len(body)
            if self._until_pruning < 0:
                self._prune()

    def _file(self, identity: str, line: SpokenLine) -> Path:
        return self._folder / f"{hashlib.sha256(ascii((_FORMAT, identity, line)).encode()).hexdigest()}.line"

    def _prune(self) -> None:
        self._until_pruning = self._limit // 10
        room = self._limit - self._until_pruning
        files = [(file.stat(), file) for file in self._folder.glob("*.line")]
        for stat, file in sorted(files, key=lambda entry: -entry[0].st_mtime_ns):
            room -= stat.st_size
            if room < 0:
                file.unlink(missing_ok=True)
