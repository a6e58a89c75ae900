"""Hearing at a live table, where the recogniser must not hold up the sound, the clock or the screens."""

from collections.abc import Callable

from voice_host.audio.microphone import Microphone
from voice_host.errors import cause_of, known_mistake
from voice_host.hearing.ear import Ear
from voice_host.hearing.ear_process import EarProcess
from voice_host.hearing.engines import EarChoice
from voice_host.hearing.hearing import Hearing, T
from voice_host.hearing.lanes import Lanes
from voice_host.languages.lines import Message


class LiveHearing(Hearing):
    """The models load while the table gets settled. Work that is asked for meanwhile waits for them."""

    has_microphone = True

    def __init__(self, choice: EarChoice, microphone: Microphone) -> None:
        super().__init__()
        self.microphone = microphone
        self._loading = Message("loading")
        self._reported: Message | None = None
        self._listening_failed: Message | None = None
        self._lanes = Lanes()
        self._process = EarProcess(choice, self._report, self._progress)

    @property
    def level(self) -> float:
        return self.microphone.level

    @property
    def trouble(self) -> Message | None:
        """Why nothing can be heard, once the recogniser or the microphone's thread has been given up on."""
        return self._listening_failed or self._process.trouble

    @property
    def notices(self) -> dict[str, Message | None]:
        """What the screens should show just now, by subject. None takes a notice down."""
        loading = None if self._process.name else self._loading
        models = Message("typed_instead", trouble=self.trouble) if self.trouble else loading
        return {"models": models, "engine": self._reported}

    def quickly(self, work: Callable[[Ear], T], then: Callable[[T | None], None]) -> None:
        self._lanes.quick(lambda: self._do(work, then))

    def slowly(self, work: Callable[[Ear], T], then: Callable[[T | None], None]) -> None:
        self._lanes.slow(lambda: self._do(work, then))

    def give_up(self, error: Exception) -> None:
        """For the microphone's thread, as it ends in that error."""
        unexplained = Message("hearing.stopped", cause=cause_of(error))
        self._listening_failed = known_mistake(error) or unexplained

    def close(self) -> None:
        self._process.close()

    def _report(self, message: Message) -> None:
        self._reported = message

    def _progress(self, what: Message, done: int, total: int) -> None:
        self._loading = Message("fetching", what=what, percent=10 * (10 * done // total)) if total else what

    def _do(self, work: Callable[[Ear], T], then: Callable[[T | None], None]) -> None:
        try:
            result = work(self._process)
        except Exception:  # The party goes on whatever it was, and `then` tells the table.
            result = None
        self.inbox.post(lambda: then(result))
