"""English words as vectors, from a small sentence model, for hints that no list holds."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from voice_host.games.dream.computers.associations import Numbers

_LONGEST = 12
_BATCH = 32


class WordVectors:
    def __init__(self, folder: Path, things: Sequence[str]) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 4
        options.enable_cpu_mem_arena = False
        model = folder / "model_quantized.onnx"
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_str((folder / "tokenizer.json").read_text(encoding="utf-8"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_LONGEST)
        vectors = self._encode(things)
        # Evening out the directions keeps those that all single words share from drowning the rest.
        self._centre = vectors.mean(0)
        spread, directions = np.linalg.eigh(np.cov(vectors, rowvar=False))
        self._evening = (directions / (spread.clip(0) + spread.mean() / 100) ** 0.25).astype(np.float32)
        self._things = self._evened(vectors)

    def likeness(self, text: str) -> Numbers:
        """To each thing, from -1 to 1."""
        return np.asarray(self._things @ self._evened(self._encode([text]))[0], np.float32)

    def _evened(self, vectors: Numbers) -> Numbers:
        evened = (vectors - self._centre) @ self._evening
        return np.asarray(evened / np.linalg.norm(evened, axis=1, keepdims=True), np.float32)

    def _encode(self, texts: Sequence[str]) -> Numbers:
        """Texts of one length go together, so that none needs padding."""
        tokens = [self._tokenizer.encode(text).ids for text in texts]
        by_length = defaultdict(list)
        for at, each in enumerate(tokens):
            by_length[len(each)].append(at)
        vectors: dict[int, Numbers] = {}
        for places in by_length.values():
            for batch in (places[start : start + _BATCH] for start in range(0, len(places), _BATCH)):
                ids = np.array([tokens[at] for at in batch], np.int64)
                given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
                vectors.update(zip(batch, self._session.run(None, given)[0].mean(1), strict=True))
        return np.stack([vectors[at] for at in range(len(texts))])
