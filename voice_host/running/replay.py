"""Playing a party from a script or a recording, on that file's own clock."""

import re
import time
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from voice_host.audio.sound import RATE, Samples
from voice_host.files.text import file_error, quoted, read_text
from voice_host.host.host import LONGEST_TEXT, Host
from voice_host.languages.lines import Message

# A timer rings once its moment has passed, so the clock is stepped to just after it.
_JUST_AFTER = 1e-6
_BLOCK = RATE // 20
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


class Replay:
    """Skips ahead through silence, and takes real time only while a loudspeaker is saying a line."""

    def __init__(self, host: Host) -> None:
        self.host = host

    def play_script(self, script: Iterable[Spoken]) -> None:
        for spoken in script:
            self.run_until(spoken.at)
            self.host.post(partial(self.host.typed, spoken.text))
            self.host.advance(spoken.at)
            if self.host.ending:
                break
        self.run_out()

    def play_recording(self, blocks: Iterable[Samples]) -> None:
        """A recording cannot hold this run's voice, so none of it is ignored while the host speaks."""
        from voice_host.hearing.segmenter import Segmenter

        host, segmenter = self.host, Segmenter()
        for block in blocks:
            for start in range(0, len(block), _BLOCK):
                for clip in segmenter.feed(block[start : start + _BLOCK]):
                    host.listen(clip)
                self._advance(segmenter.now, segmenter.speaking_since)
            if host.ending:
                break
        for clip in segmenter.flush():
            host.listen(clip)
        host.advance(segmenter.now)
        self.run_out()

    def run_until(self, moment: float) -> None:
        while (due := self.host.due()) is not None and due + _JUST_AFTER < moment:
            self._advance(due + _JUST_AFTER)
        self._advance(moment)

    def run_out(self) -> None:
        """The input has ended: let running timers expire, until only an answer could move the game on."""
        self.host.end_input()
        while not (self.host.finished or self.host.needs_an_answer):
            self._advance((self.host.due() or self.host.stage.real) + _JUST_AFTER)

    def _advance(self, moment: float, heard_until: float | None = None) -> None:
        stage = self.host.stage
        if stage.narrator.loudspeaker and stage.narrator.busy:
            time.sleep(max(0.0, moment - stage.real))
        self.host.advance(moment, heard_until, speaking=heard_until is not None)
