"""Logistic regression over the examples, stored as `voice_host.languages.matcher` reads it."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from scripts.fit_wordings.examples import Example
from voice_host.languages.matcher import features

# How closely the examples are followed.
_CLOSENESS = 40.0
_FEWEST_USES = 2
# Weights are stored as whole steps, and those under this many are dropped, which shrinks the file tenfold.
_STEPS, _LEAST_STEPS = 100, 2


def fit(examples: Sequence[Example], path: Path, digest: str) -> None:
    weights: defaultdict[tuple[str, str], float] = defaultdict(float)
    for example in examples:
        weights[example.label, example.marked] += example.weight
    rows = [features(marked) for _, marked in weights]
    seen, uses = np.unique(np.concatenate(rows), return_counts=True)
    known = seen[uses >= _FEWEST_USES]
    rarity = (1 + np.log(len(rows) / uses[uses >= _FEWEST_USES])).astype(np.float16)
    columns = [np.searchsorted(known, row[np.isin(row, known, assume_unique=True)]) for row in rows]
    values = [
        _scaled(rarity[each].astype(np.float32), len(row) - len(each), float(rarity.max()))
        for row, each in zip(rows, columns, strict=True)
    ]
    starts = np.cumsum([0, *map(len, columns)])
    table = csr_matrix((np.concatenate(values), np.concatenate(columns), starts), (len(rows), len(known)))
    model = LogisticRegression(C=_CLOSENESS, max_iter=200, tol=1e-5)
    model.fit(table, [label for label, _ in weights], np.minimum(list(weights.values()), 3.0))
    step = np.abs(model.coef_).max() / _STEPS
    steps = np.round(model.coef_.T / step).astype(np.int8)
    np.savez_compressed(
        path,
        labels=model.classes_,
        features=known,
        rarity=rarity,
        weights=np.ascontiguousarray(np.where(np.abs(steps) < _LEAST_STEPS, 0, steps)),
        step=step,
        bias=model.intercept_,
        digest=digest,
    )


def _scaled(rarity: np.ndarray, unknown: int, rarest: float) -> np.ndarray:
    return np.asarray(rarity / np.sqrt(rarity @ rarity + unknown * rarest**2), np.float32)
