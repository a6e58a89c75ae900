"""How strongly a hint points at each known thing.

Things and words form a web. A hint points at the things that share a theme with those that list it.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voice_host.games.dream.computers.things import Thing
from voice_host.referee.nouns import key_of
from voice_host.referee.referee import Referee

Numbers = NDArray[np.float32]

# A thing lists a word, or the word names a thing that lists it. The second counts for this much.
_BACKWARDS = 0.6
_THEMES, _PASSES, _AT_ONCE = 256, 3, 16
# An unknown word is taken for a known one that is spelled at least this much alike.
_MISHEARD = 0.74


class Associations:
    def __init__(self, things: Sequence[Thing], language: str) -> None:
        self._referee = Referee(language)
        self.names = [thing.names[0] for thing in things]
        self.in_deck = np.array([thing.in_deck for thing in things])
        key = lru_cache(maxsize=None)(self._key)
        self._named: dict[str, list[int]] = defaultdict(list)
        for at, thing in enumerate(things):
            for name in {key(name) for name in thing.names}:
                self._named[name].append(at)
        # For each word and thing: how firmly the thing lists the word, and the word's own things list it.
        ties: dict[tuple[str, int], list[float]] = defaultdict(lambda: [0.0, 0.0, 0.0])
        for at, thing in enumerate(things):
            own = key(thing.names[0])
            ties[own, at][2] = 1.0
            for word, strength in thing.ties.items():
                ties[key(word), at][0] = max(ties[key(word), at][0], strength)
                for other in self._named.get(key(word), ()):
                    ties[own, other][1] = max(ties[own, other][1], strength)
        pairs = sorted(ties)
        self._words = {word: at for at, word in enumerate(dict.fromkeys(word for word, _ in pairs))}
        self._word = np.array([self._words[word] for word, _ in pairs])
        self._thing = np.array([at for _, at in pairs])
        listed, self._backwards, itself = np.array([ties[pair] for pair in pairs], np.float32).T
        self._tie = np.maximum.reduce([listed, _BACKWARDS * self._backwards, itself])
        self._starts = np.searchsorted(self._word, np.arange(len(self._words) + 1))
        # A word that many things list says little of any.
        weight = self._tie * np.log(len(things) / (1 + np.diff(self._starts)))[self._word]
        self._weight = (weight / np.sqrt(np.bincount(self._thing, weight**2))[self._thing]).astype(np.float32)
        self._themes = self._find_themes()
        self._spellings = [_letters(word) for word in self._words]

    def known_as(self, said: str) -> list[str]:
        """The web's words that a hint is, or is made of."""
        if (key := self._key(said)) in self._words:
            return [key]
        if things := self._named.get(key):
            return [self._key(self.names[things[0]])]
        return [word for word in map(self._key, self._referee.roots(said)) if word in self._words]

    def sounds_like(self, said: str) -> list[str]:
        """The web's words that it may have been misheard for."""
        spelled, scorer = _letters(key_of(said)), Levenshtein.normalized_similarity
        found = process.extract(spelled, self._spellings, scorer=scorer, score_cutoff=_MISHEARD, limit=3)
        words = list(self._words)
        return [words[at] for _, score, at in found if score == found[0][1]]

    def is_word(self, said: str) -> bool:
        return self._referee.is_thing(key_of(said)) is not None

    def named_by(self, said: str) -> list[int]:
        return self._named.get(self._key(said), [])

    def kinds_of(self, said: str) -> list[int]:
        """The things that a hint such as "poodle" is a kind of."""
        return [at for word in self._referee.broader(said) for at in self._named.get(word, ())]

    def signs(self, word: str) -> Numbers:
        """For each thing: whether the word's own thing lists it, their themes' likeness, its nearness."""
        span = slice(*self._starts[self._words[word] :][:2])
        things, signs = self._thing[span], np.zeros((3, len(self.names)), np.float32)
        signs[0, things] = self._backwards[span]
        theme = self._weight[span] @ self._themes[things]
        signs[1] = self._themes @ theme / np.linalg.norm(theme)
        tied = np.zeros((len(self.names), 1), np.float32)
        tied[things, 0] = self._tie[span]
        beyond = (self._spread(tied) - tied)[:, 0].clip(0)
        signs[2] = np.log(beyond / max(beyond.sum(), 1e-9) + 1e-4) / 10
        return signs

    def _key(self, word: str) -> str:
        return self._referee.singular(word)

    def _spread(self, over_things: Numbers) -> Numbers:
        """Each column goes from things to their words, and back to things."""
        weights = self._weight[:, None]
        over_words = np.add.reduceat(over_things[self._thing] * weights, self._starts[:-1])
        back = (over_words[self._word] * weights).T
        return np.array([np.bincount(self._thing, column) for column in back], np.float32).T

    def _find_themes(self) -> Numbers:
        """The web's main directions, such as the kitchen or the sea, found by spreading noise through it."""
        themes = np.random.default_rng(0).standard_normal((len(self.names), _THEMES), np.float32)
        for _ in range(_PASSES):
            basis = np.linalg.qr(themes)[0]
            themes = np.hstack([self._spread(part) for part in np.hsplit(basis, _THEMES // _AT_ONCE)])
        strength, turn = np.linalg.eigh(basis.T @ themes)
        themes = themes @ turn / strength.clip(1e-3) ** 0.75
        return np.asarray(themes / np.linalg.norm(themes, axis=1, keepdims=True), np.float32)


def _letters(word: str) -> str:
    """With Hangul taken apart, so that a slip of one sound is a slip of one letter."""
    return unicodedata.normalize("NFD", word)
