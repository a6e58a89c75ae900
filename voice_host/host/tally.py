"""The evening's results, game by game."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Result:
    game: str
    scores: Mapping[str, int]
    winners: tuple[str, ...]

    def renamed(self, names: Mapping[str, str]) -> "Result":
        return replace(
            self,
            scores={names.get(name, name): points for name, points in self.scores.items()},
            winners=tuple(names.get(name, name) for name in self.winners),
        )


def wins(results: Iterable[Result]) -> list[tuple[str, int]]:
    """The most first. Points from different games cannot be added up."""
    return Counter(name for result in results for name in result.winners).most_common()
