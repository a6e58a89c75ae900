"""Which microphones and loudspeakers there are, and what to do when one cannot be opened."""

import sys
from typing import Any

from voice_host.audio.child import Child, ChildGone
from voice_host.audio.messages import Failed, Fault, Kind, ListNames, Open
from voice_host.errors import UserError

_ANSWER_SECONDS = 10.0

_INSTALL_PORTAUDIO = {
    "linux": "install it with `sudo apt install libportaudio2 --no-remove` "
    "(on Fedora, `sudo dnf install portaudio`)",
    "darwin": "install it with `brew install portaudio`",
    "win32": "reinstall the sounddevice package, which carries it",
}
_SOUND_SETTINGS = {
    "linux": "the system's sound settings (without a desktop, your user must be in the `audio` group)",
    "darwin": "System Settings > Sound",
    "win32": "Settings > System > Sound",
}
_ALLOW_MICROPHONE = {
    "linux": "unmute it in the system's sound settings or in `alsamixer`",
    "darwin": "unmute it, and allow your terminal in System Settings > Privacy & Security > Microphone",
    "win32": "unmute it, and allow desktop apps in Settings > Privacy & security > Microphone",
}


class AudioError(UserError):
    """A microphone or loudspeaker cannot be used."""


def microphones() -> list[str]:
    """Their names as of now, the default first. Raises `AudioError` without PortAudio."""
    return _names(Kind.MICROPHONE)


def loudspeakers() -> list[str]:
    """Their names as of now, the default first. Raises `AudioError` without PortAudio."""
    return _names(Kind.LOUDSPEAKER)


def for_this_system(advice: dict[str, str]) -> str:
    return advice.get(sys.platform, advice["linux"])


def silent_microphone_advice() -> str:
    return f"The microphone gives only silence: {for_this_system(_ALLOW_MICROPHONE)}."


def ask_portaudio(request: ListNames | Open) -> tuple[Child, Any]:
    """A new PortAudio process and its first answer."""
    child = None
    try:
        child = Child("voice_host.audio.portaudio")
        child.send(request)
        answer = child.receive(_ANSWER_SECONDS)
    except (TimeoutError, ChildGone):
        answer = Failed(Fault.REFUSED, "the sound system did not answer")
    if child and not isinstance(answer, Failed):
        return child, answer
    if child:
        child.kill()
    raise AudioError(_explain(answer, request))


def _names(kind: Kind) -> list[str]:
    child, names = ask_portaudio(ListNames(kind))
    child.kill()
    return list(names)


def _explain(failed: Failed, request: ListNames | Open) -> str:
    kind, settings = request.kind, for_this_system(_SOUND_SETTINGS)
    match failed.fault, request:
        case Fault.NO_PORTAUDIO, _:
            return f"The PortAudio sound library is missing: {for_this_system(_INSTALL_PORTAUDIO)}."
        case Fault.NO_DEVICE, _:
            return f"No {kind} was found: plug one in, and check that it shows in {settings}."
        case Fault.NO_SUCH_NAME, Open(name=name):
            return f"No {kind} has {name!r} in its name: choose from {failed.detail}."
        case _:
            return (
                f"The {kind} could not be opened ({failed.detail}): "
                f"plug it in, close other programs that use it, or choose another in {settings}."
            )
