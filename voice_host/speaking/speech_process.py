"""The program that renders lines. Any failure ends it, and the host starts another."""

from typing import Protocol

from voice_host.audio.child import Parent
from voice_host.audio.sound import Sound
from voice_host.speaking.finishing import finished
from voice_host.speaking.messages import Line, Missing, Ready, UsePiper, UseSystem


class _Engine(Protocol):
    def start(self) -> Ready | Missing: ...
    def render(self, line: Line) -> Sound: ...


def _engine(request: UseSystem | UsePiper) -> _Engine:
    if isinstance(request, UsePiper):
        from voice_host.speaking.piper_engine import PiperEngine

        return PiperEngine(request)
    from voice_host.speaking.system_engine import SystemEngine

    return SystemEngine(request)


def _serve(parent: Parent) -> None:
    try:
        engine = _engine(parent.receive())
        parent.send(engine.start())
    except Exception:  # Each driver has its own way of saying that its library is not there.
        parent.send(Missing.ENGINE)
        return
    while True:
        sound = finished(engine.render(parent.receive()))
        # Silence may be the line's fault, such as a name in a script that this voice cannot read.
        if not sound and not finished(engine.render(Line("123", 1.0, 0))):
            return
        parent.send(sound)


if __name__ == "__main__":
    _serve(Parent())
