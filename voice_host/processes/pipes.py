"""The two ends of a child process's pipes, and the messages that every kind of child uses.

Both ends are this program, and the pipes are private, so messages are simply pickled.
"""

import contextlib
import importlib
import math
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from voice_host.processes.standard_input import move_standard_input

if TYPE_CHECKING:  # A device's process is spared the cost of the language package.
    from voice_host.languages.lines import Message

TICK = 0.1
"""Patience is counted in ticks rather than by a clock, so that a laptop's sleep is not taken for a hang."""

_RUN = f"import sys; sys.path.append(sys.argv[1]); from {__name__} import run_child; run_child(sys.argv[2])"
_PACKAGE_FOLDER = Path(__file__).resolve().parents[2]


class Started(NamedTuple):
    name: str


class NotStarted(NamedTuple):
    cause: "Message"
    # The cause is the user's to put right, so trying again is no use.
    hopeless: bool


class Progressed(NamedTuple):
    what: "Message"
    done: int
    total: int


class JobAsked(NamedTuple):
    number: int
    job: Any


class JobDone(NamedTuple):
    number: int
    result: object
    error: "Message | None" = None


class Child:
    """Runs `serve(parent)` of `module` in a new process. Sending never blocks."""

    def __init__(self, module: str) -> None:
        # Ctrl-C is for the host, which may still have something to say.
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _RUN, str(_PACKAGE_FOLDER), module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            start_new_session=True,
            creationflags=flags,
        )
        # In either queue, None marks the end.
        self._outgoing, self._incoming = queue.SimpleQueue[object](), queue.SimpleQueue[object]()
        self.send = self._outgoing.put
        for work in (self._write, self._read):
            threading.Thread(target=work, name=module, daemon=True).start()

    def receive(self, seconds: float | None) -> object:
        """The next message, or None once the process has ended. Raises `TimeoutError`."""
        if seconds is None:
            return self._incoming.get()
        for _ in range(math.ceil(seconds / TICK)):
            with contextlib.suppress(queue.Empty):
                return self._incoming.get(timeout=TICK)
        raise TimeoutError

    def kill(self) -> None:
        self._process.kill()
        self._outgoing.put(None)
        # A process stuck in a driver can outlive the signal, and never close its pipe.
        self._incoming.put(None)
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(1)

    def _write(self) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError), self._process.stdin as pipe:
            while (message := self._outgoing.get()) is not None:
                pickle.dump(message, pipe)
                pipe.flush()

    def _read(self) -> None:
        assert self._process.stdout
        try:
            with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError), self._process.stdout as pipe:
                while True:
                    self._incoming.put(pickle.load(pipe))
        finally:
            self._incoming.put(None)


class Parent:
    """The child's end, on which any thread may send. The child ends with its parent, even while stuck."""

    def __init__(self) -> None:
        self._pipe = os.fdopen(os.dup(1), "wb")
        # Libraries print, and that must not land among the messages.
        os.dup2(2, 1)
        self._sending = threading.Lock()
        self._incoming: queue.SimpleQueue[object] = queue.SimpleQueue()
        self.receive: Callable[[], Any] = self._incoming.get
        threading.Thread(target=self._read, args=(move_standard_input(),), daemon=True).start()

    def send(self, message: object) -> None:
        with self._sending:
            pickle.dump(message, self._pipe)
            self._pipe.flush()

    def waiting(self) -> bool:
        return not self._incoming.empty()

    def _read(self, descriptor: int) -> None:
        try:
            with os.fdopen(descriptor, "rb") as pipe:
                while True:
                    self._incoming.put(pickle.load(pipe))
        finally:
            os._exit(0)


def run_child(module: str) -> None:
    """Where every child begins."""
    # A child that has lost a thread is no use. Once it ends, the host notices and starts another.
    threading.excepthook = lambda _: os._exit(1)
    importlib.import_module(module).serve(Parent())
