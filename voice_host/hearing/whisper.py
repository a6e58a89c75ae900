"""Whisper on CTranslate2: what it would write for a clip, and how well any other wording fits."""

import re
import time
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from voice_host.audio.sound import RATE, Samples
from voice_host.hearing.ear import Clip
from voice_host.hearing.evidence import NO_FIT, Fit
from voice_host.hearing.likeness import letters, likeness
from voice_host.hearing.mel import HOP, mel_power
from voice_host.hearing.openmp import loading_with

# Threads that spin while they wait would starve the other model on a small machine.
with loading_with(GOMP_SPINCOUNT="20000"):
    import ctranslate2

# Given to it as earlier speech, these make Whisper expect a lone word and write it one way: "Word."
# That took base from 48% to 80% of a sample of the crowd's words. None may be a word that is ever sought.
_EXAMPLES = {"en": "Gadget. Mammal. Beige.", "ko": "도구. 포유류. 연두색."}
# These make it expect a number instead. On 36 spoken digits in a kitchen, base wrote 29 right against 14.
# Synthetic Korean gained nothing by them, so only English has them.
_NUMBER_EXAMPLES = "47. 8. 92. 15. 3. 60."
_LONGEST_PROMPTED_SECONDS = 2.5
_TOKENS_A_SECOND = {"en": 7, "ko": 11}
# Whisper repeats itself unless silence follows the speech.
_SILENCE_SECONDS = 4
_LONGEST_WINDOW_SECONDS = 30
_PEAK = 0.3
_BANDS = 80

# Evidence is a wording's log-probability, plus these shares of the transcript's doubt (a poorly heard
# clip lowers every score) and of the wording's rarity (Whisper is slow to write a rare word).
# Chosen on the tuning half of `benchmarks.hearing`, where either alone loses 5 to 15 points in a kitchen.
_DOUBT_SHARE = 0.5
_RARITY_SHARE = 0.6
# Past this, the doubt only shows that the transcript went astray.
_MOST_DOUBT = 5.0
# A full stop may lose this much to other marks before it counts as a sign that the speech went on.
_STOP_SLACK = 1.0
_MOST_FOR_SEQUEL = 2.0
_HOPELESS = 24.0
# A wording is worth fitting if its first tokens are this little behind, or more if it is spelt alike.
_REACH = 4.0
_REACH_IF_ALIKE = 9.0
_NO_SPEECH = 0.45

_DESCRIPTION = re.compile(r"\s*[(\[*♪]")
_LAUGHTER = re.compile("a?(h[aeiu]h?){2,}|(ho){3,}|(\u1112[\u1161\u1165\u1166\u1169\u1173\u1175]){2,}")
_SHORTEST_LAUGH_SECONDS = 0.6
_SENTENCE_END = re.compile(r"[.!?,]+")

Scores = NDArray[np.float32]


class Whisper:
    def __init__(self, folder: Path, language: str, window_seconds: int, threads: int, at_once: int) -> None:
        self.language = language
        self._window_seconds = window_seconds
        self._model = ctranslate2.models.Whisper(
            str(folder), compute_type="int8", intra_threads=threads, inter_threads=at_once
        )
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        names = ("startofprev", "startoftranscript", language, "transcribe", "notimestamps")
        marks = "".join(f"<|{name}|>" for name in names)
        earlier, *self.plain_prompt = map(int, self._tokenizer.encode(marks, add_special_tokens=False).ids)
        self.word_prompt = [earlier, *self.tokens(_EXAMPLES.get(language, "")), *self.plain_prompt]
        self.number_prompt = [earlier, *self.tokens(_NUMBER_EXAMPLES), *self.plain_prompt]
        hiss = np.random.default_rng(0).normal(0, 0.05, RATE * 3 // 4).astype(np.float32)
        self._hiss = self.encode(hiss)[:, ::10].copy()
        # The quick pass's work on a clip serves again if the clip gets a careful pass.
        self.listen = lru_cache(maxsize=4)(self._listen)
        self.encoded = lru_cache(maxsize=2)(lambda clip: self.encode(clip.samples))
        self.rarity = lru_cache(maxsize=4096)(self._rarity)

    def follow(self, so_far: Clip) -> None:
        """Whisper needs the whole clip."""

    def effort(self) -> float:
        """The processor seconds that one window takes here. Unlike the wall's, they ignore other programs."""
        began = time.process_time()
        self.encode(np.zeros(RATE, np.float32))
        return time.process_time() - began

    def knows(self, word: str) -> bool:
        return bool(letters(word))

    def _listen(self, clip: Clip) -> "WhisperDecoding":
        return WhisperDecoding(self, clip, self.word_prompt)

    def listen_for_number(self, clip: Clip) -> "WhisperDecoding":
        return WhisperDecoding(self, clip, self.number_prompt) if self.language == "en" else self.listen(clip)

    def _rarity(self, spelling: str) -> float:
        """How unlikely Whisper finds the words when it hears only a hiss."""
        return -float(self.force(self._hiss, self.word_prompt, self.tokens(spelling)).sum())

    def tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(f" {text}", add_special_tokens=False).ids) if text else []

    def text(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(tokens)).replace("\ufffd", "").strip()

    def encode(self, samples: Samples) -> Scores:
        seconds = max(self._window_seconds, len(samples) // RATE + _SILENCE_SECONDS)
        frames = min(seconds, _LONGEST_WINDOW_SECONDS) * RATE // HOP
        levelled = samples * np.float32(_PEAK / max(float(np.abs(samples).max(initial=0)), 1e-6))
        return np.array(self._model.encode(_view(_spectrogram(levelled, frames)[None])))

    def write(
        self, encoded: Scores, prompt: list[int], most: int, describe: bool
    ) -> tuple[list[int], Scores, float]:
        """The likeliest token at each step, every token's log-probability there, and the chance of no speech.

        With `describe`, it may write "(clanking)" rather than make up a word.
        """
        result = self._model.generate(
            _view(encoded),
            [prompt],
            beam_size=1,
            # CTranslate2 writes at most half of this, and counts the prompt too.
            max_length=min(448, max(2 * most, len(prompt) + most)),
            return_logits_vocab=True,
            return_no_speech_prob=True,
            suppress_tokens=[] if describe else [-1],
        )[0]
        steps = np.array([np.asarray(step).ravel() for step in result.logits[0]])
        steps -= steps.max(axis=1, keepdims=True)
        steps -= np.log(np.exp(steps).sum(axis=1, keepdims=True))
        return result.sequences_ids[0], steps, result.no_speech_prob

    def force(self, encoded: Scores, prompt: list[int], tokens: list[int]) -> Scores:
        """Each token's log-probability, were Whisper made to write them."""
        # `align` adds the prompt's last token itself. Timings are not wanted, so it gets few frames.
        aligned = self._model.align(_view(encoded), prompt[:-1], [tokens[:200]], 4, median_filter_width=1)
        return np.asarray(np.log(np.array(aligned[0].text_token_probs, np.float32) + 1e-20), np.float32)


class WhisperDecoding:
    def __init__(self, whisper: Whisper, clip: Clip, prompt: list[int]) -> None:
        self._whisper = whisper
        self._encoded = whisper.encoded(clip)
        self._fits: dict[tuple[str, str, str], Fit] = {}
        self._forced = 0
        self.snr_db = clip.snr_db
        seconds = clip.end - clip.start
        self._prompt = prompt if seconds <= _LONGEST_PROMPTED_SECONDS else whisper.plain_prompt
        most = 4 + int(seconds * _TOKENS_A_SECOND.get(whisper.language, 11))
        path, self._steps, no_speech = whisper.write(self._encoded, self._prompt, most, describe=True)
        described = bool(_DESCRIPTION.match(whisper.text(path)))
        if described and no_speech < _NO_SPEECH:
            path, self._steps, _ = whisper.write(self._encoded, self._prompt, most, describe=False)
        self._path = self._once(path)
        self._along = self._steps[np.arange(len(self._path)), self._path]
        self.doubt = -float(self._along.sum())
        text = whisper.text(self._path)
        # When it cannot hear, Whisper copies the examples.
        copied = _copies_examples(text, whisper.language)
        self.spoken = no_speech < _NO_SPEECH or not (described or copied or not letters(text))
        laughed = seconds > _SHORTEST_LAUGH_SECONDS and _LAUGHTER.fullmatch(letters(whisper.text(path)))
        if laughed or not clip.samples.any():
            self.spoken = False
        self.text = text if self.spoken and not copied and letters(text) else ""

    def _once(self, path: list[int]) -> list[int]:
        """The transcript without its closing mark, and without the repeats that a short window brings."""
        texts = [letters(self._whisper.text(path[:count])) for count in range(len(path) + 1)]
        whole = texts[-1]
        for count in range(1, len(path)):
            first = texts[count]
            marked = _SENTENCE_END.fullmatch(self._whisper.text(path[count : count + 1]))
            repeats = len(whole) / max(1, len(first))
            spaced = self._whisper.text(path[: count + 1]).startswith(self._whisper.text(path[:count]) + " ")
            if first and (marked or (spaced and repeats > 2)) and (first * len(whole)).startswith(whole):
                return path[:count]
        return path[: texts.index(whole)]

    def shortlist(self, wordings: Sequence[str], most: int) -> list[str]:
        def promise(wording: str) -> float:
            at_best = max(self._at_best(spelling) for spelling in _spellings(wording))
            alike = likeness(wording, self.text) if self.text else 0.5
            return at_best + self.doubt + _REACH + (_REACH_IF_ALIKE - _REACH) * 2 * alike

        ranked = sorted(
            ((promise(wording), wording) for wording in wordings if letters(wording)), reverse=True
        )
        return [wording for promised, wording in ranked[:most] if promised > 0]

    def fit(self, wording: str, before: str = "", after: str = "") -> Fit:
        key = (wording, before, after)
        if key not in self._fits:
            self._fits[key] = self._fit(wording, before, after)
        return self._fits[key]

    def top_up(self, fits: int) -> None:
        while self._forced < fits:
            self._scores(self.text)

    def _fit(self, wording: str, before: str, after: str) -> Fit:
        whisper = self._whisper
        if not letters(wording):
            return NO_FIT
        if letters(f"{before}{wording}{after}") == letters(self.text):
            scores, stop = self._along, 0.0
        else:
            spelt = max((f"{before}{each}{after}" for each in _spellings(wording)), key=self._at_best)
            scores, stop = self._scores(spelt)
        behind = -self.doubt - float(scores.sum()) - stop
        if behind > _HOPELESS:
            return NO_FIT
        # The evidence counts the wording's own tokens in full, and what follows them only up to a limit.
        first = len(whisper.tokens(before.strip()))
        tail = len(whisper.tokens(f"{wording}{after}")) - len(whisper.tokens(wording))
        (own, sequel), (replaced, kept) = (_parts(each, first, tail) for each in (scores, self._along))
        ending = max(min(0.0, sequel + stop - kept), -_MOST_FOR_SEQUEL) if after else stop
        rarity = whisper.rarity(_capitalised(wording))
        return Fit(behind, own + ending + _DOUBT_SHARE * min(-replaced, _MOST_DOUBT) + _RARITY_SHARE * rarity)

    def _scores(self, text: str) -> tuple[Scores, float]:
        """The score of each token, and of stopping there."""
        self._forced += 1
        scores = self._whisper.force(self._encoded, self._prompt, self._whisper.tokens(f"{text}."))
        return scores[:-1], min(0.0, float(scores[-1]) + _STOP_SLACK)

    def _at_best(self, text: str) -> float:
        """The most that the text could score, found without running the model again.

        Transcribing gave every token's probability at each step, so the text's score is known up to the
        first token at which it differs from the transcript. Later tokens can only lower it.
        """
        score = 0.0
        for at, token in enumerate(self._whisper.tokens(text)[: len(self._steps)]):
            score += float(self._steps[at, token])
            if self._path[at : at + 1] != [token]:
                break
        return score


def _spectrogram(samples: Samples, frames: int) -> NDArray[np.float32]:
    """The log-mel bands that Whisper was trained on, padded with silence or cut to so many steps of 10 ms."""
    heard = min(frames, len(samples) // HOP + 2)
    bands = np.zeros((_BANDS, frames), np.float32)
    bands[:, :heard] = mel_power(samples, _BANDS, heard).T
    levels = np.log10(np.maximum(bands, 1e-10))
    return np.asarray((np.maximum(levels, levels.max() - 8) + 4) / 4, np.float32)


def _copies_examples(text: str, language: str) -> bool:
    """One of them, or several in a row, of which the last may be cut short."""
    examples = [letters(each) for each in _EXAMPLES.get(language, "").split()]
    *whole, last = [letters(each) for each in text.split()] or [""]
    ends_so = any(each.startswith(last) if whole else each == last for each in examples)
    return ends_so and all(each in examples for each in whole)


def _parts(scores: Scores, first: int, tail: int) -> tuple[float, float]:
    """The totals of the middle, and of so many tokens at the end."""
    end = max(first, len(scores) - max(0, tail))
    return float(scores[first:end].sum()), float(scores[end:].sum())


def _spellings(wording: str) -> list[str]:
    """The ways that Whisper may write it. Of equally promising ones the first is taken."""
    forms = [wording, *(wording.replace(" ", gap, 1) for gap in (", ", ""))]
    return list(dict.fromkeys([*map(_capitalised, forms), *forms]))


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _view(array: Scores) -> Any:
    return ctranslate2.StorageView.from_array(array)
