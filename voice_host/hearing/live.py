"""Hearing at a live table, where the recogniser must not hold up the sound, the clock or the screens."""

import threading
from collections.abc import Callable
from typing import TypeVar

from voice_host.audio.microphone import Microphone
from voice_host.errors import UserError
from voice_host.hearing.ear import Ear
from voice_host.hearing.hearing import Hearing
from voice_host.hearing.lanes import Lanes
from voice_host.languages.lines import Message

T = TypeVar("T")


class LiveHearing(Hearing):
    """The models load while the table gets settled. Work that is asked for meanwhile waits for them."""

    def __init__(self, open_ear, microphone: Microphone) -> None:
        super().__init__()
        self.microphone = microphone
        self._trouble: Message | None = None
        self._loading, self._remark = Message("loading"), None
        self._opened = threading.Event()
        self._lanes = Lanes()
        threading.Thread(target=self._load, args=(open_ear,), name="loading models", daemon=True).start()

    @property
    def level(self) -> float:
        return self.microphone.level

    @property
    def trouble(self) -> Message | None:
        """Why nothing can be heard, once the recogniser has failed to start or been given up on."""
        return self._trouble or (
            Message("unworded", text=t) if self._ear and (t := self._ear.trouble) else None
        )

    @property
    def notices(self) -> dict[str, Message | None]:
        """What the screens should show just now, by subject. None takes a notice down."""
        if self.trouble:
            return {"models": Message("typed_instead", trouble=self.trouble), "engine": self._remark}
        return {"models": None if self._ear else self._loading, "engine": self._remark}

    def quickly(self, work: Callable[[Ear], T], then: Callable[[T | None], None]) -> None:
        self._lanes.quick(lambda: self._do(work, then))

    def slowly(self, work: Callable[[Ear], T], then: Callable[[T | None], None]) -> None:
        self._lanes.slow(lambda: self._do(work, then))

    def close(self) -> None:
        if self._ear:
            self._ear.close()

    def _load(self, open_ear) -> None:
        def report(text: str) -> None:
            self._remark = Message("unworded", text=text)

        def progress(what: Message, done: int, total: int) -> None:
            self._loading = (
                Message("fetching", what=what, percent=10 * (10 * done // total)) if total else what
            )

        try:
            self._ear = open_ear(report, progress)
        except UserError as error:
            self._trouble = error.message
        self._opened.set()

    def _do(self, work: Callable[[Ear], T], then: Callable[[T | None], None]) -> None:
        self._opened.wait()
        try:
            result = work(self._ear) if self._ear else None
        except Exception:  # The caller tells the table.
            result = None
        self.inbox.post(lambda: then(result))
