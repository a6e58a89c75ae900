"""The program that holds one PortAudio stream.

Each device has a process to itself. PortAudio sees a replugged device only after a restart that ends all
its streams, can hang or abort on closing a vanished one, and lets ALSA write to standard error from any
thread. Its callbacks also must not wait for an interpreter that is busy with the game.
"""

import queue
import time
import unicodedata
from collections.abc import Callable
from typing import Any

from voice_host.audio.child import Parent
from voice_host.audio.messages import Captured, Failed, Fault, Kind, ListNames, Open, Opened, Progress, Rest

# One frame of the voice detector. Shorter blocks bring no verdict sooner, and each costs a wake-up.
_BLOCK_SECONDS = 0.032
_RESTING_BLOCK_SECONDS = 0.16
_BUFFER_SECONDS = 0.064
_HEARTBEAT_SECONDS = 0.4
_BACKLOG_BLOCKS = 500
# Sound servers claim 32 channels or more, whatever is behind them.
_MOST_REAL_CHANNELS = 8

Device = dict[str, Any]


def _channels(device: Device, kind: Kind) -> int:
    return int(device["max_input_channels" if kind is Kind.MICROPHONE else "max_output_channels"])


def _devices(sounddevice: Any, kind: Kind) -> list[Device]:
    """The system's default comes first."""
    default = sounddevice.default.device[0 if kind is Kind.MICROPHONE else 1]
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


def _open(sounddevice: Any, request: Open, callback: Callable[..., None], block: float) -> Any:
    """A stream that has not started, or `Failed`."""
    devices = _devices(sounddevice, request.kind)
    if not devices:
        return Failed(Fault.NO_DEVICE)
    chosen = _named(devices, request.name) if request.name else devices[:1]
    if not chosen:
        return Failed(Fault.NO_SUCH_NAME, ", ".join(f'"{name}"' for name in _names(devices)))
    listening = request.kind is Kind.MICROPHONE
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
    return Failed(Fault.REFUSED, refusals[0])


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
        self._reports: queue.SimpleQueue[Progress | Rest] = queue.SimpleQueue()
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
            self._reports.put(Progress(ends, latency))

    def run(self) -> Rest:
        while not isinstance(report := self._reports.get(), Rest):
            self._parent.send(report)
        return report


def _serve(parent: Parent) -> Failed | list[str]:
    """Returns only when there is no stream to run."""
    request = parent.receive()
    try:
        import sounddevice
    except OSError:
        return Failed(Fault.NO_PORTAUDIO)
    except Exception as error:  # Its PortAudioError, which cannot be named without the import.
        return Failed(Fault.REFUSED, str(error))
    if isinstance(request, ListNames):
        return _names(_devices(sounddevice, request.kind))
    work = _Capture(parent) if request.kind is Kind.MICROPHONE else _Playback(parent)
    block = _BLOCK_SECONDS
    while not isinstance(stream := _open(sounddevice, request, work.callback, block), Failed):
        work.rate = round(stream.samplerate)
        try:
            stream.start()
        except sounddevice.PortAudioError as error:
            return Failed(Fault.REFUSED, str(error.args[0]))
        name = sounddevice.query_devices(stream.device)["name"]
        parent.send(Opened(name, work.rate, stream.channels, stream.latency))
        block = _RESTING_BLOCK_SECONDS if work.run().resting else _BLOCK_SECONDS
        stream.close()
    return stream


if __name__ == "__main__":
    _parent = Parent()
    _parent.send(_serve(_parent))
