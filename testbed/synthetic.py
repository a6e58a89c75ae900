"""Synthetic speakers, for what no recording says: phrases, stories and bare Korean nouns."""

import io
import shutil
import subprocess
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from typing import Any
from unittest import SkipTest

import numpy as np
import soundfile
import soxr

from voice_host.audio.sound import RATE, Samples
from voice_host.models import store

Speaker = Callable[[str], Samples]


def espeak(text: str, voice: str, words_a_minute: int = 160) -> Samples:
    if not shutil.which("espeak-ng"):
        # As on macOS and Windows, where the host itself does without it.
        raise SkipTest("synthetic speech needs eSpeak NG")
    command = ["espeak-ng", "--stdout", "-v", voice, "-s", str(words_a_minute), "--stdin"]
    wav = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
    return _at_rate(*soundfile.read(io.BytesIO(wav), dtype="float32"))


def speakers(language: str) -> tuple[str, list[Speaker]]:
    """Piper's English voices if they are installed, or else three of eSpeak's; and which it was."""
    folders = [store.installed(name) for name in ("piper-john", "piper-ljspeech")]
    if language == "en" and all(folders) and find_spec("piper"):
        from piper import PiperVoice

        voices = [PiperVoice.load(next(folder.glob("*.onnx"))) for folder in folders if folder]
        return "Piper", [partial(_piper, voice) for voice in voices]
    name = "en-us" if language == "en" else language
    variants = (("", 175), ("+f3", 150), ("+m3", 140))
    return "eSpeak", [
        partial(espeak, voice=name + variant, words_a_minute=pace) for variant, pace in variants
    ]


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def _piper(voice: Any, text: str) -> Samples:
    from piper import SynthesisConfig

    # Without its noise, Piper says a line the same way every time.
    # After a second mark, such as "?.", it would open its next line with the word "dot".
    sentence = text if text.endswith((".", "?", "!")) else f"{text}."
    chunks = list(voice.synthesize(sentence, SynthesisConfig(noise_scale=0, noise_w_scale=0)))
    return _at_rate(np.concatenate([chunk.audio_float_array for chunk in chunks]) / 2, chunks[0].sample_rate)


def _at_rate(samples: Samples, rate: int) -> Samples:
    return np.asarray(soxr.resample(samples, rate, RATE), dtype=np.float32)
