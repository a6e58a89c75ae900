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
# About that of a feature that one wording alone has.
_UNKNOWN_RARITY = 10.0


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


def weighed(
    found: NDArray[np.uint32], known: NDArray[np.uint32], rarity: NDArray[np.float16]
) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
    """Where these features stand among the known ones, and their shares. Unknown ones take a share too."""
    places = np.minimum(np.searchsorted(known, found), len(known) - 1)
    places = places[known[places] == found]
    each = rarity[places].astype(np.float32)
    return places, each / np.float32(np.sqrt(each @ each + (len(found) - len(places)) * _UNKNOWN_RARITY**2))


class Matcher:
    def __init__(self, path: Path) -> None:
        with np.load(path) as file:
            self.labels: tuple[str, ...] = tuple(map(str, file["labels"]))
            # Sorted. Each has its rarity, and a row of weights in whole steps, one for each label.
            self._known, self._rarity, self._weights = file["features"], file["rarity"], file["weights"]
            self._step = float(file["step"])

    def odds(self, marked: str) -> dict[str, float]:
        """For each label, in proportion to its chance. What was never seen makes them all more alike."""
        places, shares = weighed(features(marked), self._known, self._rarity)
        scores = np.einsum("i,ij->j", shares, self._weights[places]) * self._step
        return dict(zip(self.labels, np.exp(scores - scores.max()).tolist(), strict=True))


@cache
def matcher_at(path: Path) -> Matcher:
    return Matcher(path)
