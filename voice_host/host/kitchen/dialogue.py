"""A spoken dialogue is a generator: it yields each question, and is sent the answer."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from voice_host.hearing.ear import Utterance

T = TypeVar("T")


@dataclass(frozen=True)
class Question:
    # The line that asks it. With none, the host only goes on listening.
    line: str | None
    values: Mapping[str, object] = field(default_factory=dict)
    # The phrases that answer it.
    intents: tuple[str, ...] = ()
    # Whether any other words are an answer too.
    open: bool = False
    # After this much silence, the silence is the answer.
    patience: float | None = None
    cues: tuple[str, ...] = ()


@dataclass(frozen=True)
class Answer:
    intent: str | None = None
    # None for silence.
    said: Utterance | None = None
    # Without the host's name.
    text: str = ""


Dialogue = Generator[Question, Answer, T]


def yes_or_no(line: str, **values: object) -> Dialogue[bool]:
    answer = yield Question(line, values, ("yes", "no"))
    return answer.intent == "yes"
