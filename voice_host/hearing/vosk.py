"""Vosk: what it would write for a clip."""

import json
from pathlib import Path

import numpy as np
import vosk

from voice_host.audio.sound import RATE, Samples


class Vosk:
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-1)
        self.model = vosk.Model(str(folder))

    def listen(self, samples: Samples) -> "Listening":
        recogniser = vosk.KaldiRecognizer(self.model, RATE)
        recogniser.AcceptWaveform((np.clip(samples, -1, 1) * 32767).astype(np.int16).tobytes())
        return Listening(json.loads(recogniser.FinalResult())["text"])

    def knows(self, word: str) -> bool:
        return all(self.model.vosk_model_find_word(each) >= 0 for each in word.lower().split())


class Listening:
    def __init__(self, text: str) -> None:
        self.text = text

    def margin(self, wording: str) -> float:
        return 0.0 if wording.replace(" ", "") == self.text.replace(" ", "") else -99.0
