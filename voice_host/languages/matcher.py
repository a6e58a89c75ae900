"""A small linear model that says which label a wording is like. `scripts/fit_wordings` makes its file."""

import unicodedata
import zlib
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

# Runs of this many letters are compared, so that a slip or another ending spoils only some of them.
_RUNS = range(2, 6)
_SYLLABLE_RUNS = range(1, 4)


def features(marked: str) -> NDArray[np.uint32]:
    """The words, pairs of words and runs of letters in a normalised text, each as a number."""
    return np.unique(np.array([zlib.crc32(piece.encode()) for piece in _pieces(marked)], np.uint32))


def _pieces(marked: str) -> Iterator[str]:
    words = marked.split()
    yield f"all:{''.join(words)}"
    yield f"count:{min(len(words), 8)}"
    yield from (f"word:{word}" for word in words)
    yield from (f"pair:{first} {second}" for first, second in pairwise(["<", *words, ">"]))
    yield from (f"skip:{first} {third}" for first, third in zip(words, words[2:], strict=False))
    # Hangul is compared both by its sounds and, as spacing varies so much, by syllables run together.
    sounds = unicodedata.normalize("NFD", f" {marked} ")
    yield from _runs(sounds, _RUNS)
    if len(sounds) > len(marked) + 2:
        yield from (f"joined:{run}" for run in _runs(f"<{''.join(words)}>", _SYLLABLE_RUNS))


def _runs(text: str, lengths: range) -> Iterator[str]:
    return (text[at : at + length] for length in lengths for at in range(len(text) - length + 1))


class Matcher:
    def __init__(self, path: Path) -> None:
        with np.load(path) as file:
            self.labels: tuple[str, ...] = tuple(map(str, file["labels"]))
            # Sorted. Each has its rarity, and a row of weights, one for each label.
            self._known, self._rarity, self._weights = file["features"], file["rarity"], file["weights"]
            self._step, self._bias = float(file["step"]), file["bias"]
        self._rarest = float(self._rarity.max())

    def odds(self, marked: str) -> dict[str, float]:
        """For each label, in proportion to its chance. What was never seen makes them all more alike."""
        found = features(marked)
        rows = np.minimum(np.searchsorted(self._known, found), len(self._known) - 1)
        rows = rows[self._known[rows] == found]
        rarity = self._rarity[rows].astype(np.float32)
        length = np.sqrt(rarity @ rarity + (len(found) - len(rows)) * self._rarest**2)
        scores = rarity @ self._weights[rows] * (self._step / length) + self._bias
        return dict(zip(self.labels, np.exp(scores - scores.max()).tolist(), strict=True))


@cache
def matcher_at(path: Path) -> Matcher:
    return Matcher(path)
