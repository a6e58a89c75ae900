"""A computer under the blindfold. It is given who said what and its own guesses, and nothing else."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from voice_host.games.dream.computers.associations import Numbers
from voice_host.games.dream.computers.evidence import Evidence

# The chance that a player means to help: before anything is known, and the least and most it comes to.
_TRUST, _LEAST_TRUST, _MOST_TRUST = 0.7, 0.1, 0.92
# A Sandman changes sides, so each word brings trust this far back to where it began.
_FORGIVES = 0.15
# Even a helper's hint may be far-fetched or misheard.
_STRAY = 0.001
# A misleading hint still stays in the card's neighbourhood, so it keeps this power of its odds.
_HALF_TRUTH = 0.5
_GUESSED_BEFORE = 0.05


@dataclass(frozen=True)
class Overheard:
    """One word of the night, as it sounded with closed eyes."""

    # Each player, and what they said.
    hints: tuple[tuple[str, str], ...] = ()
    guess: str | None = None


@dataclass(frozen=True)
class Idea:
    word: str
    chance: float


class Dreamer:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence

    def idea(self, night: Sequence[Overheard]) -> Idea | None:
        """For the last of the night's words. None if no hint means anything to it."""
        *earlier, present = night
        if not (stories := self._stories(present)):
            return None
        odds = self._odds(stories, self.trust(earlier))
        for word in earlier:
            odds[self._evidence.named_by(word.guess or "")] *= _GUESSED_BEFORE
        for _, hint in present.hints:
            odds[self._evidence.named_by(hint)] = 0
        best = int(odds.argmax())
        return Idea(self._evidence.names[best], float(odds[best] / odds.sum()))

    def trust(self, words: Sequence[Overheard]) -> dict[str, float]:
        """With no verdicts to go by, it distrusts those whose hints do not fit the others'."""
        trust: dict[str, float] = defaultdict(lambda: _TRUST)
        for stories in map(self._stories, words):
            before = trust.copy()
            for name, (helping, misleading) in stories.items():
                others = self._odds({other: each for other, each in stories.items() if other != name}, before)
                fits = before[name] * (others @ helping)
                now = float(fits / (fits + (1 - before[name]) * (others @ misleading)))
                trust[name] = min(max(now + _FORGIVES * (_TRUST - now), _LEAST_TRUST), _MOST_TRUST)
        return trust

    def _odds(self, stories: Mapping[str, tuple[Numbers, Numbers]], trust: Mapping[str, float]) -> Numbers:
        odds = self._evidence.prior.copy()
        for name, (helping, misleading) in stories.items():
            odds *= trust[name] * helping + (1 - trust[name]) * misleading
            odds /= odds.sum()
        return np.asarray(odds)

    def _stories(self, word: Overheard) -> dict[str, tuple[Numbers, Numbers]]:
        """For each player and thing: the odds of their hints if they were helping, and if they were not."""
        stories: dict[str, tuple[Numbers, Numbers]] = {}
        for name, hint in dict.fromkeys(word.hints):
            if (odds := self._evidence.of(hint)) is not None:
                helping, misleading = stories.get(name, (np.ones(1), np.ones(1)))
                vague = (odds + _STRAY) ** _HALF_TRUTH
                stories[name] = helping * (odds + _STRAY), misleading * vague / (self._evidence.prior @ vague)
        return stories
