"""Logistic regression over the examples, stored as `voice_host.languages.matcher` reads it.

It is fitted a few examples at a time, with some of their features hidden, so that no wording hangs on one
word. That takes seconds, where scikit-learn's solver took minutes for each matcher.
"""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from scripts.fit_wordings.examples import Example
from voice_host.languages.matcher import features, weighed

_FEWEST_USES = 3
_ROUNDS, _BATCH, _PACE, _HIDDEN = 5, 32, 1.2, 0.3
# Keeps a feature that was seldom wrong from getting a large weight for it.
_CAUTION = 0.1
# Weights are stored in whole steps, and the smallest are dropped, which makes the file far smaller.
_STEP, _LEAST_STEPS = 0.125, 2

Row = tuple[NDArray[np.intp], NDArray[np.float32]]


def fit(examples: Sequence[Example], path: Path, digest: str) -> None:
    merged: defaultdict[tuple[str, str], float] = defaultdict(float)
    for example in examples:
        merged[example.label, example.marked] += example.weight
    found = [features(marked) for _, marked in merged]
    seen, uses = np.unique(np.concatenate(found), return_counts=True)
    known = seen[uses >= _FEWEST_USES]
    rarity = (1 + np.log(len(found) / uses[uses >= _FEWEST_USES])).astype(np.float16)
    rows = [weighed(each, known, rarity) for each in found]
    labels, meant = np.unique([label for label, _ in merged], return_inverse=True)
    weights = _descend(rows, meant, np.minimum(list(merged.values()), 3.0), (len(known), len(labels)))
    steps = np.clip(np.round(weights / _STEP), -127, 127).astype(np.int8)
    steps[np.abs(steps) < _LEAST_STEPS] = 0
    np.savez_compressed(
        path, labels=labels, features=known, rarity=rarity, weights=steps, step=_STEP, digest=digest
    )


def _descend(
    rows: Sequence[Row], meant: NDArray[np.intp], importance: NDArray[np.float64], shape: tuple[int, int]
) -> NDArray[np.float32]:
    """By Adagrad, with one pace for all of a feature's weights."""
    rng = np.random.default_rng(0)
    weights, squares = np.zeros(shape, np.float32), np.full(shape[0], _CAUTION, np.float32)
    for _ in range(_ROUNDS):
        for batch in np.array_split(rng.permutation(len(rows)), len(rows) // _BATCH):
            columns, places = np.unique(np.concatenate([rows[at][0] for at in batch]), return_inverse=True)
            values = np.concatenate([rows[at][1] for at in batch])
            table = np.zeros((len(batch), len(columns)), np.float32)
            table[np.repeat(np.arange(len(batch)), [len(rows[at][0]) for at in batch]), places] = (
                values * (rng.random(len(values)) > _HIDDEN) / (1 - _HIDDEN)
            )
            scores = table @ weights[columns]
            error = np.exp(scores - scores.max(axis=1, keepdims=True))
            error /= error.sum(axis=1, keepdims=True)
            error[np.arange(len(batch)), meant[batch]] -= 1
            slope = table.T @ (error * importance[batch, None].astype(np.float32))
            squares[columns] += np.einsum("ij,ij->i", slope, slope)
            weights[columns] -= slope * (_PACE / np.sqrt(squares[columns]))[:, None]
    return weights
