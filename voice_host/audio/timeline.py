"""Steady times for a microphone's samples, from the unsteady times at which they arrive."""

from collections import deque

# Blocks can come late but never early, so the least lateness over a short while is the true error.
_WINDOW_SECONDS = 0.5
# Later than this for the whole window, and audio was lost without the sound system saying so.
_LOST_SECONDS = 0.08
# Shares of a block's length. The first follows a sound card's drift; the second takes back a wrong start.
_DRIFT = 0.005
_CATCH_UP = 0.5


class Timeline:
    def __init__(self) -> None:
        self._next: float | None = None
        self._lateness: deque[float] = deque()

    def place(self, seen_at: float, seconds: float, *, after_gap: bool = False) -> float:
        """When a block that lasts `seconds` began, given the clock's rough word for it."""
        at = seen_at if self._next is None else self._next
        if after_gap:
            self._lateness.clear()
        self._lateness.append(seen_at - at)
        settled = len(self._lateness) * seconds >= _WINDOW_SECONDS
        error = min(self._lateness)
        if settled:
            self._lateness.popleft()
        if (after_gap and error > 0) or (settled and error > _LOST_SECONDS):
            shift = error
        elif error < -seconds:
            shift = -_CATCH_UP * seconds
        else:
            shift = max(-_DRIFT * seconds, min(error, _DRIFT * seconds))
        self._lateness = deque(late - shift for late in self._lateness)
        self._next = at + shift + seconds
        return at + shift
