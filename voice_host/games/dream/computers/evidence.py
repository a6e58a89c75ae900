"""What one hint says about the card, from the web of associations and, in English, from word vectors."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from voice_host.games.dream.computers.associations import Associations, Numbers
from voice_host.games.dream.computers.things import Thing

if TYPE_CHECKING:
    from voice_host.games.dream.computers.vectors import WordVectors

# Chosen on the tuning half of `benchmarks.dreamer`: for the web's three signs, being a kind, and the vectors.
_WEIGHTS = np.array([1.4, 6, 2.5, 1, 6], np.float32)
_KIND, _VECTORS = 3, 4
# The odds of a word of the shipped deck against any other.
_IN_DECK = 100.0
# A hint that had to be guessed at counts for this much.
_UNSURE = 0.7
_LIKE_A_THING, _MOST_LIKE = 0.3, 3


class Evidence:
    def __init__(self, things: Sequence[Thing], language: str) -> None:
        self._web = Associations(things, language)
        self._vectors: WordVectors | None = None
        self.names = self._web.names
        odds = np.where(self._web.in_deck, _IN_DECK, 1.0)
        self.prior = odds / odds.sum()
        self.of = lru_cache(maxsize=256)(self._of)

    def add_vectors(self, folder: Path) -> None:
        from voice_host.games.dream.computers.vectors import WordVectors

        self._vectors = WordVectors(folder, self.names)
        self.of.cache_clear()

    def named_by(self, said: str) -> list[int]:
        return self._web.named_by(said)

    def signs(self, hint: str) -> Numbers | None:
        web, signs = self._web, np.zeros((len(_WEIGHTS), len(self.names)), np.float32)
        if self._vectors:
            signs[_VECTORS] = self._vectors.likeness(hint)
        signs[_KIND, web.kinds_of(hint)] = 1
        words = web.known_as(hint)
        if guessed_at := not words:
            alike = [
                at for at in np.argsort(-signs[_VECTORS])[:_MOST_LIKE] if signs[_VECTORS, at] > _LIKE_A_THING
            ]
            words = web.sounds_like(hint) if not web.is_word(hint) or not alike else []
            words = words or [word for at in alike for word in web.known_as(self.names[at])]
        if words:
            signs[:_KIND] = np.mean([web.signs(word) for word in words], 0) * (_UNSURE if guessed_at else 1)
        return signs if words or signs[_KIND].any() else None

    def _of(self, hint: str) -> Numbers | None:
        """How many times likelier the hint is for each thing than on average. None if it is unknown."""
        if (signs := self.signs(hint)) is None:
            return None
        score = _WEIGHTS @ signs
        score[self.named_by(hint)] = score.min()
        odds = np.exp(score - score.max())
        return np.asarray(odds / (self.prior @ odds), np.float32)
