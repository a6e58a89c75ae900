"""The registry of engines, and choosing, fetching and opening one. Native libraries load only when used."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from voice_host.errors import UserError
from voice_host.hearing.ear import Ear, Vocabulary
from voice_host.languages.lines import Message
from voice_host.models import store
from voice_host.models.progress import Progress, silent

Report = Callable[[Message], None]
"""Told of any fallback."""

# A second hearing by Whisper small takes about twelve times base's effort, so past this it is 3 s late.
_MOST_EFFORT = 0.25
# Whisper's own window is 30 s, and its cost falls with the window. Under these it mishears more.
_QUICK_WINDOW_SECONDS = 6
_CAREFUL_WINDOW_SECONDS = 8


@dataclass(frozen=True)
class EarChoice:
    """Which ear is wanted. The engine "auto" is the first in the registry that opens."""

    vocabulary: Vocabulary
    engine: str = "auto"
    vosk_folder: Path | None = None
    # Take the smaller models. Left open, they are taken if a `live` table would wait for the others.
    light: bool | None = None
    live: bool = False
    # Mending a model downloads it again.
    may_mend: bool = True

    @property
    def language(self) -> str:
        return self.vocabulary.language

    @property
    def models(self) -> Sequence[str]:
        """Those in the catalogue that it fetches if they are missing."""
        return self._engines[0].models(self)

    @property
    def cure(self) -> Message:
        """One sentence, for when nothing more is known of why the ear fails."""
        if self.vosk_folder:
            return Message("hearing.check_vosk_folder", folder=str(self.vosk_folder))
        return Message("hearing.try_light")

    def open(self, report: Report = lambda _: None, progress: Progress = silent) -> Ear:
        try:
            return self._open_first(report, progress)
        except Exception:  # Native libraries throw what they like.
            if not self.mend(progress):
                raise
        return self._open_first(report, progress)

    def mend(self, progress: Progress) -> bool:
        """Read every byte of the models, which opening does not, and repair them. False if none needed it."""
        may_use = dict.fromkeys([*self.models, *replace(self, light=True).models] if self.may_mend else [])
        damaged = [name for name in may_use if store.verify(name).state is store.State.DAMAGED]
        for name in damaged:
            store.repair(name, progress)
        return bool(damaged)

    @property
    def _engines(self) -> list["Engine"]:
        if engines := [engine for engine in ENGINES if self.engine in ("auto", engine.name)]:
            return engines
        names = ", ".join(["auto", *sorted(engine.name for engine in ENGINES)])
        raise UserError(Message("hearing.no_such_engine", name=self.engine, names=names))

    def _open_first(self, report: Report, progress: Progress) -> Ear:
        refusals: list[UserError] = []
        self.vocabulary.load()
        for engine in self._engines:
            try:
                ear = engine.open(self, report, progress)
            except UserError as error:
                refusals.append(error)
            else:
                if refusals:
                    why = refusals[0].message
                    report(Message("hearing.second_best", engine=engine.name.title(), why=why))
                return ear
        raise refusals[0]


@dataclass(frozen=True)
class Engine:
    name: str
    models: Callable[[EarChoice], Sequence[str]]
    open: Callable[[EarChoice, Report, Progress], Ear]


def cause_of(error: Exception) -> Message:
    if isinstance(error, UserError):
        return error.message
    return Message("hearing.library_error", text=(" ".join(str(error).split()) or type(error).__name__)[:200])


def _whisper_models(choice: EarChoice) -> list[str]:
    """The quick model, then the careful one."""
    if not choice.light:
        return ["whisper-base", "whisper-small"]
    # Tiny halves the time of an English word. In Korean so much is heard again that base is as quick.
    return ["whisper-tiny", "whisper-base"] if choice.language == "en" else ["whisper-base"]


def _whisper_folders(names: Sequence[str], report: Report, progress: Progress) -> list[Path]:
    """The models wanted or, if they cannot be had, the best one that is here."""
    try:
        return [store.fetch(name, progress) for name in names]
    except UserError as error:
        for name in ("whisper-base", "whisper-tiny", "whisper-small"):
            if folder := store.installed(name):
                report(Message("hearing.one_model", name=name, why=error.message))
                return [folder]
        raise


def _open_whisper(choice: EarChoice, report: Report, progress: Progress) -> Ear:
    # Before fetching, which would load CTranslate2 without its OpenMP settings.
    from voice_host.hearing.verifier import Verifier
    from voice_host.hearing.whisper import Whisper

    cores, light = _cores(), choice.light

    @lru_cache(maxsize=1)
    def quick(folder: Path) -> Whisper:
        return Whisper(folder, choice.language, _QUICK_WINDOW_SECONDS, threads=min(cores, 2), at_once=1)

    if light is None and choice.live:
        (base,) = _whisper_folders(["whisper-base"], lambda _: None, progress)
        if light := all(quick(base).effort() > _MOST_EFFORT for _ in range(2)):
            report(Message("light"))
    folders = _whisper_folders(_whisper_models(replace(choice, light=light)), report, progress)
    first = quick(folders[0])
    # Half of the cores are left to the quick pass, and a second hearing does not queue behind slow work.
    threads = min(max(cores // 2, 1), 4)
    careful = Whisper(folders[-1], choice.language, _CAREFUL_WINDOW_SECONDS, threads, at_once=2)
    if len(folders) == 1:
        return Verifier("whisper", first, careful, choice.vocabulary, closer=first, live=choice.live)
    # Tiny is too rough for names and numbers, which can wait.
    unhurried = careful if light else None
    return Verifier("whisper", first, careful, choice.vocabulary, unhurried=unhurried, live=choice.live)


def _cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # Given more threads than OpenMP may start, CTranslate2 leaves their share of each sum undone.
    limit = os.environ.get("OMP_THREAD_LIMIT", "")
    return max(1, min(cores, int(limit))) if limit.isdigit() else cores


def _vosk_models(choice: EarChoice) -> list[str]:
    return [] if choice.vosk_folder else [f"vosk-{choice.language}"]


def _open_vosk(choice: EarChoice, report: Report, progress: Progress) -> Ear:
    from voice_host.hearing.verifier import Verifier
    from voice_host.hearing.vosk import Vosk

    folder = choice.vosk_folder or store.fetch(_vosk_models(choice)[0], progress)
    vosk = Vosk(folder, choice.vocabulary.everyday_words())
    return Verifier("vosk", vosk, vosk, choice.vocabulary, live=choice.live)


ENGINES = (Engine("whisper", _whisper_models, _open_whisper), Engine("vosk", _vosk_models, _open_vosk))
"""The best first."""
