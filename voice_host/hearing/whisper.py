"""Whisper on CTranslate2: what it would write for a clip, and how well any other wording fits."""

from pathlib import Path

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from voice_host.audio.sound import Samples
from voice_host.hearing.spectrogram import spectrogram


class Whisper:
    def __init__(self, folder: Path, language: str) -> None:
        self.model = ctranslate2.models.Whisper(
            str(folder), compute_type="int8", intra_threads=1, inter_threads=2
        )
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        names = ("startoftranscript", language, "transcribe", "notimestamps")
        self.prompt = [self.tokenizer.token_to_id(f"<|{name}|>") for name in names]

    def listen(self, samples: Samples) -> "Listening":
        return Listening(self, samples)

    def knows(self, word: str) -> bool:
        return True


class Listening:
    def __init__(self, whisper: Whisper, samples: Samples) -> None:
        self._whisper = whisper
        features = ctranslate2.StorageView.from_array(spectrogram(samples, 1000)[None])
        self._encoded = whisper.model.encode(features)
        best = whisper.model.generate(
            self._encoded, [whisper.prompt], beam_size=1, max_length=120, return_scores=True, length_penalty=0
        )[0]
        self.text: str = whisper.tokenizer.decode(best.sequences_ids[0]).strip()
        self._score: float = best.scores[0]

    def margin(self, wording: str) -> float:
        whisper, scores = self._whisper, []
        for spelling in {wording, wording.capitalize()}:
            tokens = whisper.tokenizer.encode(f" {spelling}", add_special_tokens=False).ids
            aligned = whisper.model.align(
                self._encoded, whisper.prompt[:3], [tokens], 4, median_filter_width=1
            )
            scores.append(float(np.log(np.array(aligned[0].text_token_probs) + 1e-20).sum()))
        return max(scores) - self._score
