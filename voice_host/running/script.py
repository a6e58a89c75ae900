"""Scripts: a line of `SECONDS what was said` for each utterance."""

import re
from dataclasses import dataclass
from pathlib import Path

from voice_host.files.text import file_error, quoted, read_text
from voice_host.host.host import LONGEST_TEXT
from voice_host.languages.lines import Message

_LIMIT = 4 * 1024 * 1024
_LATEST = 24 * 60 * 60
_LINE = re.compile(r"([0-9]+(?:[.,][0-9]*)?|\.[0-9]+)(?:\s+(.*))?")


@dataclass(frozen=True)
class Spoken:
    at: float
    text: str


def read_script(path: Path) -> list[Spoken]:
    """Blank lines and those that open with # are passed over."""
    script: list[Spoken] = []
    for number, line in enumerate(map(str.strip, read_text(path, limit=_LIMIT).split("\n")), 1):
        if not line or line.startswith("#"):
            continue
        if not (parts := _LINE.fullmatch(line)):
            raise file_error(path, Message("script.no_time", text=quoted(line)), number)
        spoken = Spoken(float(parts[1].replace(",", ".")), parts[2] or "")
        if spoken.at > _LATEST:
            raise file_error(path, Message("script.too_late", seconds=_LATEST), number)
        if script and spoken.at < script[-1].at:
            raise file_error(path, Message("script.out_of_order"), number)
        if len(spoken.text) > LONGEST_TEXT:
            raise file_error(path, Message("script.too_long", longest=LONGEST_TEXT), number)
        script.append(spoken)
    return script
