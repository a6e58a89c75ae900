"""The JSON lines that `--transcript` writes."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from voice_host.files.text import file_error
from voice_host.host.stage import Record
from voice_host.languages.lines import Message


@contextmanager
def open_transcript(path: Path | None, *, append: bool) -> Iterator[Record]:
    if path is None:
        yield lambda _: None
        return
    try:
        file = path.open("ab" if append else "wb", buffering=0)
    except OSError as error:
        raise file_error(path, Message("cli.unwritable", cause=error.strerror)) from None

    def record(entry: Mapping[str, object]) -> None:
        # A full disk must not stop the game.
        with suppress(OSError):
            file.write(json.dumps(entry, ensure_ascii=False).encode("utf-8", "replace") + b"\n")

    with file:
        yield record
