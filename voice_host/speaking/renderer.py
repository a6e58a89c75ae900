"""The speech process as the host sees it: which engine speaks, and what stands in when it cannot."""

import importlib.util
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, cast

from voice_host.audio.devices import advice
from voice_host.audio.sound import Sound
from voice_host.files.text import printable
from voice_host.languages.lines import Message
from voice_host.processes.supervisor import MOST_FAILURES, Supervisor
from voice_host.speaking import speech_child
from voice_host.speaking.speech_child import SpokenLine, UsePiper, UseSystem

VoiceEngine = Literal["auto", "pyttsx3", "piper"]

_PIPER_VOICES = ("piper-ljspeech", "piper-john", "piper-cori")
# Never a player's voice: it takes 0.57 s over a word against 0.09 s, and is the least clear on lone words.
_HOST_ONLY = "piper-cori"
_START_SECONDS = 15.0
_LINE_SECONDS = 4.0
_SECONDS_A_CHARACTER = 0.02
# Piper may first have to load a speaker's model, and a small computer runs it at about the pace of speech.
_PIPER_SLOWNESS = 5
# pyttsx3 can only write to a file. Here, where there is such a folder, a full disk cannot silence it.
_IN_MEMORY = "/dev/shm"


def _fetched_voices(name: str | None) -> tuple[Path, ...]:
    """Piper's installed voices with the host's first, or none if the host's is not among them."""
    if not importlib.util.find_spec("piper"):
        return ()
    from voice_host.models.store import installed

    files = {voice: next(folder.rglob("*.onnx")) for voice in _PIPER_VOICES if (folder := installed(voice))}
    host = next((voice for voice in files if (name or _PIPER_VOICES[0]).casefold() in voice), None)
    players = [file for voice, file in files.items() if voice not in (host, _HOST_ONLY)]
    return (files[host], *players) if host else ()


def _fault_of(own: Path) -> Message | None:
    """What can be told of a user's Piper voice without loading it."""
    if own.suffix.lower() != ".onnx" or not os.path.isfile(own):  # noqa: PTH113 (It never raises.)
        return Message("voice.own.missing")
    if not own.with_name(f"{own.name}.json").is_file():
        return Message("voice.own.no_json", name=f"{own.name}.json")
    return None if importlib.util.find_spec("piper") else Message("voice.own.no_piper")


class Renderer(Supervisor):
    """Its `trouble` is also set when another voice stands in for the one that was asked for."""

    def __init__(self, language: str, engine: VoiceEngine, name: str | None, own: Path | None) -> None:
        self._language, self._engine, self._wanted, self._own = language, engine, name, own
        self._piper = engine != "pyttsx3" and (language == "en" or own is not None)
        super().__init__(speech_child.__name__)

    def identity(self) -> str:
        """Changes whenever the same line would sound different. Like `render`, it may raise `ChildFailed`."""
        self._ready_child()
        return self.name

    def render(self, line: SpokenLine) -> Sound | None:
        patience = _LINE_SECONDS + _SECONDS_A_CHARACTER * len(line.text) / min(line.rate, 1)
        return cast(Sound | None, self._ask(line, patience * (_PIPER_SLOWNESS if self._piper else 1)))

    @contextmanager
    def _opening(self) -> Iterator[tuple[object, float]]:
        if self._piper and self._own and (fault := _fault_of(self._own)):
            self._give_up(fault)
        if self._piper and (voices := (self._own,) if self._own else _fetched_voices(self._wanted)):
            yield UsePiper(voices), 2 * _START_SECONDS
            return
        if self._piper and self._engine == "piper":
            self.trouble = Message("voice.no_piper")
        self._piper = False
        place = _IN_MEMORY if os.access(_IN_MEMORY, os.W_OK) else None
        with tempfile.TemporaryDirectory(
            prefix="voice-host-", dir=place, ignore_cleanup_errors=True
        ) as scratch:
            yield UseSystem(self._language, self._wanted, Path(scratch)), _START_SECONDS

    def _take(self, news: object) -> None:
        if isinstance(news, Message):
            self.trouble = self.trouble or news

    def _failed(self, kind: type | str, cause: Message) -> None:
        if self._failures[kind] >= MOST_FAILURES:
            keeps_failing = Message("voice.keeps_failing", cure=advice("voice.mend_engine"))
            self._give_up(cause if self._piper else keeps_failing)

    def _give_up(self, trouble: Message) -> None:
        if self._piper:
            own = Message("voice.own.unusable", path=printable(str(self._own)), cause=trouble)
            self.trouble = own if self._own else Message("voice.no_piper")
            self._piper, self._wanted = False, self._wanted if self._own else None
            self._failures.clear()
        else:
            super()._give_up(trouble)
