"""The recogniser's process: opens the ear, then answers quick and slow calls on a thread each."""

import ctypes
import faulthandler
import queue
import sys
import threading
import time
from collections import deque
from dataclasses import replace

import numpy as np

from voice_host.audio.child import Parent
from voice_host.errors import UserError
from voice_host.hearing.ear import Clip, Ear
from voice_host.languages.lines import Message
from voice_host.running.ear_messages import (
    Answer,
    Call,
    Progressed,
    Ready,
    Refused,
    Reported,
    Start,
    Unmended,
    in_words,
)

_CLIPS_REMEMBERED = 8


class _Server:
    def __init__(self) -> None:
        self._parent = Parent()
        self._sending = threading.Lock()
        self._clips: deque[Clip] = deque(maxlen=_CLIPS_REMEMBERED)

    def run(self) -> None:
        start: Start = self._parent.receive()
        threading.Thread(target=_end_if_frozen, args=(start.frozen_seconds,), daemon=True).start()
        try:
            ear = self._open(start)
        except Exception as error:  # Native libraries throw what they like.
            self._send(Refused(in_words(error), plain=isinstance(error, UserError)))
            return
        lanes = {slow: queue.SimpleQueue[Call]() for slow in (False, True)}
        for calls in lanes.values():
            threading.Thread(target=self._answer, args=(ear, calls), daemon=True).start()
        self._send(Ready(ear.name))
        while True:
            call: Call = self._parent.receive()
            lanes[call.slow].put(replace(call, arguments=tuple(map(self._as_before, call.arguments))))

    def _as_before(self, argument: object) -> object:
        """Recognisers keep their work on a clip by its identity, which does not survive the pipe."""
        if not isinstance(argument, Clip):
            return argument
        for clip in self._clips:
            alike = (clip.start, clip.end, clip.snr_db) == (argument.start, argument.end, argument.snr_db)
            if alike and np.array_equal(clip.samples, argument.samples):
                return clip
        self._clips.append(argument)
        return argument

    def _open(self, start: Start) -> Ear:
        if start.mend:
            try:
                start.source.mend(self._progress)
            except UserError as error:
                # It may be a model that this ear can do without.
                self._send(Unmended(str(error)))
        return start.source.open(lambda text: self._send(Reported(text)), self._progress)

    def _answer(self, ear: Ear, calls: queue.SimpleQueue[Call]) -> None:
        while True:
            call = calls.get()
            try:
                answer = Answer(call.number, getattr(ear, call.method)(*call.arguments))
            except Exception as error:  # Only this call fails.
                answer = Answer(call.number, None, in_words(error))
            self._send(answer)
            if call.slow:
                _return_freed_memory()

    def _progress(self, what: Message, done: int, total: int) -> None:
        self._send(Progressed(what, done, total))

    def _send(self, message: object) -> None:
        with self._sending:
            self._parent.send(message)


def _return_freed_memory() -> None:
    """glibc keeps all that the longest story ever needed, so over an evening the process would only grow."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def _end_if_frozen(seconds: float) -> None:
    """A hang that holds the interpreter's lock would hide the host's end. This timer needs no lock."""
    while True:
        faulthandler.dump_traceback_later(seconds, exit=True)
        time.sleep(seconds / 10)


if __name__ == "__main__":
    _Server().run()
