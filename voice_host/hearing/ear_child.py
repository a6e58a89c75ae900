"""The recogniser's process: opens the ear, then does quick and slow jobs on a lane each."""

import faulthandler
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from voice_host.errors import UserError, cause_of, known_mistake
from voice_host.hearing.ear import Clip, Ear, Expect
from voice_host.hearing.engines import EarChoice
from voice_host.hearing.lanes import Lanes, give_way
from voice_host.hearing.memory import return_freed_memory
from voice_host.languages.lines import Message
from voice_host.processes.pipes import JobDone, NotStarted, Parent, Progressed, Started

_CLIPS_REMEMBERED = 8


class OpenEar(NamedTuple):
    choice: EarChoice
    mend_first: bool
    # The process ends itself once native code has frozen it for this long.
    frozen_seconds: float


class MendingFailed(NamedTuple):
    cause: Message


class FollowJob(NamedTuple):
    so_far: Clip
    paused: bool


class QuickPassJob(NamedTuple):
    clip: Clip
    expect: Expect


class CarefulPassJob(NamedTuple):
    clip: Clip
    expect: Expect


class FindWordsJob(NamedTuple):
    clips: Sequence[Clip]
    words: Sequence[str]


class WeighJob(NamedTuple):
    clip: Clip
    options: Mapping[str, Sequence[str]]


class KnowsJob(NamedTuple):
    word: str


EarJob = FollowJob | QuickPassJob | CarefulPassJob | FindWordsJob | WeighJob | KnowsJob
SLOW_JOBS = (CarefulPassJob, FindWordsJob)


def serve(parent: Parent) -> None:
    def do(number: int, work: Callable[[], object]) -> None:
        try:
            done = JobDone(number, work())
        except Exception as error:  # Only this job fails.
            done = JobDone(number, None, cause_of(error))
        parent.send(done)

    try:
        ear = _open(parent, parent.receive())
    except Exception as error:  # Native libraries throw what they like.
        parent.send(NotStarted(cause_of(error), hopeless=bool(known_mistake(error))))
        return
    lanes, same_clip = Lanes(), partial(_same_clip, deque(maxlen=_CLIPS_REMEMBERED))
    parent.send(Started(ear.name))
    while True:
        number, job = parent.receive()
        work = partial(do, number, _work(job, ear, same_clip))
        if isinstance(job, SLOW_JOBS):
            lanes.slow(work)
        else:
            lanes.quick(work)
        if not isinstance(job, FollowJob):
            lanes.slow(give_way)
            lanes.slow(return_freed_memory)


def _open(parent: Parent, order: OpenEar) -> Ear:
    def progress(what: Message, done: int, total: int) -> None:
        parent.send(Progressed(what, done, total))

    threading.Thread(target=_end_if_frozen, args=(order.frozen_seconds,), daemon=True).start()
    if order.mend_first:
        try:
            order.choice.mend(progress)
        except UserError as error:
            # It may be a model that this ear can do without.
            parent.send(MendingFailed(error.message))
    return order.choice.open(parent.send, progress)


def _work(job: EarJob, ear: Ear, same: Callable[[Clip], Clip]) -> Callable[[], object]:
    match job:
        case FollowJob(so_far, paused):
            return partial(ear.follow, same(so_far), paused)
        case QuickPassJob(clip, expect):
            return partial(ear.hear, same(clip), expect)
        case CarefulPassJob(clip, expect):
            return partial(ear.hear_carefully, same(clip), expect)
        case FindWordsJob(clips, words):
            return partial(ear.find_words, clips, words)
        case WeighJob(clip, options):
            return partial(ear.weigh, same(clip), options)
        case KnowsJob(word):
            return partial(ear.knows, word)


def _same_clip(recent: deque[Clip], clip: Clip) -> Clip:
    """Recognisers keep their work on a clip by its identity, which does not survive the pipe."""
    for old in recent:
        alike = (old.start, old.end, old.snr_db) == (clip.start, clip.end, clip.snr_db)
        if alike and np.array_equal(old.samples, clip.samples):
            return old
    recent.append(clip)
    return clip


def _end_if_frozen(seconds: float) -> None:
    """A hang that holds the interpreter's lock would hide the host's end. This timer needs no lock."""
    while True:
        faulthandler.dump_traceback_later(seconds, exit=True)
        time.sleep(seconds / 10)
