"""The process that holds one PortAudio stream, and its messages.

Each device has a process to itself. PortAudio sees a replugged device only after a restart that ends all
its streams, can hang or abort on closing a vanished one, and lets ALSA write to standard error from any
thread. Its callbacks also must not wait for an interpreter that is busy with the game.
"""

import contextlib
import queue
import time
from collections.abc import Callable, Iterator
from enum import StrEnum, auto
from typing import Any, NamedTuple, TypeVar

from voice_host.audio import device_list
from voice_host.audio.device_list import Device, DeviceKind
from voice_host.processes.pipes import Parent, Started

# One frame of the voice detector. Shorter blocks bring no verdict sooner, and each costs a wake-up.
_BLOCK_SECONDS = 0.032
_RESTING_BLOCK_SECONDS = 0.16
_BUFFER_SECONDS = 0.064
_HEARTBEAT_SECONDS = 0.4
_BACKLOG_BLOCKS = 500
# Sound servers claim 32 channels or more, whatever is behind them.
_MOST_REAL_CHANNELS = 8
# An unplugged device may simply stop calling back. The wait is counted here and in steps, so that a
# computer too busy to run this process is not taken for one. A new stream gets longer: an idle PulseAudio
# device can take two seconds to start, and a Bluetooth headset has to change its profile.
_STEP_SECONDS = 0.5
_STALL_STEPS, _FIRST_STALL_STEPS = 3, 8

T = TypeVar("T")


class Fault(StrEnum):
    NO_PORTAUDIO = auto()
    NO_DEVICE = auto()
    NO_SUCH_NAME = auto()
    REFUSED = auto()
    STALLED = auto()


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


class _Unusable(Exception):
    def __init__(self, fault: Fault, detail: str = "") -> None:
        self.report = DeviceFault(fault, detail)


def _choices(sounddevice: Any, request: OpenDevice) -> list[Device]:
    devices = device_list.portaudio_devices(sounddevice, request.kind)
    if not devices:
        raise _Unusable(Fault.NO_DEVICE)
    if not request.name:
        return devices[:1]
    devices = device_list.with_server_devices(devices, request.kind)
    if chosen := device_list.named(devices, request.name):
        return chosen
    raise _Unusable(Fault.NO_SUCH_NAME, ", ".join(f'"{name}"' for name in device_list.names(devices)))


def _open(
    sounddevice: Any, request: OpenDevice, callback: Callable[..., None], block: float
) -> tuple[Any, Device]:
    """A stream that has not started."""
    listening = request.kind is DeviceKind.MICROPHONE
    stream_type = sounddevice.RawInputStream if listening else sounddevice.RawOutputStream
    refusals = []
    for device in _choices(sounddevice, request):
        device_list.route_to(device, request.kind)
        most = device.channels
        own = most if listening and most <= _MOST_REAL_CHANNELS else min(most, 2)
        for rate in dict.fromkeys((device.rate, 48_000, 44_100, 16_000)):
            for channels in dict.fromkeys((own, most, 1)):
                try:
                    stream = stream_type(
                        device=device.number,
                        samplerate=rate,
                        channels=channels,
                        dtype="float32",
                        blocksize=round(rate * block),
                        latency=max(_BUFFER_SECONDS, block),
                        callback=callback,
                    )
                except sounddevice.PortAudioError as error:
                    refusals.append(str(error.args[0]))
                else:
                    return stream, device
    raise _Unusable(Fault.REFUSED, refusals[0])


def _until_stalled(from_callback: "queue.Queue[T]") -> Iterator[T]:
    missed, most = 0, _FIRST_STALL_STEPS
    while missed < most:
        missed += 1
        with contextlib.suppress(queue.Empty):
            yield from_callback.get(timeout=_STEP_SECONDS)
            missed, most = 0, _STALL_STEPS
    raise _Unusable(Fault.STALLED)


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
        blocks = _until_stalled(self._blocks)
        while not self._parent.waiting():
            self._parent.send(next(blocks))
        rest: Rest = self._parent.receive()
        return rest


class _Playback:
    def __init__(self, parent: Parent) -> None:
        from voice_host.audio.mixer import Mixer

        self._parent = parent
        self._mixer = Mixer()
        self._reports: queue.Queue[SoundsPlaying | Rest] = queue.Queue()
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
        reports = _until_stalled(self._reports)
        while not isinstance(report := next(reports), Rest):
            self._parent.send(report)
        return report


def serve(parent: Parent) -> None:
    try:
        _run_stream(parent, parent.receive())
    except _Unusable as error:
        parent.send(error.report)


def _run_stream(parent: Parent, request: OpenDevice) -> None:
    try:
        import sounddevice
    except OSError:
        raise _Unusable(Fault.NO_PORTAUDIO) from None
    except Exception as error:  # Its PortAudioError, which cannot be named without the import.
        raise _Unusable(Fault.REFUSED, str(error)) from None
    if request.only_list:
        devices = device_list.portaudio_devices(sounddevice, request.kind)
        parent.send(device_list.names(device_list.with_server_devices(devices, request.kind)))
        parent.send(Started("list"))
        return
    work = _Capture(parent) if request.kind is DeviceKind.MICROPHONE else _Playback(parent)
    block = _BLOCK_SECONDS
    while True:
        stream, device = _open(sounddevice, request, work.callback, block)
        work.rate = round(stream.samplerate)
        try:
            stream.start()
        except sounddevice.PortAudioError as error:
            raise _Unusable(Fault.REFUSED, str(error.args[0])) from None
        parent.send(StreamOpened(work.rate, stream.channels, stream.latency))
        parent.send(Started(device.name or request.kind))
        block = _RESTING_BLOCK_SECONDS if work.run().resting else _BLOCK_SECONDS
        stream.close()
