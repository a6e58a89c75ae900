"""How other threads hand work to the host's one thread."""

import queue
import threading
from collections.abc import Callable


class Inbox:
    """Any thread may `post`. The rest is for the thread that does the work."""

    def __init__(self) -> None:
        self._calls: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._posted = threading.Event()

    @property
    def empty(self) -> bool:
        return self._calls.empty()

    def post(self, call: Callable[[], None]) -> None:
        self._calls.put(call)
        self._posted.set()

    def wait(self, seconds: float) -> None:
        """Sleep until something is posted, or for that long."""
        self._posted.wait(seconds)
        self._posted.clear()

    def take(self) -> Callable[[], None] | None:
        return None if self.empty else self._calls.get()
