"""Recordings, and the rooms and noises that make them sound like a party."""

import csv
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voice_host.audio.sound import RATE, Samples

SPEECH = Path(__file__).resolve().parents[2] / "shared" / "speech"
CONDITIONS = ("clean", "kitchen", "far")

_MARGIN = RATE // 2
_FRAME = RATE // 50


@dataclass(frozen=True)
class Recording:
    path: Path
    text: str
    speaker: str
    language: str


def recordings(folder: Path) -> list[Recording]:
    """What a folder's `manifest.tsv` lists."""
    with (folder / "manifest.tsv").open(encoding="utf-8", newline="") as manifest:
        rows = csv.DictReader(manifest, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [Recording(folder / row["file"], row["text"], row["speaker"], row["lang"]) for row in rows]


def load(path: Path) -> Samples:
    samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
    mono = samples.mean(axis=1)
    return np.asarray(mono if rate == RATE else soxr.resample(mono, rate, RATE), dtype=np.float32)


def trimmed(samples: Samples) -> Samples:
    """From the first to the last frame within 30 dB of the loudest."""
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    power = np.mean(frames**2, axis=1)
    loud = np.flatnonzero(power >= power.max() / 1000)
    return samples[loud[0] * _FRAME : (loud[-1] + 1) * _FRAME]


def _rms(samples: Samples) -> float:
    return float(np.sqrt(np.mean(samples**2))) + 1e-9


class Rooms:
    """The `rooms` and `noise` folders of a set of recordings. The same `turn` always gives the same mix."""

    def __init__(self, speech: Path = SPEECH) -> None:
        responses = [load(path) for path in sorted((speech / "rooms").glob("*.flac"))]
        self._responses = [each[np.argmax(np.abs(each) >= np.abs(each).max() / 10) :] for each in responses]
        self.noises = {path.stem: load(path) for path in sorted((speech / "noise").glob("*.flac"))}

    def mix(self, dry: Samples, condition: str, turn: int) -> Samples:
        """Speech as a microphone on the table (`kitchen`) or across the room (`far`) would get it.

        Half a second of the noise runs before and after. The noise is set against the level of the word
        itself, so that silence around the word in its file does not make the condition easier.
        """
        if condition == "clean":
            return dry
        response = self._responses[turn % len(self._responses)]
        size = 1 << (len(dry) + len(response) + _MARGIN).bit_length()
        echo = np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(response, size))[: len(dry) + _MARGIN]
        echo *= np.linalg.norm(dry) / (np.linalg.norm(echo) + 1e-9)
        if condition == "kitchen":
            speech, below_db = np.pad(dry, (0, _MARGIN)) + echo * np.sqrt(0.5), 15
        else:
            speech, below_db = echo, 10
        level = float(np.linalg.norm(speech)) / np.sqrt(len(trimmed(dry)))
        noise = self.noise(len(speech) + _MARGIN, turn)
        mixed = np.pad(speech, (_MARGIN, 0)) + noise * (level * 10 ** (-below_db / 20) / _rms(noise))
        return np.asarray(mixed / max(1.0, np.abs(mixed).max()), dtype=np.float32)

    def noise(self, length: int, turn: int) -> Samples:
        source = list(self.noises.values())[turn % len(self.noises)]
        start = int(np.random.default_rng(turn).integers(max(1, len(source) - length)))
        return np.resize(source[start:], length)
