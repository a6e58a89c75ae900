"""Which microphones and loudspeakers there are, and which one a name means. Runs in a device's process."""

import os
import sys
import unicodedata
from enum import StrEnum, auto
from typing import Any, NamedTuple

# The ALSA device that leads to PulseAudio, or to PipeWire in its place.
_WAY_TO_THE_SERVER = "pulse"
_SERVER_SECONDS = 2.0


class DeviceKind(StrEnum):
    MICROPHONE = auto()
    LOUDSPEAKER = auto()


class Device(NamedTuple):
    name: str
    # PortAudio's.
    number: int
    channels: int
    rate: int
    # Of a sound server's device: what the server calls it, and what PortAudio calls the card behind it.
    on_server: str = ""
    card: str = ""


def portaudio_devices(sounddevice: Any, kind: DeviceKind) -> list[Device]:
    """The system's default comes first."""
    listening = kind is DeviceKind.MICROPHONE
    default = sounddevice.default.device[0 if listening else 1]
    channels = "max_input_channels" if listening else "max_output_channels"
    found = [
        Device(each["name"], each["index"], each[channels], int(each["default_samplerate"]))
        for each in sounddevice.query_devices()
        if each[channels]
    ]
    return sorted(found, key=lambda device: device.number != default)


def with_server_devices(devices: list[Device], kind: DeviceKind) -> list[Device]:
    """On Linux, PortAudio names only the cards themselves, and a card that the sound server holds is busy."""
    way = next((device for device in devices if device.name == _WAY_TO_THE_SERVER), None)
    if not way:
        return devices
    served = [
        way._replace(name=each.description, on_server=each.name, card=_card(each.proplist))
        for each in _on_the_server(kind)
    ]
    cards = {device.card for device in served}
    return [*devices[:1], *served, *(device for device in devices[1:] if device.name not in cards)]


def _on_the_server(kind: DeviceKind) -> list[Any]:
    if sys.platform != "linux":
        return []
    import pulsectl

    try:
        with pulsectl.Pulse("Voice Host", connect=False) as server:
            server.connect(timeout=_SERVER_SECONDS)
            if kind is DeviceKind.LOUDSPEAKER:
                return list(server.sink_list())
            return [source for source in server.source_list() if not source.monitor_of_sink_name]
    except pulsectl.PulseError:
        return []


def _card(about: dict[str, str]) -> str:
    keys = ("alsa.card_name", "alsa.name", "alsa.card", "alsa.device")
    return "{}: {} (hw:{},{})".format(*map(about.get, keys)) if set(keys) <= set(about) else ""


def route_to(device: Device, kind: DeviceKind) -> None:
    """Call it before opening a stream. The way to the server takes its device from the environment."""
    if device.on_server:
        os.environ["PULSE_SOURCE" if kind is DeviceKind.MICROPHONE else "PULSE_SINK"] = device.on_server


def names(devices: list[Device]) -> list[str]:
    # Windows lists a device once for each of its sound systems.
    return list(dict.fromkeys(" ".join(device.name.split()) for device in devices))


def named(devices: list[Device], name: str) -> list[Device]:
    wanted = _folded(name)
    exact = [device for device in devices if _folded(device.name) == wanted]
    return exact or [each for each in devices if wanted in _folded(each.name) or wanted in _folded(each.card)]


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
