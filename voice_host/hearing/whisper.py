"""Whisper: what it would write for a clip, and how well any other wording fits.

It is never primed with words, since those come back as what was heard.
"""

import json
import re
import time
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from voice_host.audio.sound import RATE, Samples
from voice_host.hearing.ear import Clip
from voice_host.hearing.likeness import letters, likeness
from voice_host.hearing.network.network import Network
from voice_host.hearing.network.tree import Tokens, Tree
from voice_host.hearing.readings import Line, Measure
from voice_host.languages.numbers import wordings

_ENDINGS = ("<|endoftext|>", ".", "!", "?", "...")
# With one of these it describes a sound, as in "(clanking)".
_DESCRIBING = (" (", " [", " *", " ♪", " ♫")
_TOKENS_A_SECOND = 11
_MOST_TOKENS = 200
_RUN = 5
_MOST_SPELLINGS = 2
# A second spelling that starts this far behind the first is not tried.
_UNLIKELY_SPELLING = 3.0
# What follows a wording shows whether it fits its place. More words than these only cost time.
_WORDS_AFTER = 2
# A wording is worth measuring if its first tokens are this little behind, or more if it is spelt alike.
_REACH, _REACH_IF_ALIKE = 5.0, 16.0
_GAP = re.compile(r"[.!?,]* ")


class Whisper:
    def __init__(self, folder: Path, name: str, language: str, threads: int) -> None:
        self.name, self.language = name, language
        self._network = Network(folder, threads)
        self._tokenizer = _tokenizer(folder / "tokenizer.json")
        self.tokens = lru_cache(maxsize=4096)(self._tokens)
        self._prompt = self.tokens(f"<|startoftranscript|><|{language}|><|transcribe|><|notimestamps|>")
        self.endings = [self.tokens(each)[0] for each in _ENDINGS]
        self._unwritten = json.loads((folder / "config.json").read_bytes())["suppress_ids"]
        hiss = np.random.default_rng(1).normal(0, 1, RATE * 7 // 8)
        self._rumble = self._tree(np.convolve(hiss, 0.85 ** np.arange(40)).astype(np.float32))
        self._rarities: dict[str, float] = {}
        self._kept = lru_cache(maxsize=2)(self._read)

    def follow(self, so_far: Clip) -> None:
        """Whisper needs the whole clip."""

    def read(self, clip: Clip, keep: bool = True) -> "WhisperReading":
        return self._kept(clip) if keep else self._read(clip)

    def knows(self, word: str) -> bool:
        return bool(letters(word))

    def effort(self) -> float:
        """The processor seconds that encoding a word takes. Unlike the wall's, they ignore other programs."""
        began = time.process_time()
        self._network.encode(np.ones(RATE, np.float32))
        return time.process_time() - began

    def rarities(self, wordings: Sequence[str]) -> list[float]:
        """How unlikely it finds each when it hears only a rumble."""
        if new := {each: self.spellings(each) for each in wordings if each not in self._rarities}:
            tree = self._rumble
            spelt = {
                each: [self.tokens(f" {way}") for way in ways[:_MOST_SPELLINGS]] for each, ways in new.items()
            }
            tree.add(way for ways in spelt.values() for way in ways)
            for each, ways in spelt.items():
                self._rarities[each] = -_either([sum(tree.scores(way)) + tree.ending(way) for way in ways])
        return [self._rarities[each] for each in wordings]

    def spellings(self, wording: str) -> list[str]:
        """The ways that it may write it, the usual ones first."""
        forms = [wording, *(wording.replace(" ", gap, 1) for gap in (", ", ""))]
        ways = [way for form in forms for way in (form[:1].upper() + form[1:], form)]
        ways[1:1] = _digits(self.language).get(letters(wording), [])
        return list(dict.fromkeys(ways))

    def write(self, tree: Tree, opening: Tokens, most: int) -> str:
        """The likeliest token at each step."""
        text = opening
        while len(text) < min(len(opening) + most, _MOST_TOKENS):
            scores = tree.following(text)[: self.endings[0] + 1].copy()
            scores[[each for each in self._unwritten if each < self.endings[0]]] = -np.inf
            # In noise it may go round and round, so no run of tokens is written twice.
            scores[
                [text[at] for at in range(_RUN, len(text)) if text[at - _RUN : at] == text[-_RUN:]]
            ] = -np.inf
            if (token := int(scores.argmax())) == self.endings[0]:
                break
            text += (token,)
        return str(self._tokenizer.decode(text[len(opening) :])).replace("\ufffd", "").rstrip()

    def _read(self, clip: Clip) -> "WhisperReading":
        most_tokens = 4 + int((clip.end - clip.start) * _TOKENS_A_SECOND)
        return WhisperReading(self, self._tree(clip.samples), most_tokens)

    def _tree(self, samples: Samples) -> Tree:
        return Tree(self._network, self._network.encode(samples), self._prompt, self.endings)

    def _tokens(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(text, add_special_tokens=False).ids[:_MOST_TOKENS])


class WhisperReading:
    def __init__(self, whisper: Whisper, tree: Tree, most_tokens: int) -> None:
        self._whisper, self._tree, self._most_tokens = whisper, tree, most_tokens
        self.text = _once(whisper.write(tree, (), most_tokens).strip())
        first, describing = tree.following(()), [whisper.tokens(each)[0] for each in _DESCRIBING]
        self.signs = {
            "language": _odds(tree.of_sound[whisper.tokens(f"<|{whisper.language}|>")[0]]),
            "described": _odds(_either(first[describing].tolist())),
            "empty": _odds(first[whisper.endings[0]]),
            "spread": -float(np.sum(np.exp(first) * first)),
        }

    def shortlist(self, wordings: Sequence[str], most: int) -> list[str]:
        def at_best(wording: str) -> float:
            return max(
                self._tree.at_best(self._whisper.tokens(f" {way}"))
                for way in self._whisper.spellings(wording)
            )

        def promise(wording: str) -> float:
            return (
                at_best(wording)
                - written
                + _REACH
                + (_REACH_IF_ALIKE - _REACH) * likeness(wording, self.text)
            )

        written = at_best(self.text) if self.text else 0.0
        ranked = sorted(((promise(each), each) for each in wordings if letters(each)), reverse=True)
        return [wording for promised, wording in ranked[:most] if promised > 0]

    def measure(self, lines: Sequence[Line]) -> list[Measure]:
        both = [(line, line._replace(wording=line.written)) for line in lines]
        spelt = {each: self._spelt(each) for pair in both for each in pair}
        self._tree.add(whole for ways in spelt.values() for whole, _ in ways)
        scores = {line: self._scores(line, ways) for line, ways in spelt.items()}
        rarities = self._whisper.rarities([line.wording for line in lines])
        return [
            Measure(scores[line][0], rarity, scores[written][1] - scores[line][1], -scores[written][0])
            for (line, written), rarity in zip(both, rarities, strict=True)
        ]

    def doubt(self, text: str) -> float:
        ways = self._spelt(line := Line(text, text))
        self._tree.add((whole for whole, _ in ways), keep=True)
        return -self._scores(line, ways)[0]

    def following(self, cue: str) -> str:
        ways = self._spelt(Line(cue, cue))
        self._tree.add(whole for whole, _ in ways)
        best = max((whole for whole, _ in ways), key=lambda whole: sum(self._tree.scores(whole)))
        return self._whisper.write(self._tree, best, self._most_tokens).rstrip(".!")

    def _spelt(self, line: Line) -> list[tuple[Tokens, int]]:
        """The likeliest ways to write the line, each with the count of its tokens up to the wording's end."""
        tokens, after = self._whisper.tokens, " ".join(line.after.split(" ")[: _WORDS_AFTER + 1])
        ways = self._whisper.spellings(line.wording)
        if letters(line.wording) == letters(line.written):
            ways.append(line.written)
        spelt = {tokens(f" {line.before}{way}{after}"): len(tokens(f" {line.before}{way}")) for way in ways}
        promise = {whole: self._tree.at_best(whole[:last]) for whole, last in spelt.items()}
        best = sorted(spelt, key=promise.__getitem__, reverse=True)[:_MOST_SPELLINGS]
        return [
            (whole, spelt[whole]) for whole in best if promise[whole] > promise[best[0]] - _UNLIKELY_SPELLING
        ]

    def _scores(self, line: Line, ways: Sequence[tuple[Tokens, int]]) -> tuple[float, float]:
        """Of the wording in its place, and of the wording with what follows."""
        first = len(self._whisper.tokens(f" {line.before}".rstrip()))
        own, total = [], []
        for whole, last in ways:
            scores, ending = (
                self._tree.scores(whole),
                0.0 if letters(line.after) else self._tree.ending(whole),
            )
            own.append(sum(scores[first:last]) + ending)
            total.append(sum(scores) + ending)
        return _either(own), _either(total)


_loaded: list[Tokenizer] = []


def _tokenizer(file: Path) -> Tokenizer:
    """Every size of Whisper has the same one, and it takes 25 MB."""
    if not _loaded:
        _loaded.append(Tokenizer.from_file(str(file)))
    return _loaded[0]


@cache
def _digits(language: str) -> dict[str, list[str]]:
    return {letters(words): [str(number)] for number in range(1, 101) for words in wordings(number, language)}


def _once(text: str) -> str:
    """Without its closing mark, and without the repeats that a short clip may bring."""
    whole = letters(text)
    for gap in _GAP.finditer(text):
        first = letters(text[: gap.start()])
        if (
            first
            and (gap[0].strip() or len(whole) > 2 * len(first))
            and (first * len(whole)).startswith(whole)
        ):
            return text[: gap.start()]
    return text.rstrip(".!?, ")


def _either(scores: Sequence[float]) -> float:
    return float(np.logaddexp.reduce(scores))


def _odds(log_chance: float) -> float:
    return float(log_chance - np.log(max(1e-4, 1 - np.exp(log_chance))))
