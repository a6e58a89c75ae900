"""Turning speech into a few hundred numbers that depend on the voice, with Resemble AI's speaker encoder.

It is a three-layer LSTM, small enough for NumPy. The figures here were chosen on the tuning speakers of
`benchmarks.speakers`.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.sound import RATE
from voice_host.errors import UserError
from voice_host.hearing.ear import Clip, Voiceprint
from voice_host.hearing.mel import HOP, mel_power
from voice_host.models import store
from voice_host.models.progress import Progress, silent
from voice_host.models.speaker import WEIGHTS

MODEL = "resemblyzer"
SIZE = 256
# A voiceprint has two rows: the encoder's result, and the mean state of its first layer.
ROWS = 2
Numbers = NDArray[np.float32]

_BANDS, _LAYERS = 40, 3
# The encoder was trained on sentences, so a word is repeated to fill this many frames.
_STEPS = 72
# The steps before this one say little of the voice yet.
_SETTLED = 24
# Running speech is cut into pieces about as long as a word, since words are what they will be compared with.
_PIECE, _PIECE_EVERY = 40, 20
# Each piece takes 0.5 MB while it is encoded.
_AT_ONCE = 16
_LEVEL = 0.6
_QUIETEST_SHARE = 20
_NOISE_TAKEN, _LEAST_LEFT = 1.5, 0.02
_BELOW_PEAK = 10 ** (-22 / 10)
_ABOVE_NOISE = 0.7
_FEWEST_FRAMES = 10


class SpeakerEncoder:
    def __init__(self, folder: Path) -> None:
        with np.load(folder / WEIGHTS) as weights:
            self._layers = [
                (
                    weights[f"lstm.weight_ih_l{layer}"].T,
                    weights[f"lstm.weight_hh_l{layer}"].T,
                    weights[f"lstm.bias_ih_l{layer}"] + weights[f"lstm.bias_hh_l{layer}"],
                )
                for layer in range(_LAYERS)
            ]
            self._projection = weights["linear.weight"].T, weights["linear.bias"]

    def voiceprint(self, clip: Clip) -> Voiceprint:
        """Of the loudest stretch of a long clip, so that every clip costs about the same."""
        frames = _speech_frames(clip)
        loudness = np.convolve(np.sqrt(frames.sum(axis=1)), np.ones(min(_STEPS, len(frames))), "valid")
        frames = frames[int(loudness.argmax()) :][:_STEPS]
        return Voiceprint(self._encode([frames])[0], len(frames) * HOP / RATE, clip.start)

    def pieces(self, clips: Sequence[Clip], most: int) -> list[Voiceprint]:
        """Of running speech, to learn a voice from. They are spread evenly over it."""
        frames = np.concatenate([_speech_frames(clip) for clip in clips])
        room = max(0, len(frames) - _PIECE)
        starts = np.linspace(0, room, min(most, 1 + room // _PIECE_EVERY), dtype=int)
        seconds = min(_PIECE, len(frames) / len(starts)) * HOP / RATE
        cut = [frames[at : at + _PIECE] for at in starts]
        batches = (self._encode(cut[at : at + _AT_ONCE]) for at in range(0, len(cut), _AT_ONCE))
        return [Voiceprint(numbers, seconds) for batch in batches for numbers in batch]

    def _encode(self, stretches: Sequence[Numbers]) -> Numbers:
        signal = np.stack([_repeated(frames) for frames in stretches], axis=1)
        signal = first = _lstm(signal, *self._layers[0])
        for layer in self._layers[1:]:
            signal = _lstm(signal, *layer)
        weight, bias = self._projection
        late = signal[_SETTLED:]
        steps = np.maximum(late.reshape(-1, SIZE) @ weight + bias, 0).reshape(late.shape)
        # The makers take only the last step. For one word, the mean of the steps adds to it.
        result = unit(steps[-1]) + unit(steps.mean(axis=0))
        return unit(np.stack([result, first[_SETTLED:].mean(axis=0)], axis=1))


def open_encoder(progress: Progress = silent) -> SpeakerEncoder:
    """Fetched if need be. If it cannot be had, a `UserError` says why."""
    try:
        return SpeakerEncoder(store.fetch(MODEL, progress))
    except UserError:
        raise
    except Exception:  # A damaged archive fails in many ways.
        return SpeakerEncoder(store.repair(MODEL, progress))


def blend(voiceprints: Sequence[Voiceprint]) -> Voiceprint:
    numbers = np.mean([each.numbers for each in voiceprints], axis=0)
    return Voiceprint(numbers, sum(each.seconds for each in voiceprints))


def unit(rows: Numbers) -> Numbers:
    return np.asarray(rows / (np.linalg.norm(rows, axis=-1, keepdims=True) + 1e-9), np.float32)


def _speech_frames(clip: Clip) -> Numbers:
    """The frames that hold the voice, less the room's steady noise."""
    bands = mel_power(clip.samples, _BANDS, len(clip.samples) // HOP + 1) + 1e-20
    # The lowest two bands are mostly hum.
    power = bands[:, 2:].sum(axis=1)
    noise = bands[power <= np.percentile(power, _QUIETEST_SHARE)].mean(axis=0)
    bands *= np.maximum(1 - _NOISE_TAKEN * noise / bands, _LEAST_LEFT)
    power = bands[:, 2:].sum(axis=1)
    spoken = power > max(np.percentile(power, 95) * _BELOW_PEAK, noise[2:].sum() * _ABOVE_NOISE)
    return bands[spoken] if spoken.sum() >= _FEWEST_FRAMES else bands


def _repeated(frames: Numbers) -> Numbers:
    """At the level that the encoder expects, and ending where the speech ends."""
    return np.resize(frames[::-1] / frames.sum(axis=1).mean() * _LEVEL, (_STEPS, _BANDS))[::-1]


def _lstm(signal: Numbers, from_input: Numbers, from_state: Numbers, bias: Numbers) -> Numbers:
    steps, count, width = signal.shape
    driven = (signal.reshape(-1, width) @ from_input + bias).reshape(steps, count, -1)
    state = cell = np.zeros((count, SIZE), np.float32)
    states = np.empty((steps, count, SIZE), np.float32)
    for step in range(steps):
        gates = driven[step] + state @ from_state
        opened = 0.5 + 0.5 * np.tanh(0.5 * gates)
        let_in, kept, let_out = opened[:, :SIZE], opened[:, SIZE : 2 * SIZE], opened[:, 3 * SIZE :]
        cell = kept * cell + let_in * np.tanh(gates[:, 2 * SIZE : 3 * SIZE])
        states[step] = state = let_out * np.tanh(cell)
    return states
