"""The process that holds one PortAudio stream, and its messages.

Each device has a process to itself. PortAudio sees a replugged device only after a restart that ends all
its streams, can hang or abort on closing a vanished one, and lets ALSA write to standard error from any
thread. Its callbacks also must not wait for an interpreter that is busy with the game.
"""

import queue
import time
import unicodedata
from collections.abc import Callable
from enum import StrEnum, auto
from typing import Any, NamedTuple

from voice_host.processes.pipes import Parent, Started

# One frame of the voice detector. Shorter blocks bring no verdict sooner, and each costs a wake-up.
_BLOCK_SECONDS = 0.032
_RESTING_BLOCK_SECONDS = 0.16
_BUFFER_SECONDS = 0.064
_HEARTBEAT_SECONDS = 0.4
_BACKLOG_BLOCKS = 500
# Sound servers claim 32 channels or more, whatever is behind them.
_MOST_REAL_CHANNELS = 8

Device = dict[str, Any]


class DeviceKind(StrEnum):
    MICROPHONE = auto()
    LOUDSPEAKER = auto()


class Fault(StrEnum):
    NO_PORTAUDIO = auto()
    NO_DEVICE = auto()
    NO_SUCH_NAME = auto()
    REFUSED = auto()


class OpenDevice(NamedTuple):
    kind: DeviceKind
    name: str | None
    only_list: bool = False


class StreamOpened(NamedTuple):
    rate: int
    channels: int
    latency: float


class DeviceFault(NamedTuple):
    fault: Fault
    detail: str = ""


class Captured(NamedTuple):
    """Interleaved float32 frames. `at` is a rough monotonic time for the first, late rather than early."""

    frames: bytes
    at: float
    after_gap: bool


class StartSound(NamedTuple):
    number: int
    # Mono float32 at the device's rate.
    samples: bytes


class StopSound(NamedTuple):
    number: int


class SoundsPlaying(NamedTuple):
    """When each sound will end, by number. With no sounds it shows that the device is alive."""

    ends: dict[int, float]
    latency: float


class Rest(NamedTuple):
    """A resting stream has longer blocks, and so wakes the processor far less often."""

    resting: bool


def _channels(device: Device, kind: DeviceKind) -> int:
    return int(device["max_input_channels" if kind is DeviceKind.MICROPHONE else "max_output_channels"])


def _devices(sounddevice: Any, kind: DeviceKind) -> list[Device]:
    """The system's default comes first."""
    default = sounddevice.default.device[0 if kind is DeviceKind.MICROPHONE else 1]
    found = [device for device in sounddevice.query_devices() if _channels(device, kind)]
    return sorted(found, key=lambda device: device["index"] != default)


def _names(devices: list[Device]) -> list[str]:
    # Windows lists a device once for each of its sound systems.
    return list(dict.fromkeys(" ".join(device["name"].split()) for device in devices))


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _named(devices: list[Device], name: str) -> list[Device]:
    exact = [device for device in devices if _folded(device["name"]) == _folded(name)]
    return exact or [device for device in devices if _folded(name) in _folded(device["name"])]


def _open(sounddevice: Any, request: OpenDevice, callback: Callable[..., None], block: float) -> Any:
    """A stream that has not started, or `DeviceFault`."""
    devices = _devices(sounddevice, request.kind)
    if not devices:
        return DeviceFault(Fault.NO_DEVICE)
    chosen = _named(devices, request.name) if request.name else devices[:1]
    if not chosen:
        return DeviceFault(Fault.NO_SUCH_NAME, ", ".join(f'"{name}"' for name in _names(devices)))
    listening = request.kind is DeviceKind.MICROPHONE
    stream_type = sounddevice.RawInputStream if listening else sounddevice.RawOutputStream
    refusals = []
    for device in chosen:
        most = _channels(device, request.kind)
        own = most if listening and most <= _MOST_REAL_CHANNELS else min(most, 2)
        for rate in dict.fromkeys((int(device["default_samplerate"]), 48_000, 44_100, 16_000)):
            for channels in dict.fromkeys((own, most, 1)):
                try:
                    return stream_type(
                        device=device["index"],
                        samplerate=rate,
                        channels=channels,
                        dtype="float32",
                        blocksize=round(rate * block),
                        latency=max(_BUFFER_SECONDS, block),
                        callback=callback,
                    )
                except sounddevice.PortAudioError as error:
                    refusals.append(str(error.args[0]))
    return DeviceFault(Fault.REFUSED, refusals[0])


def _delay(earlier: float, later: float, otherwise: float) -> float:
    """Some sound systems give zeros or nonsense for a callback's times."""
    return later - earlier if earlier and 0 < later - earlier < 2 else otherwise


class _Capture:
    def __init__(self, parent: Parent) -> None:
        self._parent = parent
        self._blocks: queue.Queue[Captured] = queue.Queue(_BACKLOG_BLOCKS)
        self._dropped = False
        self.rate = 0

    def callback(self, frames: Any, count: int, times: Any, status: Any) -> None:
        at = time.monotonic() - _delay(times.inputBufferAdcTime, times.currentTime, count / self.rate)
        try:
            self._blocks.put_nowait(Captured(bytes(frames), at, self._dropped or status.input_overflow))
            self._dropped = False
        except queue.Full:
            self._dropped = True

    def run(self) -> Rest:
        while not self._parent.waiting():
            self._parent.send(self._blocks.get())
        rest: Rest = self._parent.receive()
        return rest


class _Playback:
    def __init__(self, parent: Parent) -> None:
        from voice_host.audio.mixer import Mixer

        self._parent = parent
        self._mixer = Mixer()
        self._reports: queue.SimpleQueue[SoundsPlaying | Rest] = queue.SimpleQueue()
        self._reported_at = 0.0
        self.rate = 0

    def callback(self, frames: Any, count: int, times: Any, _status: Any) -> None:
        now = time.monotonic()
        latency = _delay(times.currentTime, times.outputBufferDacTime, _BUFFER_SECONDS)
        while self._parent.waiting():
            if isinstance(message := self._parent.receive(), Rest):
                self._reports.put(message)
            else:
                self._mixer.take(message)
        remaining = self._mixer.fill(frames, count)
        if remaining or now - self._reported_at > _HEARTBEAT_SECONDS:
            self._reported_at = now
            ends = {number: now + latency + left / self.rate for number, left in remaining.items()}
            self._reports.put(SoundsPlaying(ends, latency))

    def run(self) -> Rest:
        while not isinstance(report := self._reports.get(), Rest):
            self._parent.send(report)
        return report


def serve(parent: Parent) -> None:
    parent.send(_run_stream(parent))


def _run_stream(parent: Parent) -> DeviceFault | Started:
    """Returns only when there is no stream to run."""
    request = parent.receive()
    try:
        import sounddevice
    except OSError:
        return DeviceFault(Fault.NO_PORTAUDIO)
    except Exception as error:  # Its PortAudioError, which cannot be named without the import.
        return DeviceFault(Fault.REFUSED, str(error))
    if request.only_list:
        parent.send(_names(_devices(sounddevice, request.kind)))
        return Started("list")
    work = _Capture(parent) if request.kind is DeviceKind.MICROPHONE else _Playback(parent)
    block = _BLOCK_SECONDS
    while not isinstance(stream := _open(sounddevice, request, work.callback, block), DeviceFault):
        work.rate = round(stream.samplerate)
        try:
            stream.start()
        except sounddevice.PortAudioError as error:
            return DeviceFault(Fault.REFUSED, str(error.args[0]))
        parent.send(StreamOpened(work.rate, stream.channels, stream.latency))
        parent.send(Started(sounddevice.query_devices(stream.device)["name"] or request.kind))
        block = _RESTING_BLOCK_SECONDS if work.run().resting else _BLOCK_SECONDS
        stream.close()
    return stream
