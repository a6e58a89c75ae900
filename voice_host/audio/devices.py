"""Keeping a microphone or a loudspeaker open, and what to tell the user when that cannot be done."""

import math
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

from voice_host.audio import portaudio
from voice_host.audio.device_list import DeviceKind
from voice_host.audio.portaudio import DeviceFault, Fault, OpenDevice, Rest, StreamOpened
from voice_host.errors import UserError
from voice_host.languages.lines import Message
from voice_host.processes.supervisor import CRASHED, HUNG, STARTING, ChildFailed, Supervisor

_ANSWER_SECONDS = 10.0
# The first time, macOS asks whether the microphone may be used, and may hold the opening until it is told.
_PERMISSION_SECONDS = 80.0
# A stream also stops when the sound system is short of processor time. It has this long to come back.
_GRACE_SECONDS = 5.0
_RETRY_SECONDS = (0.25, 0.5, 1.0, 2.0)


class AudioError(UserError):
    """A microphone or loudspeaker cannot be used."""


class DeviceProcess(Supervisor):
    """Opens the device or raises `AudioError`. After that, a lost device is reopened when it returns."""

    # The child itself tells of a stream that has stopped. This is for a child that has hung.
    _longest_silence = _ANSWER_SECONDS

    def __init__(self, request: OpenDevice) -> None:
        # There is no working stream just now.
        self.lost = False
        self._gone_at = math.inf
        self._request = request
        self._resting = False
        super().__init__(portaudio.__name__)
        try:
            self.wait_until_started()
        except ChildFailed as error:
            raise AudioError(error.message) from None

    @property
    def gone(self) -> bool:
        """Lost, and not merely being reopened: the table should be told."""
        return self.lost and time.monotonic() >= self._gone_at

    def rest(self, resting: bool) -> None:
        """A resting device is a little slower, and costs far less. A change makes a gap in the stream."""
        if resting != self._resting and not self.lost:
            self._resting = resting
            self._send(Rest(resting))

    def close(self) -> None:
        super().close()
        self._gone_at, self.lost = -math.inf, True

    def _send(self, message: object) -> None:
        if self._child and not self.lost:
            self._child.send(message)

    @contextmanager
    def _opening(self) -> Iterator[tuple[object, float]]:
        self._resting = False
        may_be_asking = sys.platform == "darwin" and not self.name
        yield self._request, _PERMISSION_SECONDS if may_be_asking else _ANSWER_SECONDS

    def _take(self, news: object) -> None:
        if isinstance(news, DeviceFault):
            raise ChildFailed(self._explained(news.fault, news.detail))
        # A device can open and still give nothing.
        self.lost = self.lost and isinstance(news, StreamOpened)

    def _failed(self, kind: type | str, cause: Message) -> None:
        if kind == STARTING:
            self._gone_at = -math.inf
        elif not self.lost:
            self._gone_at = time.monotonic() + _GRACE_SECONDS
        self.lost = True
        self._pause = _RETRY_SECONDS[min(self._failures[STARTING], len(_RETRY_SECONDS) - 1)]
        if not self.name:
            unanswered = self._explained(Fault.REFUSED, Message("device.no_answer"))
            self._give_up(unanswered if cause in (CRASHED, HUNG) else cause)

    def _explained(self, fault: Fault, detail: str | Message) -> Message:
        device, cure = Message(f"device.{self._request.kind}"), advice("device.settings")
        if fault is Fault.NO_PORTAUDIO:
            cure = advice("device.install_portaudio")
        return Message(f"device.{fault}", device=device, name=self._request.name, detail=detail, cure=cure)


class _Listing(DeviceProcess):
    def _take(self, news: object) -> None:
        super()._take(news)
        if isinstance(news, list):
            self.names: list[str] = news


def device_names(kind: DeviceKind) -> list[str]:
    """As of now, the default first. Raises `AudioError` without PortAudio."""
    with closing(_Listing(OpenDevice(kind, None, only_list=True))) as listing:
        return listing.names


def advice(key: str) -> Message:
    """A label that has a wording for each operating system."""
    return Message(f"{key}.{sys.platform if sys.platform in ('darwin', 'win32') else 'linux'}")
