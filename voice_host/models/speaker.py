"""Taking the speaker encoder's weights out of its makers' package, without PyTorch."""

import math
import pickle
import zipfile
from collections import OrderedDict
from pathlib import Path
from typing import Any

import numpy as np

WEIGHTS = "weights.npz"

_CHECKPOINT = "resemblyzer/pretrained.pt"
# PyTorch's old format opens with a magic number, a version and a description of the machine.
_HEADERS = 3


class _Reader(pickle.Unpickler):
    """Gives each tensor as its storage's key, its offset and its shape, and can build nothing else."""

    def find_class(self, module: str, name: str) -> Any:
        known = {"OrderedDict": OrderedDict, "FloatStorage": None, "_rebuild_tensor_v2": lambda *at: at[:3]}
        return known[name]

    def persistent_load(self, saved: Any) -> Any:
        return saved[2]


def convert(wheel: Path, folder: Path) -> None:
    """The wheel must have been checked against its hash, because the checkpoint is a pickle."""
    with zipfile.ZipFile(wheel) as package, package.open(_CHECKPOINT) as file:
        *_, checkpoint, keys = [_Reader(file).load() for _ in range(_HEADERS + 2)]
        storages = {
            key: np.frombuffer(file.read(4 * int.from_bytes(file.read(8), "little")), "<f4") for key in keys
        }
    weights: dict[str, Any] = {
        name: storages[key][offset : offset + math.prod(shape)].reshape(shape)
        for name, (key, offset, shape) in checkpoint["model_state"].items()
    }
    np.savez(folder / WEIGHTS, **weights)
