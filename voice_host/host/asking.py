"""The one way to ask and wait for an answer.

A dialogue is a generator: it yields each question, and is sent the answer.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, TypeVar

from voice_host.hearing.ear import Utterance
from voice_host.host.clock import Timer
from voice_host.host.intents import Reply

if TYPE_CHECKING:
    from voice_host.host.stage import Stage

T = TypeVar("T")

_ASK_AGAIN = 15.0
_LONGEST_SILENCE = 120.0


@dataclass(frozen=True)
class Question:
    # The line that asks it. With none, the host only goes on listening.
    line: str | None
    values: Mapping[str, object] = field(default_factory=dict)
    # What answers it: intents, or other keys of phrases.
    answers: tuple[str, ...] = ()
    # Whether any other words are an answer too, and openings that the ear should listen for in them.
    open: bool = False
    cues: tuple[str, ...] = ()
    # Whether a player's phone may give the yes or no.
    phones: bool = False
    # Otherwise the table knows what to do, and is asked only once it has been quiet for a while.
    at_once: bool = True
    # It is about the host itself, so "repeat" passes over it.
    aside: bool = False
    # After this long, silence is the answer. With no limit it is asked again, less and less often.
    patience: float | None = None
    # The line that asks again, if it is another.
    reminder: str | None = None
    # Whether that silence is waited for once a file or a pipe has ended.
    outlasts_input: bool = True
    # It is part of the introductions, which the screens offer to skip.
    about_voices: bool = False
    # Otherwise the table screen draws a yes and a no for it.
    has_own_buttons: bool = False


@dataclass(frozen=True)
class Answer:
    """Silence has neither an intent nor words."""

    intent: str | None = None
    # Without the host's name.
    text: str = ""
    said: Utterance | None = None


Dialogue = Generator[Question, Answer, T]


def yes_or_no(line: str, **values: object) -> Dialogue[bool]:
    answer = yield Question(line, values, tuple(Reply))
    return answer.intent is Reply.YES


def until_moved_on(question: Question) -> Dialogue[None]:
    """For a question that the table answers by playing, upon which the game asks the next."""
    yield question


def converse(dialogue: Dialogue[T], ask: Callable[[Question], Answer]) -> T:
    """Hold a dialogue with someone who can simply be waited for, as at a keyboard before any party."""
    try:
        question = next(dialogue)
        while True:
            question = dialogue.send(ask(question))
    except StopIteration as end:
        result: T = end.value
        return result


class Asking:
    """Holds one dialogue at a time aloud, on the table's time."""

    def __init__(self, stage: Stage, timer: str = "question") -> None:
        self.question: Question | None = None
        # The question has been put, and nothing that was said since has been taken for an attempt at it.
        self.just_asked = False
        self._stage = stage
        self._timer = timer
        self._dialogue: Dialogue[None] | None = None
        # The last question that was put into words.
        self._worded = Question(None)
        self._interrupted: list[tuple[Dialogue[None], Question]] = []
        self._after_asking: Callable[[Question], None] | None = None

    @property
    def text(self) -> str:
        """The open question, for screens."""
        line = self._worded.line if self.question else None
        return self._stage.wording(line, **self._worded.values) if line else ""

    @property
    def replies(self) -> list[Reply]:
        return [reply for reply in Reply if self.takes(reply)]

    @property
    def seconds_left(self) -> float | None:
        """Until silence is taken as the answer."""
        due = self._stage.timers.due_at(self._timer)
        limited = self.question and self.question.patience is not None
        return max(0.0, due - self._stage.now) if limited and due is not None else None

    def begin(self, dialogue: Dialogue[None], after_asking: Callable[[Question], None] | None = None) -> None:
        """In place of any that is under way."""
        self.end()
        self._dialogue, self._after_asking = dialogue, after_asking
        self._go_on(None)

    def interrupt(self, dialogue: Dialogue[None]) -> None:
        """Hold this one, and then put the open question again, with no answer so far lost."""
        assert self._dialogue and self.question
        again = replace(self.question, line=self._worded.line, values=self._worded.values)
        self._interrupted.append((self._dialogue, again))
        self._dialogue = dialogue
        self._go_on(None)

    def end(self) -> None:
        self._dialogue, self.question, self._interrupted = None, None, []
        self.just_asked = False
        self._stage.timers.cancel(self._timer)

    def takes(self, intent: str) -> bool:
        return self.question is not None and intent in self.question.answers

    def take(self, intent: str) -> bool:
        """Whether it was an answer to the open question."""
        if taken := self.takes(intent):
            self.answer(Answer(intent))
        return taken

    def answer(self, answer: Answer) -> None:
        """A dialogue that yields the very same question again goes on waiting as it was."""
        self._go_on(answer)

    def ask_again(self) -> None:
        if self.question and self._worded.line:
            self._stage.say(self._worded.line, **self._worded.values)

    def nudge(self, line: str | None = None) -> None:
        """Say what would answer the question, after words that did not. Only once, as a table chats."""
        if self.just_asked:
            self.just_asked = False
            worded = self._worded
            line = line or worded.reminder or ("yes_or_no" if self.replies else worded.line)
            assert line
            self._stage.aside(line, **worded.values)

    def wait_afresh(self) -> None:
        """Count the table's silence from now."""
        if not (question := self.question):
            return
        if question.patience is None:
            self._remind_after(_ASK_AGAIN)
        else:
            at = self._stage.now + question.patience
            silence = Timer(at, lambda: self._go_on(Answer()), reminder=not question.outlasts_input)
            self._stage.timers.set(self._timer, silence)

    def _go_on(self, answer: Answer | None) -> None:
        dialogue = self._dialogue
        assert dialogue
        try:
            question = next(dialogue) if answer is None else dialogue.send(answer)
        except StopIteration:
            question = None
        # What it did with the answer may have moved the game on, and so ended it or begun another.
        if dialogue is not self._dialogue:
            return
        if question is None and self._interrupted:
            self._dialogue, question = self._interrupted.pop()
        if question is None:
            self.end()
        elif question is not self.question:
            self._put(question)

    def _put(self, question: Question) -> None:
        self.question = question
        self._stage.questions_asked += 1
        if question.line:
            self._worded = question
            self.just_asked = question.at_once
            if question.at_once:
                (self._stage.aside if question.aside else self._stage.say)(question.line, **question.values)
        self.wait_afresh()
        if self._after_asking:
            self._after_asking(question)

    def _remind_after(self, seconds: float) -> None:
        def remind() -> None:
            if line := self._worded.reminder or self._worded.line:
                self.just_asked = True
                self._stage.say(line, **self._worded.values)
            self._remind_after(min(2 * seconds, _LONGEST_SILENCE))

        self._stage.timers.set(self._timer, Timer(self._stage.now + seconds, remind, reminder=True))
