"""Which sizes of Whisper listen, on this computer and with what has been downloaded so far."""

import os
import platform
import threading
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel

from voice_host.errors import UserError, cause_of
from voice_host.files.remembered import Remembered
from voice_host.hearing.ear import Ear, Report
from voice_host.languages.lines import Message
from voice_host.models import store
from voice_host.models.progress import Progress, silent

if TYPE_CHECKING:
    from voice_host.hearing.engines import EarChoice
    from voice_host.hearing.verifier import Verifier
    from voice_host.hearing.whisper import Whisper

TINY, BASE, SMALL = "whisper-tiny", "whisper-base", "whisper-small"
# In processor seconds. A second hearing takes about ten times base's effort, so past this it is 2 s late.
_MOST_EFFORT = 0.2
_MOST_THREADS = 4


class _Efforts(BaseModel):
    # By computer, since a home folder may be shared.
    seconds: dict[str, float] = {}


def wanted(language: str, light: bool | None) -> list[str]:
    """The quick model, then the careful one."""
    if not light:
        return [BASE, SMALL]
    # Tiny hears too little Korean to be of use.
    return [TINY, BASE] if language == "en" else [BASE]


def open_whisper(choice: "EarChoice", report: Report, progress: Progress) -> Ear:
    """A live table does not wait for more than base. It listens with that until the other has arrived."""
    from voice_host.hearing.verifier import Verifier
    from voice_host.hearing.whisper import Whisper

    vocabulary, light, live = choice.vocabulary, choice.light, choice.live

    @cache
    def load(name: str, folder: Path) -> Whisper:
        return Whisper(folder, name, vocabulary.language, min(_cores(), _MOST_THREADS))

    def fetch(names: Sequence[str], progress: Progress) -> list[Whisper]:
        folders = [store.fetch(name, progress) for name in names]
        return list(map(load, names, folders))

    try:
        if light is None and live and (light := _is_slow(*fetch([BASE], progress))):
            report(Message("light"))
        names = wanted(vocabulary.language, light)
        if not live or all(store.installed(name) for name in names if name != BASE):
            return Verifier("whisper", fetch(names, progress), vocabulary)
        ear = Verifier("whisper", fetch([BASE], progress), vocabulary)
    except UserError as error:
        for name in (BASE, TINY, SMALL):
            if folder := store.installed(name):
                report(Message("hearing.one_model", name=name, why=error.message))
                return Verifier("whisper", [load(name, folder)], vocabulary)
        raise
    if choice.fetches_later:
        arguments = (ear, lambda: fetch(names, silent), report)
        threading.Thread(target=_complete, args=arguments, daemon=True).start()
    return ear


def _complete(ear: "Verifier", fetch: Callable[[], list["Whisper"]], report: Report) -> None:
    try:
        ear.recognisers = tuple(fetch())
    except Exception as error:  # Native libraries throw what they like.
        report(Message("hearing.one_model", name=BASE, why=cause_of(error)))


def _is_slow(base: "Whisper") -> bool:
    """Measured once on each computer, so that the answer does not change between starts."""
    remembered, computer = Remembered("speed", _Efforts), f"{platform.node()} {platform.machine()}"
    known = remembered.read().seconds
    if computer not in known:
        known = {**known, computer: min(base.effort() for _ in range(3))}
        remembered.update(seconds=known)
    return known[computer] > _MOST_EFFORT


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
