"""Whisper's encoder and decoder, run on a clip's own length rather than on 30 seconds."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.sound import RATE, Samples
from voice_host.hearing.mel import HOP, mel_power
from voice_host.hearing.memory import return_freed_memory
from voice_host.hearing.network import graphs
from voice_host.hearing.network.weights import Weights
from voice_host.models.quantising import Floats

_BANDS = 80
# Whisper's levels span eight powers of ten. With the loudest always at one level, silence is always alike.
_LOUDEST, _SILENT = 1.0, -7.0
# The encoder has a row for every two frames.
_ROW = 2 * HOP
_MARGIN = RATE // 5
# Whisper mishears and repeats itself unless silence follows the speech. That silence is encoded only once.
_WINDOW_ROWS = 20 * RATE // _ROW
# Most rows of it are alike, and are merged into so many. The odd ones draw the attention, and stay apart.
_MERGED_ROWS, _ODD_ROWS = 75, 50
# The timestamps come after these, and are never written.
_TOKENS = 50364
# The largest matrix is loaded in parts.
_TOKENS_A_PART = 12_800


class _Silence(NamedTuple):
    """What one layer may attend to after the sound. Each row stands for those from its start to the next."""

    keys: Floats
    values: Floats
    starts: NDArray[np.intp]

    def mask(self, rows: int) -> Floats:
        """For its own rows, of which those under the sound count for nothing, and then for the sound's."""
        counts = np.where(self.starts < rows, -np.inf, np.log(np.diff(self.starts, append=_WINDOW_ROWS)))
        return np.append(counts, np.zeros(rows)).astype(np.float32)


Sound = list[tuple[Floats, ...]]
"""An encoded clip, as each layer of the decoder takes it."""


class Network:
    def __init__(self, folder: Path, threads: int) -> None:
        weights = self._weights = Weights(folder)
        self._front = graphs.front(weights, threads)
        self._encoder = [graphs.layer(weights, name, threads) for name in weights.layers("encoder")]
        self._bridges = [graphs.bridge(weights, name, threads) for name in weights.layers("decoder")]
        heads = weights.shape("encoder/layer_norm/gamma")[0] // graphs.HEAD_WIDTH
        self.nothing = np.zeros((heads, 0, graphs.HEAD_WIDTH), np.float32)
        # Before the decoder is loaded, so that the memory which this takes is free again for that.
        self._encoder_silence, self._decoder_silence = self._encode_silence()
        self.decoder = [graphs.layer(weights, name, threads) for name in weights.layers("decoder")]
        self._logits = [
            graphs.logits(weights, range(first, min(first + _TOKENS_A_PART, _TOKENS)), threads)
            for first in range(0, _TOKENS, _TOKENS_A_PART)
        ]
        self._row = lru_cache(maxsize=512)(lambda name, at: weights.floats(name, range(at, at + 1))[0])

    def encode(self, samples: Samples) -> Sound:
        rows = min((len(samples) + _MARGIN) // _ROW, _WINDOW_ROWS)
        x = self._first_rows(_spectrogram(samples, 2 * rows))
        for layer, silence in zip(self._encoder, self._encoder_silence, strict=True):
            x = layer(x, silence.keys, silence.values, silence.mask(rows))[0]
        layers = zip(self._bridges, self._decoder_silence, strict=True)
        return [(silence.keys, silence.values, *bridge(x), silence.mask(rows)) for bridge, silence in layers]

    def embed(self, token: int, position: int) -> Floats:
        meaning = self._row("decoder/embeddings/weight", token)
        return np.asarray(meaning + self._row("decoder/position_encodings/encodings", position))

    def next_tokens(self, rows: Floats) -> Floats:
        """The log-probability of every token, after each of the decoder's last rows."""
        scores = np.hstack([part(rows)[0] for part in self._logits])
        scores -= scores.max(axis=1, keepdims=True)
        scores -= np.log(np.exp(scores).sum(axis=1, keepdims=True))
        return scores

    def _first_rows(self, levels: Floats) -> Floats:
        (x,) = self._front(np.asarray((levels[None] + 4) / 4, np.float32))
        return x + self._weights.floats("encoder/position_encodings/encodings", range(len(x)))

    def _encode_silence(self) -> tuple[list[_Silence], list[_Silence]]:
        x, inner = self._first_rows(np.full((_BANDS, 2 * _WINDOW_ROWS), _SILENT, np.float32)), []
        for layer in self._encoder:
            x, keys, values = layer(x, self.nothing, self.nothing, np.zeros(1, np.float32))
            inner.append(_merged(keys, values))
            return_freed_memory()
        return inner, [_merged(*bridge(x)) for bridge in self._bridges]


def _merged(keys: Floats, values: Floats) -> _Silence:
    oddness = np.linalg.norm(keys - keys.mean(axis=1, keepdims=True), axis=(0, 2))
    odd = np.argsort(-oddness)[:_ODD_ROWS]
    even = np.linspace(0, _WINDOW_ROWS, _MERGED_ROWS + 1, dtype=np.intp)
    edges = np.unique(np.concatenate([even, odd, odd + 1]))
    counts = np.diff(edges).astype(np.float32)

    def means(rows: Floats) -> Floats:
        return np.asarray(np.add.reduceat(rows, edges[:-1], axis=1) / counts[:, None], np.float32)

    return _Silence(means(keys), means(values), edges[:-1])


def _spectrogram(samples: Samples, frames: int) -> Floats:
    """The logarithm of each band's power, padded with silence or cut to so many frames."""
    heard = min(frames, len(samples) // HOP + 2)
    bands = np.zeros((_BANDS, frames), np.float32)
    bands[:, :heard] = mel_power(samples, _BANDS, heard).T
    levels = np.log10(np.maximum(bands / max(float(bands.max()), 1e-20), 1e-20)) + _LOUDEST
    return np.asarray(np.maximum(levels, _SILENT), np.float32)
