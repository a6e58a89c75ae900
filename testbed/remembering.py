"""Keeping a recogniser's figures on disk, so that weights and odds can be tried without listening again."""

import hashlib
import pickle
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar, cast

from voice_host.hearing.ear import Clip
from voice_host.hearing.readings import Line, Measure, Reading, Recogniser

T = TypeVar("T")
Answers = dict[object, Any]


class Remembering:
    def __init__(self, recogniser: Recogniser, answers: dict[str, Answers]) -> None:
        self._recogniser, self._answers = recogniser, answers
        self.name, self.knows, self.follow = recogniser.name, recogniser.knows, recogniser.follow

    def read(self, clip: Clip, keep: bool = True) -> Reading:
        key = self.name + hashlib.sha256(clip.samples.tobytes()).hexdigest()
        return _Reading(lambda: self._recogniser.read(clip), self._answers.setdefault(key, {}))


class _Reading:
    def __init__(self, read: Callable[[], Reading], answers: Answers) -> None:
        self._read, self._answers = read, answers
        self.text, self.signs = self._answer("text", lambda: (self._real.text, self._real.signs))

    def shortlist(self, wordings: Sequence[str], most: int) -> list[str]:
        asked = hashlib.sha256("\n".join(wordings).encode()).digest(), most
        return self._answer(asked, lambda: self._real.shortlist(wordings, most)) if wordings else []

    def measure(self, lines: Sequence[Line]) -> list[Measure]:
        if new := [line for line in lines if line not in self._answers]:
            self._answers.update(zip(new, self._real.measure(new), strict=True))
        return [self._answers[line] for line in lines]

    def doubt(self, text: str) -> float:
        return self._answer(("doubt", text), lambda: self._real.doubt(text))

    def following(self, cue: str) -> str:
        return self._answer(("following", cue), lambda: self._real.following(cue))

    @cached_property
    def _real(self) -> Reading:
        return self._read()

    def _answer(self, question: object, ask: Callable[[], T]) -> T:
        if question not in self._answers:
            self._answers[question] = ask()
        return cast(T, self._answers[question])


@contextmanager
def answers_in(file: Path | None) -> Iterator[dict[str, Answers]]:
    """The file is of one's own making. Delete it when a recogniser changes."""
    answers = pickle.loads(file.read_bytes()) if file and file.exists() else {}
    try:
        yield answers
    finally:
        if file:
            file.write_bytes(pickle.dumps(answers))
