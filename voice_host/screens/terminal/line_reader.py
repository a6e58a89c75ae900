"""Lines from standard input, in a way that can be given up without swallowing the next one."""

import os
import select
import sys
import time
from collections.abc import Callable

_POLL = 0.1
# Four bytes for each character that the host would take.
_LONGEST_LINE = 20_000


class GivenUp(Exception):
    pass


class LineReader:
    """`greedy` reads ahead, which suits only a reader that will go on to the end."""

    def __init__(self, give_up: Callable[[], bool] = lambda: False, *, greedy: bool = False) -> None:
        self._give_up = give_up
        self._size = 1 << 16 if greedy else 1
        self._ahead = b""

    def read(self) -> str | None:
        """None at the end of the input. Raises GivenUp once `give_up` says so."""
        if sys.stdin is None:
            return None
        try:
            descriptor = sys.stdin.fileno()
        except (OSError, ValueError):
            return self._read_as_text()
        if sys.platform == "win32" and sys.stdin.isatty():
            import msvcrt

            while not msvcrt.kbhit():
                self._check()
                time.sleep(_POLL)
            return self._read_as_text()
        line = b""
        while b"\n" not in self._ahead:
            line = (line + self._ahead)[:_LONGEST_LINE]
            self._ahead = self._more(descriptor)
            if not self._ahead:
                return self._decoded(line) if line else None
        end, _, self._ahead = self._ahead.partition(b"\n")
        return self._decoded((line + end)[:_LONGEST_LINE])

    def _more(self, descriptor: int) -> bytes:
        self._check()
        try:
            # Windows cannot wait on a pipe like this, so there the read itself waits.
            while sys.platform != "win32" and not select.select([descriptor], [], [], _POLL)[0]:
                self._check()
            self._check()
            return os.read(descriptor, self._size)
        except OSError:
            return b""

    def _check(self) -> None:
        if self._give_up():
            raise GivenUp

    def _decoded(self, line: bytes) -> str:
        try:
            # A file of Korean piped in is UTF-8 whatever the locale, and little else passes for UTF-8.
            return line.decode("utf-8-sig").strip()
        except UnicodeDecodeError:
            return line.decode(sys.stdin.encoding, "replace").strip()

    def _read_as_text(self) -> str | None:
        try:
            line = sys.stdin.readline()
        except (OSError, ValueError):
            return None
        return line.strip() if line else None
