"""The table screen's test of the microphone."""

import threading
import time
from collections.abc import Callable
from contextlib import closing

from voice_host.errors import UserError, cause_of

_SECONDS = 6.0
# On the microphone's scale, which spans 60 dB: speech should reach -36 dB and stand 12 dB above the room.
_LOUD_ENOUGH = 0.4
_ABOVE_THE_ROOM = 0.2


def outcome(levels: list[float]) -> str:
    if not any(levels):
        return "silent"
    if max(levels) < _LOUD_ENOUGH:
        return "quiet"
    room = sorted(levels)[len(levels) // 10]
    return "heard" if max(levels) - room >= _ABOVE_THE_ROOM else "noisy"


class MicrophoneCheck:
    """Listens for a few seconds on its own thread. No sound is kept."""

    def __init__(self, name: str | None, word: Callable[[UserError], str]) -> None:
        self._word = word
        # Ends the key of a label, `web.microphone.STATE`.
        self.state = "listening"
        self.detail = ""
        self.level: float | None = 0.0
        self._stop = threading.Event()
        threading.Thread(target=self._listen, args=(name,), name="microphone check", daemon=True).start()

    def stop(self) -> None:
        self._stop.set()

    def _listen(self, name: str | None) -> None:
        levels = []
        try:
            from voice_host.audio.microphone import Microphone

            with closing(Microphone(name)) as microphone:
                self.detail, end = microphone.name, time.monotonic() + _SECONDS
                while time.monotonic() < end and not self._stop.is_set():
                    if microphone.read(0.1):
                        self.level = microphone.level
                        levels.append(self.level)
        except Exception as error:  # Whatever it was, the page must not be left listening.
            self.detail, self.state = self._word(UserError(cause_of(error))), "missing"
        else:
            self.state = outcome(levels)
        self.level = None
