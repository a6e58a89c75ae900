"""The file of JSON lines that `--transcript` names."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import Self

from voice_host.errors import UserError
from voice_host.files.text import file_error, in_file
from voice_host.languages.lines import Message


class Transcript:
    """A full disk does not stop the game. The lines wait for room, and are an error only at the end."""

    def __init__(self, path: Path, *, append: bool) -> None:
        self.trouble: Message | None = None
        self._path = path
        self._waiting = bytearray()
        # The bytes that have been written of an unfinished line.
        self._part = 0
        try:
            self._file = path.open("ab" if append else "wb", buffering=0)
        except OSError as error:
            raise file_error(path, Message("cli.unwritable", cause=error.strerror)) from None

    def record(self, entry: Mapping[str, object]) -> None:
        self._waiting += json.dumps(entry, ensure_ascii=False).encode("utf-8", "replace") + b"\n"
        self._catch_up()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: object, _: TracebackType | None) -> None:
        self._catch_up()
        with self._file, suppress(OSError):
            # Half a line would spoil the one that `resume` adds next.
            if self._part:
                self._file.truncate(self._file.tell() - self._part)
        if self.trouble and kind in (None, KeyboardInterrupt):
            raise UserError(self.trouble)

    def _catch_up(self) -> None:
        try:
            while self._waiting:
                written = self._waiting[: self._file.write(self._waiting)]
                _, whole, part = written.rpartition(b"\n")
                self._part = len(part) + (0 if whole else self._part)
                del self._waiting[: len(written)]
        except BrokenPipeError:
            # Whatever was reading it has had enough.
            self._waiting.clear()
        except OSError as error:
            self.trouble = in_file(self._path, Message("cli.transcript_short", cause=error.strerror))
        else:
            self.trouble = None
