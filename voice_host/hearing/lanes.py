"""Two threads for a recogniser's work, so that a slow job never delays a quick one."""

import queue
import threading
from collections.abc import Callable

Job = Callable[[], None]

_this_thread = threading.local()


class Lanes:
    """Each lane does its jobs in order. A job must catch its own errors."""

    def __init__(self) -> None:
        self._quick_is_idle = threading.Event()
        self._quick_is_idle.set()
        self._quick, self.slow = _lane("quick"), _lane("slow")
        self.slow(lambda: setattr(_this_thread, "waits_for", self._quick_is_idle))

    def quick(self, job: Job) -> None:
        self._quick_is_idle.clear()

        def first_in_line() -> None:
            self._quick_is_idle.clear()
            job()
            self._quick_is_idle.set()

        self._quick(first_in_line)


def give_way() -> None:
    """On a slow lane, waits until its quick lane is idle. Call it often, and never while holding a lock."""
    if idle := getattr(_this_thread, "waits_for", None):
        idle.wait()


def _lane(name: str) -> Callable[[Job], None]:
    jobs = queue.SimpleQueue[Job]()

    def work() -> None:
        while True:
            jobs.get()()

    # Not a ThreadPoolExecutor, whose threads keep the program alive while a job hangs.
    threading.Thread(target=work, name=f"{name} hearing", daemon=True).start()
    return jobs.put
