"""Reading the example wordings, and spelling out their alternatives."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from pathlib import Path
from random import Random

import numpy as np
import yaml

from voice_host import languages, registry
from voice_host.games.dream import shapes

_CHOICE = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_SHAPES = "shapes.yaml"


@dataclass(frozen=True)
class Wording:
    label: str
    # With `(one|other)`, `[optional]` and `{blanks}`.
    template: str


@dataclass(frozen=True)
class Job:
    """One matcher, and the files that it is fitted to."""

    language: str
    game: str
    fitted: Path
    sources: tuple[Path, ...]

    @property
    def is_shapes(self) -> bool:
        return self.fitted.name == shapes.FITTED

    @property
    def digest(self) -> str:
        """Stored with the matcher, so that a test can tell when the wordings have moved on."""
        return hashlib.sha256(repr(read(self.sources)).encode()).hexdigest()

    @property
    def is_fitted(self) -> bool:
        if not self.fitted.exists():
            return False
        with np.load(self.fitted) as file:
            return bool(file["digest"] == self.digest)


def jobs(language: str) -> list[Job]:
    def files(game: str) -> tuple[Path, ...]:
        return tuple(sorted(languages.wordings_folder(language, game).glob("*.yaml")))

    found = [
        Job(
            language,
            game,
            languages.wordings_folder(language, game) / languages.FITTED,
            tuple(dict.fromkeys((*files(""), *files(game)))),
        )
        for game in ("", *registry.names())
        if files(game)
    ]
    frames = languages.wordings_folder(language, "dream") / shapes.FITTED
    return [*found, Job(language, "dream", frames, (*files(""), *files("dream")))]


def read(sources: Sequence[Path]) -> list[Wording]:
    """The labels of frames open with "shape."."""
    return [
        Wording(f"shape.{label}" if path.name == _SHAPES else label, line.strip())
        for path in sources
        for label, lines in yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader).items()
        for line in lines.splitlines()
        if line.strip()
    ]


def spelt_out(template: str, most: int, rng: Random) -> list[str]:
    """Each alternative at least once, and further mixtures of them up to `most`."""
    choices = [must.split("|") if must else ["", *may.split("|")] for must, may in _CHOICE.findall(template)]
    longest = max(map(len, choices), default=1)
    shuffled = [rng.sample(each, len(each)) for each in choices]
    picks = {tuple(each[at % len(each)] for each in shuffled): None for at in range(longest)}
    while len(picks) < min(most, prod(len(set(each)) for each in choices)):
        picks[tuple(map(rng.choice, choices))] = None
    around = _CHOICE.split(template)[::3]
    joined = ("".join(map("".join, zip(around, (*pick, ""), strict=True))) for pick in picks)
    return [" ".join(text.split()) for text in joined]
