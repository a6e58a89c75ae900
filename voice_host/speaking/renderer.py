"""Looks after the speech process: starts it, replaces it when it fails, and in the end gives up on it."""

import importlib.util
import os
import tempfile
from pathlib import Path
from typing import Literal

from voice_host.audio.child import Child, ChildGone
from voice_host.audio.devices import for_this_system
from voice_host.audio.sound import Sound
from voice_host.speaking.messages import Line, Missing, Ready, UsePiper, UseSystem

Engine = Literal["auto", "pyttsx3", "piper"]

_PIPER_VOICES = ("piper-ljspeech", "piper-john", "piper-cori")
# Never a player's voice: it takes 0.57 s over a word against 0.09 s, and is the least clear on lone words.
_HOST_ONLY = "piper-cori"
_MOST_FAILURES_IN_A_ROW = 3
_START_SECONDS = 15.0
_LINE_SECONDS = 4.0
_SECONDS_A_CHARACTER = 0.02
# Piper may first have to load a speaker's model, and a small computer runs it at about the pace of speech.
_PIPER_SLOWNESS = 5

# pyttsx3 can only write to a file. Here, where there is such a folder, a full disk cannot silence it.
_IN_MEMORY = "/dev/shm"

_LANGUAGES = {"en": "English", "ko": "Korean"}
_MEND_ENGINE = {
    "linux": "install or reinstall eSpeak NG (`sudo apt install espeak-ng --no-remove`)",
    "darwin": "check that a system voice speaks in System Settings > Accessibility > Spoken Content",
    "win32": "check that a voice speaks in Settings > Time & language > Speech",
}
_ADD_LANGUAGE = {
    "linux": "install a full eSpeak NG (`sudo apt install espeak-ng espeak-ng-data --no-remove`)",
    "darwin": "add one in System Settings > Accessibility > Spoken Content > System voice > Manage Voices",
    "win32": "add one in Settings > Time & language > Speech > Add voices",
}
_MEND_PIPER = (
    "Piper cannot speak, so the system's voice stands in: "
    "install the piper-tts package and fetch piper-ljspeech with `voice-host models`."
)


def _piper_folders(name: str | None) -> tuple[Path, ...]:
    """The installed voices with the host's first, or none if the host's is not among them."""
    if not importlib.util.find_spec("piper"):
        return ()
    from voice_host.models.store import installed

    folders = {voice: folder for voice in _PIPER_VOICES if (folder := installed(voice))}
    host = next((voice for voice in folders if (name or _PIPER_VOICES[0]).casefold() in voice), None)
    players = [folder for voice, folder in folders.items() if voice not in (host, _HOST_ONLY)]
    return (folders[host], *players) if host else ()


class Renderer:
    """For one thread, except that any may call `interrupt`."""

    def __init__(self, language: str, engine: Engine, name: str | None) -> None:
        self._language = language
        self._engine = engine
        self._name = name
        self._piper: UsePiper | None = None
        self._scratch: tempfile.TemporaryDirectory[str] | None = None
        self._child: Child | None = None
        self._identity: str | None = None
        self._failures = 0
        self._given_up = False
        self.trouble: str | None = None

    def choose_engine(self) -> None:
        if self._engine == "pyttsx3" or self._language != "en":
            return
        if folders := _piper_folders(self._name):
            self._piper = UsePiper(folders)
        elif self._engine == "piper":
            self.trouble = _MEND_PIPER

    def identity(self) -> str | None:
        """Names the voice that will speak, starting it if need be. None once it has been given up on."""
        while not self._identity and not self._given_up:
            try:
                self._start()
            except (OSError, ChildGone):
                self._fail()
        return None if self._given_up else self._identity

    def render(self, line: Line) -> Sound | None:
        """Raises `TimeoutError` or `ChildGone` if the process failed. Call `identity` before each line."""
        assert self._child
        patience = _LINE_SECONDS + _SECONDS_A_CHARACTER * len(line.text) / min(line.rate, 1)
        self._child.send(line)
        try:
            sound: Sound | None = self._child.receive(patience * (_PIPER_SLOWNESS if self._piper else 1))
        except (TimeoutError, ChildGone):
            self._fail()
            raise
        self._failures = 0
        return sound

    def interrupt(self) -> None:
        """Ends it for good."""
        self._given_up = True
        self._stop()

    def _start(self) -> None:
        request = self._piper or UseSystem(self._language, self._name, self._new_scratch())
        child = self._child = Child("voice_host.speaking.speech_process")
        child.send(request)
        answer: Ready | Missing = child.receive(_START_SECONDS * (2 if self._piper else 1))
        language = _LANGUAGES.get(self._language, self._language)
        if answer is Missing.LANGUAGE:
            self._give_up(f"No {language} voice is installed: {for_this_system(_ADD_LANGUAGE)}.")
        elif answer is Missing.ENGINE:
            self._give_up(f"No speech engine could be started: {for_this_system(_MEND_ENGINE)}.")
        else:
            self._identity = answer.identity
            if answer.instead_of_name and not self.trouble:
                self.trouble = (
                    f"No {language} voice has {self._name!r} in its name, so the usual one stands in: "
                    f"choose from {'; '.join(answer.instead_of_name)}."
                )

    def _new_scratch(self) -> Path:
        place = _IN_MEMORY if os.access(_IN_MEMORY, os.W_OK) else None
        self._scratch = tempfile.TemporaryDirectory(
            prefix="voice-host-", dir=place, ignore_cleanup_errors=True
        )
        return Path(self._scratch.name)

    def _fail(self) -> None:
        self._stop()
        self._failures += 1
        if self._failures >= _MOST_FAILURES_IN_A_ROW and not self._given_up:
            self._give_up(f"The voice keeps failing: {for_this_system(_MEND_ENGINE)}.")

    def _give_up(self, trouble: str) -> None:
        self._stop()
        if self._piper:
            self._piper, self._name, self._failures = None, None, 0
            self.trouble = _MEND_PIPER
        else:
            self.trouble = trouble
            self._given_up = True

    def _stop(self) -> None:
        self._identity = None
        if self._child:
            self._child.kill()
        if self._scratch:
            self._scratch.cleanup()
