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
        self._shifted = 0.0
        # When each recent block was seen, and how late it would be had nothing ever been shifted.
        self._recent: deque[tuple[float, float]] = deque()

    def place(self, seen_at: float, seconds: float, *, after_gap: bool = False) -> float:
        """When a block that lasts `seconds` began, given the clock's rough word for it."""
        at = seen_at if self._next is None else self._next
        if after_gap:
            self._recent.clear()
        self._recent.append((seen_at, seen_at - at + self._shifted))
        # By the clock, not by count: after a hold-up, many late blocks come at once.
        while len(self._recent) > 1 and seen_at - self._recent[1][0] >= _WINDOW_SECONDS:
            self._recent.popleft()
        error = min(late for _, late in self._recent) - self._shifted
        if error > (0 if after_gap else _LOST_SECONDS):
            shift = error
        elif error < -seconds:
            shift = -_CATCH_UP * seconds
        else:
            shift = max(-_DRIFT * seconds, min(error, _DRIFT * seconds))
        self._shifted += shift
        self._next = at + shift + seconds
        return at + shift
