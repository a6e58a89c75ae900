"""The operating system's voices, through pyttsx3. Runs only in the speech process."""

import importlib.metadata
import platform
import re
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

import pyttsx3
import soundfile

from voice_host.audio.devices import advice
from voice_host.audio.sound import Sound
from voice_host.errors import UserError
from voice_host.languages.lines import Message
from voice_host.speaking.speech_child import SpokenLine, UseSystem, casting
from voice_host.speaking.windows_voices import windows_voices

_ESPEAK = sys.platform not in ("darwin", "win32")
_WORDS_A_MINUTE = 165 if _ESPEAK else 185
# The clearest of 15 tried, with unlike ones side by side. Of 28 English words and phrases, Whisper base wrote
# down 21, 18, 18, 19 and 14 exactly, and 17 of the host's plain voice; of 28 Korean ones, 3 to 6 each.
_ESPEAK_VARIANTS = ("edward", "f5", "m7", "klatt2", "f1")
_LANGUAGE_NAMES = {"en": "english", "ko": "korean"}
# macOS lists its joke voices ("Bells", "Zarvox") under this prefix, and its most robotic under the second.
_LAST_RESORTS = ("com.apple.speech.synthesis.voice.", "com.apple.eloquence.")


def _tags(voice: Any) -> list[str]:
    return [str(tag).lower().replace("_", "-") for tag in voice.languages or ()]


def _speaks(voice: Any, language: str) -> bool:
    if tags := _tags(voice):
        # Whole codes: "kok" is Konkani.
        return any(tag.split("-")[0] == language for tag in tags)
    words = re.split(r"[^a-z]+", f"{voice.id} {voice.name}".lower())
    return language in words or _LANGUAGE_NAMES.get(language) in words


def voices_for(language: str, voices: list[Any]) -> list[Any]:
    """The best first."""
    # eSpeak lists its MBROLA voices whether or not they are installed.
    able = [voice for voice in voices if _speaks(voice, language) and not voice.id.startswith("mb/")]
    good = [voice for voice in able if not voice.id.startswith(_LAST_RESORTS)]
    return sorted(good or able, key=lambda voice: "en-us" not in _tags(voice))


def _installed_voices(engine: Any) -> list[Any]:
    if sys.platform == "win32":
        return windows_voices(engine.proxy._driver._tts)
    return list(engine.getProperty("voices"))


def _espeak_variants() -> list[str]:
    """Asked for one that it lacks, as 1.50 lacks "edward", eSpeak gives a player the host's own voice."""
    from pyttsx3.drivers import _espeak

    listed = _espeak.ListVoices(_espeak.VOICE(languages=b"variant"))
    installed = {variant.identifier.decode().removeprefix("!v/") for variant in listed}
    return ["", *(f"+{name}" for name in _ESPEAK_VARIANTS if name in installed)]


def _await_espeak(engine: Any, written: threading.Event) -> None:
    """runAndWait can return before the file is written."""
    written.wait()
    while engine.isBusy():
        time.sleep(0.002)


class SystemEngine:
    def __init__(self, request: UseSystem, report: Callable[[Message], None]) -> None:
        self._file = request.scratch / "line.wav"
        self._engine = pyttsx3.Engine()
        if _ESPEAK:
            # runAndWait calls this. Whenever eSpeak is still busy with the new rate, it cancels the line.
            self._engine.proxy._driver.stop = lambda: None
        voices = voices_for(request.language, _installed_voices(self._engine))
        language = Message(f"voice.language.{request.language}")
        if not voices:
            raise UserError(
                Message("voice.no_language", language=language, cure=advice("voice.add_language"))
            )
        wanted = (request.name or "").casefold()
        named = [voice for voice in voices if wanted in f"{voice.name} {voice.id}".casefold()]
        exact = [voice for voice in named if wanted == voice.name.casefold()]
        host = (exact or named or voices)[0]
        if _ESPEAK:
            self._voices = [host.id + variant for variant in _espeak_variants()]
        else:
            self._voices = [host.id, *(voice.id for voice in voices if voice is not host)]
        self.identity = (
            f"{importlib.metadata.version('pyttsx3')} {platform.release()} {_WORDS_A_MINUTE} {self._voices}"
        )
        if not named:
            names = "; ".join(voice.name for voice in voices)
            report(Message("voice.no_such_name", language=language, name=request.name, names=names))

    def render(self, line: SpokenLine) -> Sound:
        if not _ESPEAK:
            # On Windows an engine speaks only once. eSpeak's must be kept: an old one, as it is
            # collected, takes the new one's callback with it.
            self._engine = pyttsx3.Engine()
        engine, file = self._engine, self._file
        voice, speed = casting(line.speaker, len(self._voices))
        written = threading.Event()
        listener = engine.connect("finished-utterance", lambda **_: written.set())
        engine.setProperty("voice", self._voices[voice])
        engine.setProperty("rate", round(_WORDS_A_MINUTE * line.rate / speed))
        engine.save_to_file(line.text, str(file))
        engine.runAndWait()
        if _ESPEAK:
            _await_espeak(engine, written)
        engine.disconnect(listener)
        try:
            # By content, not by name: macOS writes AIFF whatever the suffix.
            with file.open("rb") as opened:
                frames, rate = soundfile.read(opened, dtype="float32", always_2d=True)
        finally:
            file.unlink(missing_ok=True)
        return Sound(frames.mean(axis=1), round(rate * speed))
