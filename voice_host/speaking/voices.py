"""Turns lines into sound in the background, the urgent ones first."""

import contextlib
import math
import re
import threading
import unicodedata
from collections import OrderedDict
from concurrent.futures import Future, InvalidStateError
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from voice_host import paths
from voice_host.audio.sound import Sound
from voice_host.languages.lines import Message
from voice_host.processes.supervisor import CRASHED, ChildFailed
from voice_host.settings import VoiceSettings
from voice_host.speaking.cache import DiskCache, MemoryCache
from voice_host.speaking.renderer import Renderer, VoiceEngine
from voice_host.speaking.speech_child import SpokenLine

_SLOWEST, _FASTEST = 0.5, 3.0
_LONGEST_LINE = 2000
# No engine may take a line for a command. So <> is left out, which is XML to Windows, and [[ ]], which holds
# phonemes or commands for eSpeak, Piper and macOS, and control characters, which are eSpeak's commands.
_PUNCTUATION = frozenset(".,!?;:'-%")
_SAME_AS = str.maketrans({"’": "'", "‘": "'", "—": ",", "–": "-", "。": ".", "、": ",", "(": ",", ")": ","})


@dataclass
class _QueuedLine:
    line: SpokenLine
    keep: bool
    futures: list[Future[Sound | None]] = field(default_factory=list)

    def resolve(self, sound: Sound | None) -> None:
        for future in self.futures:
            # Its caller may have cancelled it.
            with contextlib.suppress(InvalidStateError):
                future.set_result(sound)


class Voice:
    """Speaks `language` in the user's own Piper voice, the voice with `name` in its name, or the best."""

    def __init__(
        self, language: str, *, engine: VoiceEngine = "auto", name: str | None = None, own: Path | None = None
    ) -> None:
        self._renderer = Renderer(language, engine, name, own)
        self._memory = MemoryCache()
        self._disk = DiskCache(paths.cache() / "lines")
        self._urgent: OrderedDict[SpokenLine, _QueuedLine] = OrderedDict()
        self._ahead: OrderedDict[SpokenLine, _QueuedLine] = OrderedDict()
        self._changed = threading.Condition()
        self._closed = False
        self._worker = threading.Thread(target=self._work, name="voice", daemon=True)
        self._worker.start()

    @classmethod
    def chosen(cls, language: str, settings: VoiceSettings) -> Self:
        return cls(language, engine=settings.engine, name=settings.name, own=settings.piper_file(language))

    @property
    def trouble(self) -> Message | None:
        """One sentence with the fix, once the voice has been given up on or another stands in for it."""
        return self._renderer.trouble

    def render(
        self, text: str, *, rate: float = 1.0, speaker: int = 0, urgent: bool = False, keep: bool = True
    ) -> Future[Sound | None]:
        """The result is None if the line cannot be spoken, has no words, or is over 2000 characters.

        Speaker 0 is the host. Without `keep`, the line is stored in neither cache.
        """
        rate = 1.0 if math.isnan(rate) else round(min(max(float(rate), _SLOWEST), _FASTEST), 2)
        line = SpokenLine(plain_text(text) if len(text) <= _LONGEST_LINE else "", rate, speaker)
        future: Future[Sound | None] = Future()
        with self._changed:
            sound = self._memory.get(line)
            if sound or self._closed or not line.text:
                future.set_result(sound)
                return future
            job = self._urgent.get(line) or self._ahead.get(line) or _QueuedLine(line, keep)
            job.keep = job.keep and keep
            job.futures.append(future)
            if urgent or line in self._urgent:
                self._ahead.pop(line, None)
                self._urgent[line] = job
            else:
                self._ahead[line] = job
            self._changed.notify()
        return future

    def close(self) -> None:
        """Lines still waiting come out as None."""
        self._refuse_more()
        self._renderer.close()
        self._worker.join(1)

    def _refuse_more(self) -> None:
        with self._changed:
            self._closed = True
            waiting = [*self._urgent.values(), *self._ahead.values()]
            self._urgent.clear()
            self._ahead.clear()
            self._changed.notify()
        for job in waiting:
            job.resolve(None)

    def _work(self) -> None:
        try:
            while job := self._next_job():
                sound = None
                try:
                    if not all(future.cancelled() for future in job.futures):
                        sound = self._sound(job)
                finally:
                    job.resolve(sound)
        finally:
            self._refuse_more()
            self._renderer.close()

    def _next_job(self) -> _QueuedLine | None:
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self._urgent or self._ahead)
            return None if self._closed else (self._urgent or self._ahead).popitem(last=False)[1]

    def _sound(self, job: _QueuedLine) -> Sound | None:
        # It may have been asked for while it was being rendered.
        sound = self._memory.get(job.line) or self._fetch(job)
        if sound:
            # Every caller gets the same samples.
            sound.samples.flags.writeable = False
            if job.keep:
                self._memory.put(job.line, sound)
        return sound

    def _fetch(self, job: _QueuedLine) -> Sound | None:
        for _ in range(2):
            try:
                identity = self._renderer.identity()
                if sound := self._disk.get(identity, job.line):
                    return sound
                sound = self._renderer.render(job.line)
                # Another engine may have taken over meanwhile.
                if sound and job.keep and identity == self._renderer.name:
                    self._disk.put(identity, job.line, sound)
                return sound
            except ChildFailed as error:
                # A crash costs little, so the line gets a second try. After a hang its moment has passed.
                if error.message != CRASHED:
                    break
        return None


def plain_text(text: str) -> str:
    """Words, numbers and the punctuation that shapes a sentence. Empty if there is nothing to say."""
    kept: list[str] = []
    for character in unicodedata.normalize("NFKC", text).translate(_SAME_AS):
        category = unicodedata.category(character)
        if category[0] in "LN" or character in _PUNCTUATION:
            kept.append(character)
        elif category[0] == "M":
            if kept and kept[-1].isalpha():
                kept.append(character)
        elif category != "Cf":
            kept.append(" ")
    # Engines read a stray mark aloud by its name.
    plain = re.sub(r"\s*([.,!?;:])(?:\s*[.,!?;:])*", r"\1", "".join(kept)).lstrip(" .,!?;:")
    return " ".join(plain.split()) if any(map(str.isalnum, plain)) else ""
