"""How much a device may ask for."""

import time
from collections.abc import Callable, Hashable

LARGEST_MESSAGE = 16 * 1024
LARGEST_UPLOAD = 4 << 20
LONGEST_PHONE_TEXT = 80
MOST_CONNECTIONS = 120
MOST_CONNECTIONS_FROM_ONE = 16
MOST_REQUESTS = 6
_MOST_KEYS = 2000


class Allowance:
    """Lets each key spend `burst` at once, and earn `per_second` back."""

    def __init__(self, burst: float, per_second: float, now: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._per_second, self._now = burst, per_second, now
        self._left: dict[Hashable, tuple[float, float]] = {}

    def has(self, key: Hashable = None) -> bool:
        return self._balance(key) >= 1

    def spend(self, key: Hashable = None) -> bool:
        balance = self._balance(key)
        if balance < 1:
            return False
        self._left.pop(key, None)
        self._left[key] = (balance - 1, self._now())
        if len(self._left) > _MOST_KEYS:
            del self._left[next(iter(self._left))]
        return True

    def _balance(self, key: Hashable) -> float:
        now = self._now()
        left, then = self._left.get(key, (self._burst, now))
        return min(self._burst, left + (now - then) * self._per_second)
