"""Vosk: what it would write for a clip, and how well any other wording fits.

A small grammar hears nearly anything as one of its entries, so a grammar's choice is never evidence here.
Its score is, set against the best that a background of some thousands of everyday words can do. The model's
whole vocabulary verifies no better than that background, takes five times as long, and grows past 800 MB.
"""

import json
import re
import threading
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import exp, inf, log, log2
from pathlib import Path
from typing import Any

import numpy as np
import vosk
from numpy.typing import NDArray

from voice_host.audio.sound import RATE, Samples
from voice_host.errors import UserError
from voice_host.hearing.ear import Clip
from voice_host.hearing.lanes import give_way
from voice_host.hearing.likeness import letters, likeness, opening
from voice_host.hearing.readings import Line, Measure
from voice_host.languages.lines import Message
from voice_host.languages.text import normalise
from voice_host.models.ascii_path import openable

_ALTERNATIVES = 5
# The models expect some silence on each side of the speech.
_PADDING = RATE // 5
# The models are thrown by loud or faint speech, and by digital silence.
_PEAK = 0.3
_DITHER = np.random.default_rng(0).normal(0, 0.0005, RATE)
_ALIKE = 0.5
_BARELY_ALIKE = 0.2
# The gain of a wording that Vosk cannot say, or that its grammar would not hear at all.
_LEAST_GAIN = -30.0
# A grammar may drop a faint syllable from a phrase, or stretch the words around it. Either lowers the score.
_MOST_OF_IT = 0.75
_PART_COST = 3.0
# Fewer letters after a cue are more likely a misheard part of it.
_SHORTEST_SEQUEL = 5
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")
# A followed clip may yet lose this much of its end.
_UNSETTLED = RATE // 4

Pcm = NDArray[np.int16]


class Vosk:
    name = "vosk"

    def __init__(self, folder: Path, background: Iterable[str]) -> None:
        vosk.SetLogLevel(-2)
        try:
            self._model = vosk.Model(openable(folder))
        except Exception as error:  # The library raises nothing more particular.
            raise UserError(Message("hearing.not_vosk", folder=str(folder))) from error
        # The large models have their grammar built in. They keep to it, and only their transcript counts.
        self._takes_grammar = any(folder.glob("**/HCLr.fst"))
        words = set(background)
        # Single syllables let the background follow any Korean word.
        words |= {letter for word in words for letter in word if "가" <= letter <= "힣"}
        grammar = sorted({self.spell(word) for word in words} - {""})
        if not grammar:
            raise UserError(Message("hearing.vosk_language", folder=str(folder)))
        # Choosing among so many words lowers the background's score by this. A one-word grammar does not.
        self.word_cost = log(len(grammar))
        self._background = self._recogniser(grammar)
        self._lock = threading.Lock()
        self._followed: Pcm = np.zeros(0, np.int16)
        self._kept = lru_cache(maxsize=4)(self._read)

    def follow(self, so_far: Clip) -> None:
        with self._lock:
            self._stream(_prepared(so_far.samples)[: -_UNSETTLED - _PADDING])

    def knows(self, word: str) -> bool:
        return bool(self.spell(word))

    def read(self, clip: Clip, keep: bool = True) -> "VoskReading":
        return self._kept(clip) if keep else self._read(clip)

    def _read(self, clip: Clip) -> "VoskReading":
        sound = _prepared(clip.samples)
        with self._lock:
            self._stream(sound)
            self._followed = self._followed[:0]
            return VoskReading(self, sound.tobytes(), _alternatives(self._background))

    def _stream(self, samples: Pcm) -> None:
        """Give the background recogniser whatever it has not had of these samples."""
        shared = min(len(samples), len(self._followed))
        if not np.array_equal(samples[:shared], self._followed[:shared]):
            self._background.FinalResult()
            self._followed = self._followed[:0]
        if len(samples) > len(self._followed):
            self._background.AcceptWaveform(samples[len(self._followed) :].tobytes())
            self._followed = samples

    def spell(self, wording: str) -> str:
        """The wording in the model's own words, or nothing if it cannot be said in them."""
        pieces = [self._pieces(word) for word in unicodedata.normalize("NFC", wording).lower().split()]
        return " ".join(pieces) if all(pieces) else ""

    def _pieces(self, word: str) -> str:
        """Hangul is read as it is written, so an unknown word can be built from known ones."""
        for form in (word, normalise(word)):
            if form and all(self._model.vosk_model_find_word(part) >= 0 for part in form.split()):
                return form
        word = normalise(word).replace(" ", "")
        if all("가" <= letter <= "힣" for letter in word):
            for cut in range(len(word) - 1, 0, -1):
                if self._model.vosk_model_find_word(word[:cut]) >= 0:
                    rest = self._pieces(word[cut:])
                    return rest and f"{word[:cut]} {rest}"
        return ""

    def choose(self, sound: bytes, grammar: Sequence[str]) -> dict[str, float]:
        """The best readings of the sound in these phrases' words alone, with their scores."""
        # An empty grammar kills the process.
        if not self._takes_grammar or not all(grammar):
            return {}
        give_way()
        recogniser = self._recogniser(list(grammar))
        recogniser.AcceptWaveform(sound)
        return _alternatives(recogniser)

    def _recogniser(self, grammar: list[str]) -> Any:
        given = [json.dumps(grammar, ensure_ascii=False)] if self._takes_grammar else []
        recogniser = vosk.KaldiRecognizer(self._model, RATE, *given)
        recogniser.SetMaxAlternatives(_ALTERNATIVES)
        return recogniser


class VoskReading:
    def __init__(self, model: Vosk, sound: bytes, readings: dict[str, float]) -> None:
        self._vosk = model
        self._sound = sound
        self._readings = readings
        self._forced: dict[tuple[str, ...], dict[str, float]] = {}
        self.text, self._score = next(iter(readings.items()), ("", 0.0))
        self._doubt = log(sum(exp(score - self._score) for score in readings.values()) or 1)
        self.signs = {"wordless": float(not self.text)}

    def shortlist(self, wordings: Sequence[str], most: int) -> list[str]:
        def alike(wording: str) -> float:
            return max((likeness(wording, reading) for reading in self._readings), default=0.0)

        spelt = {wording: words for wording in wordings if (words := self._vosk.spell(wording))}
        ranked = sorted(spelt, key=alike, reverse=True)
        if len(spelt) <= most:
            return [wording for wording in ranked if alike(wording) >= _BARELY_ALIKE]
        # One pass with all of them in the grammar finds what the transcript does not resemble.
        chosen = list(self._force(*spelt.values()))
        picked = [wording for reading in chosen for wording in ranked if spelt[wording] == reading]
        similar = [wording for wording in ranked if alike(wording) >= _ALIKE]
        return list(dict.fromkeys(picked[:1] + similar + picked))[:most]

    def measure(self, lines: Sequence[Line]) -> list[Measure]:
        gains = [max(_LEAST_GAIN, self._gain(line)) for line in lines]
        return [
            Measure(gain, len(letters(line.wording)), self._cost_of(line.written) - gain, self._doubt)
            for line, gain in zip(lines, gains, strict=True)
        ]

    def doubt(self, text: str) -> float:
        return self._doubt

    def following(self, cue: str) -> str:
        span = opening(self.text, cue)
        says_more = len(letters(self.text)) >= len(letters(cue)) + _SHORTEST_SEQUEL
        return span.after if span and says_more else ""

    def _cost_of(self, written: str) -> float:
        return self._vosk.word_cost * max(1, len(written.split()))

    def _gain(self, line: Line) -> float:
        """Of a grammar that holds only the line, over the background."""
        if letters(line.text) == letters(self.text):
            return self._cost_of(line.written)
        if not (spelt := self._vosk.spell(line.wording)):
            return -inf
        if line.before or line.after:
            parts = map(self._vosk.spell, (line.before, line.wording, line.after))
            readings = self._force(" ".join(filter(None, parts)))
            held = [score for reading, score in readings.items() if f" {spelt} " in f" {reading} "]
            as_written = max(self._force(self.text).values(), default=inf)
            return max(held, default=-inf) - as_written + self._cost_of(line.written) - _PART_COST
        scores = [
            score - (0 if reading == spelt else _PART_COST)
            for reading, score in self._force(spelt).items()
            if reading in spelt and len(letters(reading)) >= _MOST_OF_IT * len(letters(spelt))
        ]
        return max(scores, default=-inf) - self._score

    def _force(self, *grammar: str) -> dict[str, float]:
        if grammar not in self._forced:
            self._forced[grammar] = self._vosk.choose(self._sound, grammar)
        return self._forced[grammar]


def _alternatives(recogniser: Any) -> dict[str, float]:
    """Texts and their log-likelihoods, the best first."""
    # In a locale with decimal commas, Vosk writes them into its JSON.
    result = json.loads(_DECIMAL_COMMA.sub(".", recogniser.FinalResult()))
    readings: dict[str, float] = {}
    for each in result.get("alternatives", []):
        text = " ".join(word for word in each["text"].split() if word[0] not in "[<")
        readings.setdefault(text, each["confidence"])
    return readings


def _prepared(samples: Samples) -> Pcm:
    # The gain moves in steps, so that what was followed is usually still how the clip opens.
    gain = 2.0 ** round(log2(_PEAK / max(float(np.abs(samples).max(initial=0)), 1e-4)))
    padded = np.pad(samples * gain, _PADDING)
    return np.asarray((padded + np.resize(_DITHER, len(padded))) * 32767, np.int16)
