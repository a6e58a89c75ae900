"""Playing a party from a script or a recording, on that file's own clock."""

import time
from collections.abc import Iterable
from functools import partial

from voice_host.audio.sound import RATE, Samples
from voice_host.host.host import Host
from voice_host.running.script import Spoken

# A timer rings once its moment has passed, so the clock is stepped to just after it.
_JUST_AFTER = 1e-6
_BLOCK = RATE // 20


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
        while not (self.host.finished or self.host.needs_an_answer):
            self._advance((self.host.due() or self.host.stage.real) + _JUST_AFTER)

    def _advance(self, moment: float, heard_until: float | None = None) -> None:
        stage = self.host.stage
        if stage.narrator.loudspeaker and stage.narrator.busy:
            time.sleep(max(0.0, moment - stage.real))
        self.host.advance(moment, heard_until, speaking=heard_until is not None)
