"""Two threads for a recogniser's work, so that a slow job never delays a quick one."""

import queue
import threading
from collections.abc import Callable

Job = Callable[[], None]


class Lanes:
    """Each lane does its jobs in order. A job must catch its own errors."""

    def __init__(self) -> None:
        self.quick, self.slow = _lane("quick"), _lane("slow")


def _lane(name: str) -> Callable[[Job], None]:
    jobs = queue.SimpleQueue[Job]()

    def work() -> None:
        while True:
            jobs.get()()

    # Not a ThreadPoolExecutor, whose threads keep the program alive while a job hangs.
    threading.Thread(target=work, name=f"{name} hearing", daemon=True).start()
    return jobs.put
