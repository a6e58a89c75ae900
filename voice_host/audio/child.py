"""A child process that trades messages with us, for C libraries that may hang, crash or chatter.

Both ends are this program, joined by private pipes, so the messages are simply pickled.
"""

import contextlib
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

_RUN = "import runpy, sys; sys.path.append(sys.argv[1]); runpy.run_module(sys.argv[2], run_name='__main__')"
_PACKAGE_FOLDER = Path(__file__).resolve().parents[2]


class ChildGone(Exception):
    """The process has ended, or could not start."""


class Child:
    """Runs `module` as a program. Sending never blocks, and receiving always has a time limit."""

    def __init__(self, module: str) -> None:
        # Ctrl-C is for the host, which may still have something to say.
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP
        else:
            flags = 0
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", _RUN, str(_PACKAGE_FOLDER), module],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
                start_new_session=True,
                creationflags=flags,
            )
        except OSError as error:
            raise ChildGone(str(error)) from error
        self._outgoing: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._incoming: queue.SimpleQueue[object] = queue.SimpleQueue()
        for work in (self._write, self._read):
            threading.Thread(target=work, name=module, daemon=True).start()

    def send(self, message: object) -> None:
        self._outgoing.put(message)

    def receive(self, timeout: float) -> Any:
        """The next message. Raises `TimeoutError` or `ChildGone`."""
        try:
            message = self._incoming.get(timeout=timeout)
        except queue.Empty:
            raise TimeoutError from None
        if message is ChildGone:
            self._incoming.put(ChildGone)
            raise ChildGone
        return message

    def kill(self) -> None:
        self._process.kill()
        self._outgoing.put(ChildGone)
        # A process stuck in a sound driver can outlive the signal.
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(1)

    def _write(self) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError), self._process.stdin as pipe:
            while (message := self._outgoing.get()) is not ChildGone:
                pickle.dump(message, pipe)
                pipe.flush()

    def _read(self) -> None:
        assert self._process.stdout
        try:
            with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError), self._process.stdout as pipe:
                while True:
                    self._incoming.put(pickle.load(pipe))
        finally:
            self._incoming.put(ChildGone)


class Parent:
    """The child's end. The child ends when its parent does, even while it is stuck."""

    def __init__(self) -> None:
        self._pipe = os.fdopen(os.dup(1), "wb")
        # Libraries print, and that must not land among the messages.
        os.dup2(2, 1)
        self._incoming: queue.SimpleQueue[object] = queue.SimpleQueue()
        self.receive: Callable[[], Any] = self._incoming.get
        threading.Thread(target=self._read, daemon=True).start()

    def send(self, message: object) -> None:
        pickle.dump(message, self._pipe)
        self._pipe.flush()

    def waiting(self) -> bool:
        return not self._incoming.empty()

    def _read(self) -> None:
        try:
            with os.fdopen(os.dup(0), "rb") as pipe:
                while True:
                    self._incoming.put(pickle.load(pipe))
        finally:
            os._exit(0)
