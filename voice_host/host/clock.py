"""The table's time, which stands still while the host speaks or the game is paused."""

import bisect
from collections.abc import Callable
from dataclasses import dataclass

# Far longer than any utterance can wait to be heard.
_HOLDS_REMEMBERED = 200
# So that exactly five seconds of silence is not "more than five".
_TOLERANCE = 1e-9


class TableClock:
    """Turns real time into the table's, for now and for the recent past."""

    def __init__(self, now: float) -> None:
        # When it stopped or started, what it read then, and whether it ran from there.
        self._changes = [(now, 0.0, True)]

    @property
    def running(self) -> bool:
        return self._changes[-1][2]

    def run(self, now: float, running: bool) -> None:
        if running != self.running:
            now = max(now, self._changes[-1][0])
            self._changes.append((now, self.at(now), running))
            del self._changes[:-_HOLDS_REMEMBERED]

    def at(self, real: float) -> float:
        index = max(0, bisect.bisect_right(self._changes, real, key=lambda change: change[0]) - 1)
        since, reading, running = self._changes[index]
        return reading + (real - since if running else 0)


@dataclass(frozen=True)
class Timer:
    at: float
    ring: Callable[[], None]
    # Waits until all speech begun before its time has been heard.
    patient: bool = True
    # Only asks again, so it is not waited for once the input has ended.
    reminder: bool = False


class Timers:
    """By name, on the table's time. Setting one replaces any of the same name."""

    def __init__(self) -> None:
        self._timers: dict[str, Timer] = {}

    def set(self, name: str, timer: Timer) -> None:
        self._timers[name] = timer

    def cancel(self, name: str) -> None:
        self._timers.pop(name, None)

    def clear(self) -> None:
        self._timers.clear()

    def due_at(self, name: str) -> float | None:
        return self._timers[name].at if name in self._timers else None

    def soonest(self) -> float | None:
        return min((timer.at for timer in self._timers.values()), default=None)

    @property
    def only_reminders(self) -> bool:
        return all(timer.reminder for timer in self._timers.values())

    def ring_one(self, now: float, heard_until: float) -> bool:
        due = [
            (timer.at, name)
            for name, timer in self._timers.items()
            if timer.at + _TOLERANCE < (heard_until if timer.patient else now)
        ]
        if due:
            self._timers.pop(min(due)[1]).ring()
        return bool(due)
