"""Keeping a child process going: starting it, noticing a crash or a hang, restarting it, and giving up."""

import itertools
import threading
from abc import ABC, abstractmethod
from collections import Counter
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, field
from typing import Any

from voice_host.errors import UserError
from voice_host.languages.lines import Message
from voice_host.processes.pipes import TICK, Child, JobAsked, JobDone, NotStarted, Progressed, Started

MOST_FAILURES = 3
CRASHED, HUNG = Message("process.crashed"), Message("process.hung")
# Failures in a row are counted for each class of job, and for these two.
STARTING, IDLE = "starting", "idle"


class ChildFailed(UserError):
    """This job, or this process, came to nothing. The next may do better."""


@dataclass
class _Pending:
    kind: type
    over: threading.Event = field(default_factory=threading.Event)
    done: JobDone | None = None
    hung: bool = False
    # The process ended under it, and it may not have been to blame.
    spared: bool = False


class Supervisor(ABC):
    """Runs the child from a thread of its own, and calls a subclass's abstract methods on that thread."""

    # How long a started child may send nothing, and how long to wait before starting another.
    _longest_silence: float | None = None
    _pause = 0.0

    def __init__(self, module: str) -> None:
        # What the child called itself when it last started. Empty until it first has.
        self.name = ""
        # One line with the cause and the cure, once it has been given up on.
        self.trouble: Message | None = None
        self._module = module
        self._changed = threading.Condition()
        self._closed = threading.Event()
        self._child: Child | None = None
        self._ready = False
        self._pending: dict[int, _Pending] = {}
        self._job_numbers = itertools.count()
        self._failures: Counter[type | str] = Counter()
        self._signs_of_progress = 0
        self._second_try = threading.Lock()
        self._thread = threading.Thread(target=self._keep_running, name=module, daemon=True)
        self._thread.start()

    @abstractmethod
    def _opening(self) -> AbstractContextManager[tuple[object, float]]:
        """Spans one child's life. Gives its first message, and the seconds that it has to start."""

    @abstractmethod
    def _take(self, news: object) -> None:
        """Handle a message of this kind of child's own. Raising `ChildFailed` ends the child."""

    @abstractmethod
    def _failed(self, kind: type | str, cause: Message) -> None:
        """Told of each failure once it is counted in `_failures`, and may `_give_up`."""

    def wait_until_started(self) -> None:
        """Raises a `UserError` if it is given up on first."""
        try:
            with self._changed:
                while not self.name:
                    self._wait_for_change()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        """Jobs still waiting fail."""
        self._closed.set()
        if self._child:
            self._child.kill()
        self._thread.join(1)

    def _ask(self, job: object, seconds: float) -> Any:
        """The job's result. After `seconds` with neither that nor progress, the child has hung."""
        pending = self._try(job, seconds)
        if pending.spared:
            # One at a time, so that whichever was to blame is alone when it fails again.
            with self._second_try:
                pending = self._try(job, seconds)
        if pending.done and not pending.done.error:
            return pending.done.result
        raise ChildFailed((pending.done and pending.done.error) or (HUNG if pending.hung else CRASHED))

    def _try(self, job: object, seconds: float) -> _Pending:
        with self._changed:
            child = self._ready_child()
            if self._failures[type(job)] >= MOST_FAILURES:
                raise ChildFailed(Message("process.keeps_failing"))
            number = next(self._job_numbers)
            pending = self._pending[number] = _Pending(type(job))
            child.send(JobAsked(number, job))
        waited, signs = 0.0, self._signs_of_progress
        while waited < seconds and not pending.over.wait(TICK):
            waited = waited + TICK if signs == self._signs_of_progress else 0.0
            signs = self._signs_of_progress
        with self._changed:
            pending.hung = not pending.over.is_set()
        if pending.hung:
            child.kill()
            pending.over.wait(1)
        return pending

    def _ready_child(self) -> Child:
        with self._changed:
            while self._closed.is_set() or not (self._ready and self._child):
                self._wait_for_change()
            return self._child

    def _wait_for_change(self) -> None:
        if self._closed.is_set():
            raise ChildFailed(self.trouble or Message("process.closed"))
        # With a time limit, since Windows delivers Ctrl-C only between waits.
        self._changed.wait(TICK)

    def _give_up(self, trouble: Message) -> None:
        self.trouble = trouble
        self._closed.set()

    def _keep_running(self) -> None:
        try:
            while not self._closed.wait(self._pause):
                self._run_one()
        finally:
            self._closed.set()

    def _run_one(self) -> None:
        cause = CRASHED
        try:
            with ExitStack() as stack:
                opening, seconds = stack.enter_context(self._opening())
                self._child = child = Child(self._module)
                stack.callback(child.kill)
                child.send(opening)
                while not self._closed.is_set():
                    message = child.receive(self._longest_silence if self._ready else seconds)
                    if message is None:
                        break
                    with self._changed:
                        self._handle(message)
        except OSError as error:
            cause = HUNG if isinstance(error, TimeoutError) else CRASHED
        except ChildFailed as error:
            cause = error.message
        finally:
            with self._changed:
                self._ended(cause)

    def _handle(self, message: object) -> None:
        match message:
            case Started(name):
                self.name, self._ready, self._failures[STARTING] = name, True, 0
                self._changed.notify_all()
            case NotStarted(cause, hopeless):
                if hopeless:
                    self._give_up(cause)
                raise ChildFailed(cause)
            case JobDone(number, _, error):
                pending = self._pending.pop(number)
                pending.done, self._failures[IDLE] = message, 0
                if error:
                    self._count_failure(pending.kind, error)
                else:
                    self._failures[pending.kind] = 0
                pending.over.set()
            case _:
                self._signs_of_progress += isinstance(message, Progressed)
                self._take(message)

    def _ended(self, cause: Message) -> None:
        jobs, self._pending = list(self._pending.values()), {}
        blamed = [pending for pending in jobs if pending.hung or len(jobs) == 1]
        for pending in blamed:
            self._count_failure(pending.kind, HUNG if pending.hung else cause)
        if not blamed:
            self._count_failure(IDLE if self._ready else STARTING, cause)
        self._ready = False
        for pending in jobs:
            pending.spared = pending not in blamed
            pending.over.set()
        self._changed.notify_all()

    def _count_failure(self, kind: type | str, cause: Message) -> None:
        self._failures[kind] += 1
        if not self._closed.is_set():
            self._failed(kind, cause)
