"""Weights in 8 bits."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


def quantise(weight: Floats) -> tuple[NDArray[np.int8], Floats]:
    """Scale each output row to fill int8, as CTranslate2 expects. Overwrites `weight` to save memory."""
    rows = weight.reshape(len(weight), -1)
    peak = np.maximum(rows.max(axis=1), -rows.min(axis=1))
    scale = (127 / np.where(peak > 1e-30, peak, 127)).astype(np.float32)
    rows *= scale[:, None]
    return np.rint(rows, out=rows).astype(np.int8).reshape(weight.shape), scale
