"""An ear in a process of its own, so that a recogniser which crashes or hangs costs one utterance."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple, cast

from voice_host.audio.sound import RATE
from voice_host.hearing import ear_child as child
from voice_host.hearing.ear import Clip, Expect, Heard, Report, WordsFound
from voice_host.hearing.engines import EarChoice
from voice_host.languages.lines import Message
from voice_host.models.progress import Progress
from voice_host.processes.pipes import Progressed
from voice_host.processes.supervisor import IDLE, MOST_FAILURES, STARTING, ChildFailed, Supervisor

# Without the other jobs, a table can still play by voice.
_ESSENTIAL = (child.QuickPassJob, child.WeighJob, STARTING, IDLE)


class Patience(NamedTuple):
    """Seconds with neither an answer nor progress that count as a hang. They allow for a slow computer."""

    opening: float = 180.0
    quick: float = 15.0
    slow: float = 60.0
    per_second_searched: float = 3.0


class EarProcess(Supervisor):
    """Calls wait for the ear to open, and may raise `ChildFailed`. The callbacks come on another thread."""

    def __init__(
        self, choice: EarChoice, report: Report, progress: Progress, patience: Patience | None = None
    ) -> None:
        self._choice, self._report, self._progress = choice, report, progress
        self._patience = patience or Patience()
        self._mending_failure: Message | None = None
        super().__init__(child.__name__)

    def follow(self, so_far: Clip, paused: bool = False) -> None:
        with suppress(ChildFailed):
            self._ask(child.FollowJob(so_far, paused), self._patience.quick)

    def hear(self, clip: Clip, expect: Expect) -> Heard:
        return cast(Heard, self._ask(child.QuickPassJob(clip, expect), self._patience.quick))

    def hear_carefully(self, clip: Clip, expect: Expect) -> Heard:
        return cast(Heard, self._ask(child.CarefulPassJob(clip, expect), self._patience.slow))

    def find_words(self, clips: Sequence[Clip], words: Sequence[str]) -> WordsFound:
        extra = self._patience.per_second_searched * sum(len(clip.samples) for clip in clips) / RATE
        job = child.FindWordsJob([*clips], [*words])
        return cast(WordsFound, self._ask(job, self._patience.slow + extra))

    def weigh(self, clip: Clip, options: Mapping[str, Sequence[str]]) -> dict[str, float]:
        return cast(dict[str, float], self._ask(child.WeighJob(clip, dict(options)), self._patience.quick))

    def knows(self, word: str) -> bool:
        return bool(self._ask(child.KnowsJob(word), self._patience.quick))

    @contextmanager
    def _opening(self) -> Iterator[tuple[object, float]]:
        # One crash of a running ear is not worth the seconds that hashing the models takes.
        mend = self._failures[STARTING] > 0 or self._failures.total() > 1
        yield child.OpenEar(self._choice, mend, self._patience.slow), self._patience.opening

    def _take(self, news: object) -> None:
        match news:
            case Progressed(what, done, total):
                self._progress(what, done, total)
            case child.MendingFailed(cause):
                self._mending_failure = cause
            case Message():
                self._report(news)

    def _failed(self, kind: type | str, cause: Message) -> None:
        if self._failures[kind] == MOST_FAILURES or (kind == STARTING and self._mending_failure):
            keeps_failing = Message("hearing.keeps_failing", cause=cause, cure=self._choice.cure)
            trouble = self._mending_failure or keeps_failing
            if kind in _ESSENTIAL:
                self._give_up(trouble)
            elif kind in child.SLOW_JOBS:
                self._report(Message("hearing.only_quickly", trouble=trouble))
