"""Work for the recogniser, done without holding up the sound, the clock or the screens."""

import queue
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from voice_host.errors import UserError
from voice_host.hearing.ear import Ear

T = TypeVar("T")
Post = Callable[[Callable[[], None]], None]


class Hearing:
    """Does the work on the spot, which suits a recording. The ear is opened when first needed.

    Either way, `then` is called later, on the host's own thread, with None if the recogniser failed.
    """

    def __init__(self, open_ear: Callable[[], Ear]) -> None:
        self.post: Post = lambda call: call()
        self.trouble: str | None = None
        self._open_ear = open_ear
        self._ear: Ear | None = None

    def quickly(self, work: Callable[[Ear], T], then: Callable[[T | None], None]) -> None:
        self._ear = self._ear or self._open_ear()
        result = work(self._ear)
        self.post(lambda: then(result))

    def slowly(self, work: Callable[[Ear], T], then: Callable[[T | None], None]) -> None:
        self.quickly(work, then)


class BackgroundHearing(Hearing):
    """Two threads, so that a guess being judged never delays a foul."""

    def __init__(self, open_ear: Callable[[], Ear]) -> None:
        super().__init__(open_ear)
        self._opened = threading.Event()
        self._quick: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._slow: queue.SimpleQueue[Any] = queue.SimpleQueue()
        for name, jobs in (("quick", self._quick), ("slow", self._slow)):
            threading.Thread(target=self._work, args=(jobs,), name=f"{name} hearing", daemon=True).start()

    @property
    def ready(self) -> bool:
        return self._ear is not None

    def load(self) -> None:
        """Open the ear while the table gets settled."""
        threading.Thread(target=self._load, name="loading models", daemon=True).start()

    def quickly(self, work: Callable[[Ear], T], then: Callable[[T | None], None]) -> None:
        self._quick.put((work, then))

    def slowly(self, work: Callable[[Ear], T], then: Callable[[T | None], None]) -> None:
        self._slow.put((work, then))

    def _load(self) -> None:
        try:
            self._ear = self._open_ear()
        except UserError as error:
            self.trouble = str(error)
        except Exception as error:  # The party can go on by typing, whatever a native library throws.
            self.trouble = f"The recogniser did not start ({error}). Run `voice-host doctor`."
        self._opened.set()

    def _work(self, jobs: "queue.SimpleQueue[Any]") -> None:
        self._opened.wait()
        while True:
            self._do(*jobs.get())

    def _do(self, work: Callable[[Ear], T], then: Callable[[T | None], None]) -> None:
        try:
            result = work(self._ear) if self._ear else None
        except Exception:  # The caller tells the table, or brings it up at dawn.
            result = None
        self.post(lambda: then(result))
