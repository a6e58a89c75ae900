"""Counting outcomes, with an interval."""

from dataclasses import dataclass
from math import sqrt

_Z = 1.96


def wilson_interval(share: float, trials: int) -> tuple[float, float]:
    """At 95%."""
    centre = share + _Z**2 / (2 * trials)
    spread = _Z * sqrt(share * (1 - share) / trials + _Z**2 / (4 * trials**2))
    scale = 1 + _Z**2 / trials
    return (centre - spread) / scale, (centre + spread) / scale


@dataclass
class Tally:
    hits: int = 0
    trials: int = 0

    def add(self, hit: bool) -> None:
        self.hits += hit
        self.trials += 1

    @property
    def rate(self) -> float:
        return self.hits / self.trials if self.trials else 0.0

    def __str__(self) -> str:
        """The rate, the counts and Wilson's 95% interval."""
        if not self.trials:
            return "–"
        rate, count = self.rate, self.trials
        digits = 1 if count >= 500 or rate < 0.05 else 0
        low, high = (f"{100 * max(0.0, end):.{digits}f}" for end in wilson_interval(rate, count))
        return f"{100 * rate:.{digits}f}% ({self.hits}/{count}; {low}–{high})"
