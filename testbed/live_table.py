"""People round a virtual microphone, with the real command hosting."""

import contextlib
import json
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from testbed.synthetic import espeak
from testbed.virtual_room import Tape, VirtualRoom
from voice_host.audio.sound import RATE, Samples, Sound

COMMAND = [sys.executable, "-m", "voice_host"]
# Longer than the gap that the host leaves inside a long speech.
FINISHED = 1.6
_PATIENCE = 90.0
_AUDIBLE = 0.003


def read_transcript(path: Path, kind: str | None = None) -> list[dict[str, Any]]:
    lines = path.read_text(encoding="utf-8").split("\n")[:-1] if path.exists() else []
    return [entry for entry in map(json.loads, lines) if kind in (None, entry["kind"])]


def spoken(text: str, language: str = "en") -> Samples:
    return espeak(text, "en-us", 175) if language == "en" else espeak(text, language, 150)


@dataclass
class LiveTable:
    room: VirtualRoom
    # What the loudspeaker gives out.
    tape: Tape
    process: subprocess.Popen[bytes]
    folder: Path
    started: float = field(default_factory=time.monotonic)
    _read: int = 0
    _has_sounded: bool = False

    def entries(self, kind: str | None = None) -> list[dict[str, Any]]:
        return read_transcript(self.folder / "transcript.jsonl", kind)

    def heard(self, text: str, within: float = _PATIENCE) -> bool:
        """Waits for the host to give out a line or a chime that holds this text, and reads up to it."""
        deadline = time.monotonic() + within
        while time.monotonic() < deadline:
            over = self.process.poll() is not None
            for number, entry in enumerate(self.entries()[self._read :], self._read + 1):
                if text in entry.get("text", "") and (entry["kind"] != "heard" or not text):
                    self._read = number
                    return True
            if over:
                break
            time.sleep(0.03)
        return False

    def expect(self, text: str) -> None:
        assert self.heard(text), f"never heard {text!r}:\n{(self.folder / 'screen.txt').read_text()}"

    def quiet(self, seconds: float = 0.7) -> None:
        """Waits until the loudspeaker has been silent for so long, after the host's first line."""
        # That line is in the transcript seconds before its voice has started up.
        while (age := time.monotonic() - self.started) < _PATIENCE and not self._has_sounded:
            self._has_sounded = bool(np.abs(self.tape.last(age)).max(initial=0) > _AUDIBLE)
            time.sleep(0.05)
        time.sleep(min(seconds, 0.6))
        while np.abs(self.tape.last(seconds)).max(initial=0) > _AUDIBLE:
            time.sleep(0.05)

    def say(self, speech: str | Samples, pause: float = 0.6) -> None:
        """Text is said in a synthetic English voice."""
        self.room.say(Sound(spoken(speech) if isinstance(speech, str) else speech, RATE))
        time.sleep(pause)

    def answer(self, question: str | None, speech: str | Samples, reply: str, pause: float = 0.7) -> None:
        """Says it once, when the host has fallen silent."""
        if question:
            self.expect(question)
        self.quiet(pause)
        self.say(speech, pause=0)
        self.expect(reply)


@contextlib.contextmanager
def live_table(
    folder: Path, *arguments: object, settings: str = "", **room_options: bool
) -> Iterator[LiveTable]:
    (folder / "config.yaml").write_text(settings, encoding="utf-8")
    files = ["--config", folder / "config.yaml", "--transcript", folder / "transcript.jsonl"]
    (folder / "transcript.jsonl").unlink(missing_ok=True)
    with (
        VirtualRoom(**room_options) as room,
        room.recording() as tape,
        (folder / "screen.txt").open("w") as screen,
    ):
        process = subprocess.Popen(
            [*COMMAND, *map(str, [*arguments, *files]), "--no-browser", "--port", "0"],
            env=room.env | {"VOICE_HOST_HOME": str(folder / "home")},
            stdin=subprocess.DEVNULL,
            stdout=screen,
            stderr=screen,
        )
        try:
            yield LiveTable(room, tape, process, folder)
        finally:
            process.send_signal(signal.SIGINT)
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(10)
            process.kill()
            process.wait()
