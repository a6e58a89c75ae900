"""Taking clips through the stages one at a time, and doing other work for the recogniser."""

import queue
import threading
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from voice_host.hearing.ear import Clip, Ear, Heard, Utterance
from voice_host.hearing.stages import Addressee, HearingTrouble, StageContext, When, new_stages

T = TypeVar("T")


class Inbox:
    """How other threads hand work to the host's one thread. Any may `post`; the rest is for the host's."""

    def __init__(self) -> None:
        self._calls: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._posted = threading.Event()

    @property
    def empty(self) -> bool:
        return self._calls.empty()

    def post(self, call: Callable[[], None]) -> None:
        self._calls.put(call)
        self._posted.set()

    def wait(self, seconds: float) -> None:
        """Sleep until something is posted, or for that long."""
        self._posted.wait(seconds)
        self._posted.clear()

    def take(self) -> Callable[[], None] | None:
        return None if self.empty else self._calls.get()


class Hearing:
    """Does the recogniser's work on the spot, which suits a recording. Typing needs no ear.

    Call it on the host's thread. Results come back later through `inbox`, which that thread must empty.
    """

    has_microphone = False

    def __init__(self, ear: Ear | None = None) -> None:
        self.inbox = Inbox()
        self._ear = ear
        self._stages = new_stages()
        self._waiting: deque[Utterance] = deque()
        self._in_hand: Clip | None = None

    @property
    def has_ear(self) -> bool:
        return self._ear is not None

    @property
    def level(self) -> float | None:
        """The microphone's level from 0 to 1, or None without one. Any thread may read it."""
        return None

    @property
    def unheard_since(self) -> float | None:
        """When the oldest speech began that has been taken in, but not yet given to the host."""
        return min((each.start for each in (self._in_hand, *self._waiting) if each), default=None)

    def listen(self, clip: Clip, host: Addressee) -> None:
        unheard = Utterance(clip.start, clip.end, Heard(""), clip)
        if said := self._through(When.ARRIVING, unheard, StageContext(host)):
            self._waiting.append(said)
            self._take_next(host)

    def follow(self, so_far: Clip, host: Addressee, paused: bool = False) -> None:
        """Let the recogniser get ahead, if it has nothing better to do."""

        def followed(_: None) -> None:
            self._in_hand = None
            self._take_next(host)

        if not self._in_hand:
            self._in_hand = so_far
            self.quickly(lambda ear: ear.follow(so_far, paused), followed)

    def quickly(self, work: Callable[[Ear], T], then: Callable[[T | None], None]) -> None:
        """`then` is given None if there is no recogniser, or it failed."""
        result = work(self._ear) if self._ear else None
        self.inbox.post(lambda: then(result))

    def slowly(self, work: Callable[[Ear], T], then: Callable[[T | None], None]) -> None:
        self.quickly(work, then)

    def _take_next(self, host: Addressee) -> None:
        """One at a time, since what to listen for depends on what the last one was."""
        while self._waiting and not self._through(When.WAITING, self._waiting[0], StageContext(host)):
            self._waiting.popleft()
        if self._in_hand or not self._waiting:
            return
        said = self._through(When.NEXT, self._waiting.popleft(), StageContext(host))
        assert said
        self._in_hand, context = said.clip, StageContext(host, host.expect(said.start, said.whose))

        def recognised(heard: Utterance | None) -> None:
            self._in_hand = None
            if heard:
                self._through(When.RECOGNISED, heard, context)
            else:
                host.tell_of(HearingTrouble.FAILED)
            self._take_next(host)

        self.quickly(
            lambda ear: self._through(When.ON_THE_QUICK_LANE, said, replace(context, ear=ear)), recognised
        )

    def _through(self, now: When, said: Utterance | None, context: StageContext) -> Utterance | None:
        for when, stage in self._stages:
            if said and when is now:
                said = stage(said, context)
        return said
