"""Computer players. They know what a person in their seat would: their role, the card and the piles."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from voice_host.games.dream.rules.state import Place, Role
from voice_host.games.dream.rules.views import View

# A helper gives easier hints once the dreamer has had this many, and easier still after as many again.
_PATIENCE = 4


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True)
class Repertoire:
    easy: tuple[str, ...] = ()
    medium: tuple[str, ...] = ()
    hard: tuple[str, ...] = ()
    misleading: tuple[str, ...] = ()


def choose_hint(
    seen: View, known: Repertoire, difficulty: Difficulty, allowed: Callable[[str], bool], chance: Random
) -> str | None:
    """A hint that nobody has given on this card, or None to pass."""
    if seen.role is None:
        # It stands in for somebody who drew a real role card.
        return None
    given = {hint.text.casefold() for hint in seen.cards[-1].hints}
    earlier = {hint.text.casefold() for shown in seen.cards[:-1] for hint in shown.hints}
    levels = [known.easy, known.medium, known.hard]
    level = max(0, list(Difficulty).index(difficulty) - len(given) // _PATIENCE)
    # Out of false trails, the vaguest true hint gives less away than falling silent would.
    lists: Sequence[Sequence[str]] = [known.misleading, *reversed(levels)]
    if _wants_a_right_guess(seen):
        lists = [*levels[level::-1], *levels[level + 1 :]]
    for hints in lists:
        unsaid = [hint for hint in chance.sample(hints, len(hints)) if hint.casefold() not in given]
        if hint := next(filter(allowed, sorted(unsaid, key=lambda hint: hint.casefold() in earlier)), None):
            return hint
    return None


def _wants_a_right_guess(seen: View) -> bool:
    if seen.role is not Role.SANDMAN:
        return seen.role is Role.FAIRY
    places = [card.place for card in seen.cards]
    return places.count(Place.YELLOW) <= places.count(Place.BLUE)
