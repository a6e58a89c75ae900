"""The voices of one table: learning them from examples, and weighing whose a new voiceprint is.

The figures here were chosen on the tuning speakers of `benchmarks.speakers`.
"""

import base64
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from voice_host.hearing.ear import Voiceprint
from voice_host.hearing.voiceprints import ROWS, SIZE, Numbers, unit

# So many seconds of speech that was surely someone's make their voice known.
_ENOUGH = 1.6
_ANCHORS, _LATEST_TOLD, _MOST_SUPPOSED = 48, 32, 40
# By so much of a cosine, the introductions must favour another voice for a word not to be learnt.
_CONTRADICTED = 0.15
# An example counts by its length, so that a word weighs about three overlapping pieces of a sentence.
_LONGEST_COUNTED = 0.6
# For each row of a voiceprint: its say in the cosine, and how much of a voice's own variation is taken to lie
# in directions that the examples did not show.
_SAY, _UNSEEN_VARIATION = np.array([0.71, 0.29]), np.array([1.5, 0.4], np.float32)
# From a cosine to a logarithm of odds. Less speech than this says less.
_SHARPNESS, _WHOLE_WORD = 13.5, 0.2
# Voices that were only picked up in play say so much less.
_PICKED_UP = 0.7
# The cosine that stands in for a player of whom nothing has been heard.
_STRANGER = 0.15
# Two introductions in one voice lie about 0.05 apart, and two voices of one sex 0.15 to 0.5.
_ALIKE = 0.1
# A voice's own words seldom have a lower cosine with it than this. Most of the rest of a table's do.
_SAME_VOICE = 0.76
_FEWEST_OTHERS = 4


@dataclass(frozen=True)
class _Example:
    voiceprint: Voiceprint
    # How likely the label is, if it is the host's own. None if the table or the rules gave it.
    supposed: float | None = None

    @property
    def weight(self) -> float:
        return min(self.voiceprint.seconds, _LONGEST_COUNTED) * (self.supposed or 1.0)


@dataclass(frozen=True)
class _Voice:
    examples: tuple[_Example, ...] = ()
    introduced: bool = False

    @property
    def told(self) -> tuple[_Example, ...]:
        return tuple(each for each in self.examples if each.supposed is None)

    @cached_property
    def anchor(self) -> "_Voice":
        """The first that was learnt of it, which later mistakes cannot touch."""
        return _Voice(tuple(each for each in self.told[:_ANCHORS] if each.voiceprint.spoken_at is None))

    @cached_property
    def known(self) -> bool:
        return sum(each.voiceprint.seconds for each in self.told) >= _ENOUGH

    @cached_property
    def weight(self) -> float:
        return sum(each.weight for each in self.examples)

    @cached_property
    def mean(self) -> Numbers:
        return np.asarray(np.tensordot(self._weights, self._rows, 1) / self.weight, np.float32)

    @cached_property
    def scatter(self) -> Numbers:
        offsets = (self._rows - self.mean).swapaxes(0, 1)
        return np.asarray((offsets.swapaxes(1, 2) * self._weights) @ offsets, np.float32)

    @cached_property
    def spread(self) -> float:
        return float(self._weights @ ((self._rows - self.mean)[:, 0] ** 2).sum(axis=1)) / self.weight

    @cached_property
    def note(self) -> dict[str, Any]:
        """Each number takes a byte."""
        examples = [
            [_packed(each.voiceprint.numbers), each.voiceprint.seconds, each.supposed]
            for each in self.examples
        ]
        return {"introduced": self.introduced, "examples": examples}

    @cached_property
    def _rows(self) -> Numbers:
        return np.stack([each.voiceprint.numbers for each in self.examples])

    @cached_property
    def _weights(self) -> Numbers:
        return np.array([each.weight for each in self.examples], np.float32)

    def distance(self, other: "_Voice") -> float:
        """Between the means, against how much each voice varies, and less what chance alone would give."""
        apart = float(((self.mean - other.mean)[0] ** 2).sum()) / ((self.spread + other.spread) / 2 + 1e-9)
        return apart - 1 / len(self.examples) - 1 / len(other.examples)


class KnownVoices:
    """The host's own labels are few and recent, so that a wrong one cannot take a voice over."""

    def __init__(self) -> None:
        self._voices: dict[str, _Voice] = {}

    @property
    def introduced(self) -> set[str]:
        return {name for name, voice in self._voices.items() if voice.introduced}

    def knows(self, name: str) -> bool:
        return name in self._voices and self._voices[name].known

    def introduce(self, name: str, voiceprints: Sequence[Voiceprint]) -> bool:
        """Whether that was enough to know the voice by."""
        self.learn(name, voiceprints)
        if self.knows(name):
            self._voices[name] = replace(self._voices[name], introduced=True)
        return self.knows(name)

    def learn(self, name: str, voiceprints: Sequence[Voiceprint]) -> None:
        """From speech that is surely theirs. The first and the latest examples are kept."""
        self.unlearn(voiceprints[0])
        voice = self._voices.get(name, _Voice())
        told = [*voice.told, *map(_Example, voiceprints)]
        del told[_ANCHORS:-_LATEST_TOLD]
        # What was supposed before the voice was known went by the turn alone.
        supposed = [each for each in voice.examples if each.supposed and voice.known]
        self._keep(name, [*told, *supposed])

    def suppose(self, name: str, voiceprint: Voiceprint, chance: float) -> None:
        """The label is the host's own. It is not taken if the introductions alone say plainly otherwise."""
        anchors = {
            other: each.anchor
            for other, each in self._voices.items()
            if each.introduced and each.anchor.examples
        }
        if name in anchors and len(anchors) > 1:
            cosines = dict(zip(anchors, _cosines(list(anchors.values()), voiceprint), strict=True))
            if max(cosines.values()) - cosines[name] > _CONTRADICTED:
                return
        voice = self._voices.get(name, _Voice())
        supposed = [*(each for each in voice.examples if each.supposed), _Example(voiceprint, chance)]
        self._keep(name, [*voice.told, *supposed[-_MOST_SUPPOSED:]])

    def unlearn(self, voiceprint: Voiceprint) -> None:
        """All that was learnt from its clip."""
        for name, voice in list(self._voices.items()) if voiceprint.spoken_at is not None else ():
            kept = [each for each in voice.examples if each.voiceprint.spoken_at != voiceprint.spoken_at]
            if len(kept) < len(voice.examples):
                self._keep(name, kept)

    def reseat(self, players: Collection[str], renamed: Iterable[tuple[str, str]] = ()) -> None:
        """Whoever has left is forgotten."""
        names = dict(renamed)
        voices = {names.get(name, name): voice for name, voice in self._voices.items()}
        self._voices = {name: voice for name, voice in voices.items() if name in players}

    def chances(self, voiceprint: Voiceprint, expected: Mapping[str, float]) -> dict[str, float]:
        """Of each player, given how likely each was to speak just then."""
        names = [name for name in expected if name in self._voices]
        voices = [self._voices[name] for name in names]
        cosines = dict(zip(names, _cosines(voices, voiceprint), strict=True)) if len(names) > 1 else {}
        sharpness = _SHARPNESS * min(1.0, voiceprint.seconds / _WHOLE_WORD) ** 0.5
        if not self.introduced:
            sharpness *= _PICKED_UP
        odds = {}
        for name, chance in expected.items():
            # Between voices that are too alike, only the moment decides.
            alike = (name, *self.too_like(name, names))
            odds[name] = chance * float(
                np.exp(sharpness * max(cosines.get(each, _STRANGER) for each in alike))
            )
        total = sum(odds.values())
        return {name: each / total for name, each in odds.items()}

    def too_like(self, name: str, others: Iterable[str]) -> list[str]:
        """Those of the others whose known voice cannot be told from this one."""
        known = (other for other in others if other != name and self.knows(other) and self.knows(name))
        return [other for other in known if self._voices[name].distance(self._voices[other]) < _ALIKE]

    def stands_out(self, name: str) -> bool:
        """Whether this voice is known, and plainly not what has been heard of everyone else."""
        others = [each for other, voice in self._voices.items() if other != name for each in voice.examples]
        if not self.knows(name) or len(others) < _FEWEST_OTHERS or self.too_like(name, self._voices):
            return False
        own = unit(self._voices[name].mean[0])
        return bool(np.percentile([each.voiceprint.numbers[0] @ own for each in others], 25) < _SAME_VOICE)

    def as_note(self) -> dict[str, Any]:
        return {name: voice.note for name, voice in self._voices.items()}

    def take_note(self, note: Mapping[str, Any]) -> None:
        """Adds the voices of `as_note`."""
        for name, voice in note.items():
            examples = (
                _Example(Voiceprint(_unpacked(numbers), float(seconds)), supposed)
                for numbers, seconds, supposed in voice["examples"]
            )
            self._voices[name] = _Voice(tuple(examples), bool(voice["introduced"]))

    def _keep(self, name: str, examples: Sequence[_Example]) -> None:
        voice = self._voices.pop(name, _Voice())
        if examples:
            self._voices[name] = replace(voice, examples=tuple(examples))


def _cosines(voices: Sequence[_Voice], voiceprint: Voiceprint) -> list[float]:
    """Seen from the middle of the table, discounting the ways in which each voice varies by itself."""
    variation = np.sum([voice.scatter for voice in voices], axis=0)
    unseen = variation.trace(axis1=1, axis2=2) * _UNSEEN_VARIATION / SIZE + 1e-6
    variation += np.eye(SIZE, dtype=np.float32) * unseen[:, None, None]
    means = np.stack([voice.mean for voice in voices], axis=1)
    offsets = np.hstack([means, voiceprint.numbers[:, None]]) - means.mean(axis=1, keepdims=True)
    products = offsets @ np.linalg.solve(variation, offsets.swapaxes(1, 2))
    lengths = np.sqrt(np.abs(products.diagonal(axis1=1, axis2=2))) + 1e-9
    return list(_SAY @ (products[:, -1, :-1] / lengths[:, :-1] / lengths[:, -1:]))


def _packed(numbers: Numbers) -> str:
    scaled = numbers / (np.abs(numbers).max(axis=1, keepdims=True) + 1e-9) * 127
    return base64.b64encode(np.rint(scaled).astype(np.int8).tobytes()).decode()


def _unpacked(text: str) -> Numbers:
    return unit(np.frombuffer(base64.b64decode(text), np.int8).reshape(ROWS, SIZE).astype(np.float32))
