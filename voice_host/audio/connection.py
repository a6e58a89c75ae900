"""Keeps one device open: notices when it goes, and opens it again when it returns."""

import contextlib
import threading
from collections.abc import Callable
from typing import Any

from voice_host.audio.child import ChildGone
from voice_host.audio.devices import AudioError, ask_portaudio
from voice_host.audio.messages import Failed, Open, Opened, Rest

# An unplugged device may simply stop calling back. A new stream gets longer: an idle PulseAudio
# device can take two seconds to start, and a Bluetooth headset has to change its profile.
_STALL_SECONDS = 1.5
_FIRST_STALL_SECONDS = 4.0
_FIRST_RETRY_SECONDS = 0.25
_LAST_RETRY_SECONDS = 2.0


class Connection:
    """`on_message` gets `Opened` at each opening and then the stream's messages, one at a time."""

    def __init__(self, request: Open, on_message: Callable[[Any], None]) -> None:
        self._request = request
        self._on_message = on_message
        self._closed = threading.Event()
        self._child, opened = ask_portaudio(request)
        self.opened: Opened = opened
        self.lost = False
        self._resting = False
        on_message(opened)
        self._thread = threading.Thread(target=self._keep_open, name=str(request.kind), daemon=True)
        self._thread.start()

    def rest(self, resting: bool) -> None:
        """Changing this makes a gap of a moment in the stream."""
        if resting != self._resting:
            self._resting = resting
            self._child.send(Rest(resting))

    def send(self, message: object) -> None:
        if not self.lost:
            self._child.send(message)

    def close(self) -> None:
        self._closed.set()
        self.lost = True
        self._child.kill()
        self._thread.join(0.5)

    def _keep_open(self) -> None:
        while not self._closed.is_set():
            self._relay()
            self.lost = True
            self._child.kill()
            self._reopen()
        self._child.kill()

    def _relay(self) -> None:
        with contextlib.suppress(TimeoutError, ChildGone):
            message = self._child.receive(_FIRST_STALL_SECONDS)
            # Only now: a device can open and still give nothing.
            self.lost = False
            while not isinstance(message, Failed):
                self._on_message(message)
                restarting = self._resting or isinstance(message, Opened)
                message = self._child.receive(_FIRST_STALL_SECONDS if restarting else _STALL_SECONDS)

    def _reopen(self) -> None:
        pause = _FIRST_RETRY_SECONDS
        while not self._closed.wait(pause):
            try:
                self._child, self.opened = ask_portaudio(self._request)
            except AudioError:
                pause = min(2 * pause, _LAST_RETRY_SECONDS)
            else:
                self._resting = False
                self._on_message(self.opened)
                return
