"""An ear in a process of its own, so that a recogniser which crashes or hangs costs one utterance."""

import contextlib
import itertools
import threading
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, cast

from voice_host.audio.child import Child, ChildGone
from voice_host.audio.sound import RATE
from voice_host.errors import UserError
from voice_host.hearing.ear import Clip, Expect, Heard, WordsFound
from voice_host.models.progress import Progress
from voice_host.running.ear_messages import (
    Answer,
    Call,
    Progressed,
    Ready,
    Refused,
    Report,
    Reported,
    Source,
    Start,
    Unmended,
)

_MOST_FAILURES_IN_A_ROW = 3
_SLOW = ("hear_carefully", "find_words")
# Without the others the table can still play by voice: a guess that cannot be judged comes up at dawn.
_ESSENTIAL = ("hear", "weigh")
# Failures of the process itself are counted beside those of the methods.
_STARTING, _IDLE = "starting", "idle"
_TICK = 0.1


class EarFailed(Exception):
    """This call got no answer. The next may."""


@dataclass(frozen=True)
class Patience:
    """Seconds with neither an answer nor progress that count as a hang. They allow for a slow computer."""

    opening: float = 180.0
    quick: float = 15.0
    slow: float = 60.0
    per_second_of_story: float = 3.0


@dataclass
class _Waiting:
    method: str
    done: threading.Event = field(default_factory=threading.Event)
    answer: Answer | None = None
    hung: bool = False
    # The process ended under it, and it may not have been to blame.
    spared: bool = False


class EarProcess:
    """Returns once the ear is open, or raises a UserError. `report` and `progress` come on another thread."""

    def __init__(
        self, source: Source, report: Report, progress: Progress, patience: Patience | None = None
    ) -> None:
        self.name = ""
        # One line with the cause and the cure, once it has been given up on.
        self.trouble: str | None = None
        self._source, self._report, self._progress = source, report, progress
        self._patience = patience or Patience()
        self._changed = threading.Condition()
        self._child: Child | None = None
        self._ready = self._closed = False
        self._waiting: dict[int, _Waiting] = {}
        self._numbers = itertools.count()
        self._failures: Counter[str] = Counter()
        self._signs_of_progress = 0
        self._unmended: str | None = None
        self._second_try = threading.Lock()
        threading.Thread(target=self._keep_running, name="recogniser", daemon=True).start()
        try:
            with self._changed:
                self._await_process()
        except BaseException:
            self.close()
            raise

    def follow(self, so_far: Clip) -> None:
        with contextlib.suppress(EarFailed, UserError):
            self._call("follow", so_far)

    def hear(self, clip: Clip, expect: Expect) -> Heard:
        return cast(Heard, self._call("hear", clip, expect))

    def hear_carefully(self, clip: Clip, expect: Expect) -> Heard:
        return cast(Heard, self._call("hear_carefully", clip, expect))

    def find_words(self, clips: Sequence[Clip], words: Sequence[str]) -> WordsFound:
        extra = self._patience.per_second_of_story * sum(len(clip.samples) for clip in clips) / RATE
        return cast(WordsFound, self._call("find_words", list(clips), list(words), extra_seconds=extra))

    def weigh(self, clip: Clip, options: Mapping[str, Sequence[str]]) -> dict[str, float]:
        plain = {name: tuple(wordings) for name, wordings in options.items()}
        return cast(dict[str, float], self._call("weigh", clip, plain))

    def knows(self, word: str) -> bool:
        return bool(self._call("knows", word))

    def close(self) -> None:
        """Calls still waiting fail."""
        with self._changed:
            self._closed, child = True, self._child
            self._changed.notify_all()
        if child:
            child.kill()

    def _call(self, method: str, *arguments: object, extra_seconds: float = 0.0) -> Any:
        seconds = extra_seconds + (self._patience.slow if method in _SLOW else self._patience.quick)
        waiting = self._ask(method, arguments, seconds)
        if waiting.spared:
            # One at a time, so that whichever was to blame is alone when it fails again.
            with self._second_try:
                waiting = self._ask(method, arguments, seconds)
        if waiting.answer and waiting.answer.error is None:
            return waiting.answer.result
        raise EarFailed(
            waiting.answer.error if waiting.answer else "it hung" if waiting.hung else "it crashed"
        )

    def _ask(self, method: str, arguments: tuple[object, ...], seconds: float) -> _Waiting:
        with self._changed:
            child = self._await_process()
            if self._failures[method] >= _MOST_FAILURES_IN_A_ROW:
                raise EarFailed("it keeps failing at this")
            number = next(self._numbers)
            waiting = self._waiting[number] = _Waiting(method)
            child.send(Call(number, method, arguments, method in _SLOW))
        if not self._within(seconds, waiting.done.wait):
            with self._changed:
                waiting.hung = not waiting.done.is_set()
            if waiting.hung:
                child.kill()
                # A process stuck in a driver can outlive the signal, and never close its pipe.
                waiting.done.wait(1)
        return waiting

    def _within(self, seconds: float, happened: Callable[[float], bool]) -> bool:
        """Counted in ticks rather than by a clock, so that a laptop's sleep is not taken for a hang."""
        waited, signs = 0.0, self._signs_of_progress
        while waited < seconds:
            if happened(_TICK):
                return True
            waited = waited + _TICK if signs == self._signs_of_progress else 0.0
            signs = self._signs_of_progress
        return False

    def _await_process(self) -> Child:
        while not (self._ready or self._closed):
            # With a time limit, since Windows delivers Ctrl-C only between waits.
            self._changed.wait(_TICK)
        if self._closed or not self._child:
            raise UserError(self.trouble) if self.trouble else EarFailed("it is closed")
        return self._child

    def _keep_running(self) -> None:
        try:
            while not self._closed:
                self._run_one()
        finally:
            self.close()

    def _run_one(self) -> None:
        cause, child = "it crashed", None
        try:
            child = Child("voice_host.running.ear_child")
            with self._changed:
                self._child = child
                # One crash of a running ear is not worth the seconds that hashing the models takes.
                mend = self._failures[_STARTING] > 0 or self._failures.total() > 1
            child.send(Start(self._source, mend, self._patience.slow))
            while not self._closed:
                self._take(self._receive(child))
        except ChildGone:
            pass
        except (TimeoutError, EarFailed) as error:
            cause = str(error)
        finally:
            if child:
                child.kill()
            self._ended(cause)

    def _receive(self, child: Child) -> object:
        """Only the opening is timed here. A call keeps its own time."""
        for _ in itertools.count() if self._ready else range(round(self._patience.opening / _TICK)):
            with contextlib.suppress(TimeoutError):
                return child.receive(_TICK)
            if self._closed or any(waiting.hung for waiting in list(self._waiting.values())):
                break
        raise TimeoutError("it hung")

    def _take(self, message: object) -> None:
        match message:
            case Progressed(what, done, total):
                self._signs_of_progress += 1
                self._progress(what, done, total)
            case Reported(text):
                self._report(text)
            case Unmended(reason):
                self._unmended = reason
            case Refused(reason, plain):
                if plain:
                    self._give_up(reason)
                raise EarFailed(reason)
            case Ready(name):
                with self._changed:
                    self.name, self._ready, self._failures[_STARTING] = name, True, 0
                    self._changed.notify_all()
            case Answer(number, _, error):
                with self._changed:
                    waiting = self._waiting.pop(number)
                    waiting.answer = message
                    self._failures[_IDLE] = 0
                    if error is None:
                        self._failures[waiting.method] = 0
                    else:
                        self._count_failure(waiting.method, error)
                    waiting.done.set()

    def _ended(self, cause: str) -> None:
        with self._changed:
            calls = list(self._waiting.values())
            blamed = [waiting for waiting in calls if waiting.hung or len(calls) == 1]
            for waiting in blamed:
                self._count_failure(waiting.method, "it hung" if waiting.hung else cause)
            if not blamed:
                self._count_failure(_IDLE if self._ready else _STARTING, cause)
            self._ready = False
            self._waiting.clear()
            for waiting in calls:
                waiting.spared = waiting not in blamed
                waiting.done.set()

    def _count_failure(self, what: str, cause: str) -> None:
        self._failures[what] += 1
        hopeless = what == _STARTING and self._unmended
        if self._closed or not (hopeless or self._failures[what] == _MOST_FAILURES_IN_A_ROW):
            return
        trouble = self._unmended or f"The recogniser keeps failing ({cause}). {self._source.cure}"
        if what in (*_ESSENTIAL, _STARTING, _IDLE):
            self._give_up(trouble)
        elif what in _SLOW:
            self._report(f"Guesses and stories will be checked at dawn. {trouble}")

    def _give_up(self, trouble: str) -> None:
        with self._changed:
            self.trouble, self._closed = trouble, True
            self._changed.notify_all()
