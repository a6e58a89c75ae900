"""An ear that does whatever the first phrase expected of it says, such as crash or hang."""

import ctypes
import os
import signal
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from voice_host.errors import UserError
from voice_host.hearing.ear import Heard, WordsFound
from voice_host.languages.lines import Message


def said(text):
    return Message("hearing.library_error", text=text)


def _do(deed):
    match deed.split():
        case ["crash"]:
            os.kill(os.getpid(), signal.SIGKILL)
        case ["hang"]:
            time.sleep(600)
        case ["freeze"]:
            # PyDLL keeps the interpreter's lock.
            ctypes.PyDLL(None).sleep(600)
        case ["throw"]:
            raise RuntimeError("bad\nweights")
        case ["refuse"]:
            raise UserError(said("No model. Fetch it."))
        case ["chatter"]:
            print("python chatter", flush=True)
            os.write(1, b"native chatter\n")
            os.write(2, b"native chatter\n")
        case ["touch", file]:
            Path(file).touch()
        case ["await", file]:
            while not Path(file).exists():
                time.sleep(0.01)


class UnrulyEar:
    name = "unruly"

    def __init__(self, progress):
        self._progress = progress
        self._last = None

    def follow(self, so_far, paused):
        _do("crash" if so_far.snr_db < 0 else "")

    def hear(self, clip, expect):
        self._last = clip
        for deed in expect.phrases:
            if deed == "download":
                for done in range(15):
                    time.sleep(0.1)
                    self._progress(said("Downloading"), done, 15)
            _do(deed)
        return Heard(str(os.getpid()))

    hear_carefully = hear

    def find_words(self, clips, words):
        return WordsFound(" ".join(str(clip.samples.sum()) for clip in clips), frozenset(words))

    def weigh(self, clip, options):
        return {name: (clip is self._last) / len(wordings) for name, wordings in options.items()}

    def knows(self, word):
        return word in sys.modules


@dataclass(frozen=True)
class Unruly:
    """It does `opening` until it is mended, which takes a `mended` file to remember."""

    opening: str = ""
    mended: Path | None = None
    mending: str = ""
    cure = said("Try another.")

    def open(self, report, progress):
        progress(said("Loading"), 1, 2)
        report(said("Using the unruly ear."))
        if not (self.mended and self.mended.exists()):
            _do(self.opening)
        return UnrulyEar(progress)

    def mend(self, progress):
        _do(self.mending)
        if self.mended:
            self.mended.touch()
