"""Piper's neural voices. Piper is optional and under the GPL, and runs only in the speech process."""

import importlib.metadata
from typing import Any

import numpy as np
from piper import PiperVoice, SynthesisConfig
from piper.phonemize_espeak import ESPEAK_DATA_DIR

from voice_host.audio.sound import Sound
from voice_host.models.ascii_path import openable
from voice_host.speaking.speech_child import SpokenLine, UsePiper, casting

_BETWEEN_SENTENCES_SECONDS = 0.2
# Scales of 1/2 and 1/3 left a sentence at 0.64 and 0.51 of its length: this share of it does not shrink.
_FIXED_SHARE = 0.27
_LEAST_SCALE = 0.2


def _length_scale(length: float) -> float:
    return length if length >= 1 else max((length - _FIXED_SHARE) / (1 - _FIXED_SHARE), _LEAST_SCALE)


class PiperEngine:
    def __init__(self, request: UsePiper) -> None:
        self._models = request.voices
        self._espeak_data = openable(ESPEAK_DATA_DIR)
        self._loaded: dict[int, Any] = {}
        # A file can load and still not speak, as when it needs a newer Piper.
        self.render(SpokenLine("1", 1.0, 0))
        models = [(model.name, model.stat().st_size, model.stat().st_mtime_ns) for model in self._models]
        self.identity = f"piper {importlib.metadata.version('piper-tts')} {models}"

    def render(self, line: SpokenLine) -> Sound:
        index, speed = casting(line.speaker, len(self._models))
        voice = self._voice(index)
        rate = voice.config.sample_rate
        pause = np.zeros(round(rate * _BETWEEN_SENTENCES_SECONDS / line.rate), np.float32)
        pace = SynthesisConfig(length_scale=voice.config.length_scale * _length_scale(speed / line.rate))
        sentences = voice.synthesize(line.text, pace)
        parts = [part for sentence in sentences for part in (sentence.audio_float_array, pause)]
        return Sound(np.concatenate([pause, *parts]), round(rate * speed))

    def _voice(self, index: int) -> Any:
        if index not in self._loaded:
            self._loaded[index] = PiperVoice.load(self._models[index], espeak_data_dir=self._espeak_data)
        return self._loaded[index]
