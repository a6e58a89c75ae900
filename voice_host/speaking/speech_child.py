"""The process that renders lines, and what its engines share. Any failure ends it, and another is started."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from voice_host.audio.conversion import harmless
from voice_host.audio.devices import advice
from voice_host.audio.sound import Sound
from voice_host.errors import cause_of, known_mistake
from voice_host.languages.lines import Message
from voice_host.processes.pipes import JobDone, NotStarted, Parent, Started

if TYPE_CHECKING:
    from voice_host.speaking.piper_engine import PiperEngine
    from voice_host.speaking.system_engine import SystemEngine

# Played this much faster or slower, a voice is a smaller or a larger person's.
_SPEEDS = (1.0, 0.88, 1.12, 0.94, 1.06, 0.82, 1.18)
_FRAME_SECONDS = 0.01
# Shares of the loudest frame. The first is low enough to keep an opening "f" or "th".
_AUDIBLE = 0.01
_VOICED = 0.1
_MARGIN_FRAMES = 2
_LOUDNESS = 0.12
_HIGHEST_PEAK = 0.95
_NOTHING = 1e-4


class UseSystem(NamedTuple):
    language: str
    name: str | None
    # Where pyttsx3 writes its lines.
    scratch: Path


class UsePiper(NamedTuple):
    # Their .onnx files, with the host's first.
    voices: tuple[Path, ...]


class SpokenLine(NamedTuple):
    text: str
    rate: float
    speaker: int


def serve(parent: Parent) -> None:
    request = parent.receive()
    try:
        engine = _open(request, parent)
    except Exception as error:  # Each driver has its own way of saying that its library is not there.
        missing = Message("voice.no_engine", cure=advice("voice.mend_engine"))
        cause = cause_of(error) if isinstance(request, UsePiper) else known_mistake(error) or missing
        parent.send(NotStarted(cause, hopeless=True))
        return
    parent.send(Started(engine.identity))
    while True:
        number, line = parent.receive()
        sound = levelled(engine.render(line))
        # Silence may be the line's fault, such as a name in a script that this voice cannot read.
        if not sound and not levelled(engine.render(SpokenLine("123", 1.0, 0))):
            return
        parent.send(JobDone(number, sound))


def _open(request: UseSystem | UsePiper, parent: Parent) -> "PiperEngine | SystemEngine":
    if isinstance(request, UsePiper):
        from voice_host.speaking.piper_engine import PiperEngine

        return PiperEngine(request)
    from voice_host.speaking.system_engine import SystemEngine

    return SystemEngine(request, parent.send)


def casting(speaker: int, voices: int) -> tuple[int, float]:
    """Which voice, and how much faster to play it. Only speaker 0 gets the first voice as it is."""
    part = (speaker - 1) % (voices * len(_SPEEDS) - 1) + 1 if speaker else 0
    return part % voices, _SPEEDS[part // voices]


def levelled(sound: Sound) -> Sound | None:
    """Trimmed, and as loud as every other line. None if it is silent."""
    frame = round(sound.rate * _FRAME_SECONDS)
    samples = np.pad(harmless(sound.samples), (0, frame - len(sound.samples) % frame))
    levels = samples.reshape(-1, frame).std(axis=1)
    if levels.max() < _NOTHING:
        return None
    audible = np.flatnonzero(levels >= _AUDIBLE * levels.max())
    first, end = max(audible[0] - _MARGIN_FRAMES, 0), audible[-1] + 1 + _MARGIN_FRAMES
    samples = samples[first * frame : end * frame]
    loudness = np.sqrt(np.square(levels[levels >= _VOICED * levels.max()]).mean())
    samples = samples * np.float32(min(_LOUDNESS / loudness, _HIGHEST_PEAK / np.abs(samples).max()))
    fade = np.linspace(0, 1, frame // 4, dtype=np.float32)
    samples[: len(fade)] *= fade
    samples[-len(fade) :] *= fade[::-1]
    return Sound(samples, sound.rate)
