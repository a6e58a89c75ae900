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
    """Does the work on the spot, which suits a recording. Typing needs no ear.

    Either way, `then` is called later, on the host's own thread, with None if the recogniser failed.
    """

    def __init__(self, ear: Ear | None) -> None:
        self.post: Post = lambda call: call()
        self._ear = ear

    def quickly(self, work: Callable[[Ear], T], then: Callable[[T | None], None]) -> None:
        result = work(self._ear) if self._ear else None
        self.post(lambda: then(result))

    def slowly(self, work: Callable[[Ear], T], then: Callable[[T | None], None]) -> None:
        self.quickly(work, then)


class BackgroundHearing(Hearing):
    """Opens the ear meanwhile, and works on two threads, so that a guess being judged never delays a foul."""

    def __init__(self, open_ear: Callable[[], Ear], post: Post) -> None:
        super().__init__(None)
        self.post = post
        self._open_ear = open_ear
        self._trouble: str | None = None
        self._opened = threading.Event()
        self._quick: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._slow: queue.SimpleQueue[Any] = queue.SimpleQueue()
        threading.Thread(target=self._load, name="loading models", daemon=True).start()
        for name, jobs in (("quick", self._quick), ("slow", self._slow)):
            threading.Thread(target=self._work, args=(jobs,), name=f"{name} hearing", daemon=True).start()

    @property
    def ready(self) -> bool:
        return self._ear is not None

    @property
    def trouble(self) -> str | None:
        """Why nothing can be heard, once the recogniser has failed to start or been given up on."""
        return self._trouble or getattr(self._ear, "trouble", None)

    def quickly(self, work: Callable[[Ear], T], then: Callable[[T | None], None]) -> None:
        self._quick.put((work, then))

    def slowly(self, work: Callable[[Ear], T], then: Callable[[T | None], None]) -> None:
        self._slow.put((work, then))

    def _load(self) -> None:
        try:
            self._ear = self._open_ear()
        except UserError as error:
            self._trouble = str(error)
        except Exception as error:  # The party can go on by typing, whatever a native library throws.
            self._trouble = f"The recogniser did not start ({error}). Run `voice-host doctor`."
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
