"""The registry of engines, and choosing, fetching and opening one. Native libraries load only when used."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from voice_host.errors import UserError
from voice_host.hearing import whisper_models
from voice_host.hearing.ear import Ear, Report, Vocabulary
from voice_host.languages.lines import Message
from voice_host.models import store
from voice_host.models.progress import Progress, silent


@dataclass(frozen=True)
class EarChoice:
    """Which ear is wanted. The engine "auto" is the first in the registry that opens."""

    vocabulary: Vocabulary
    engine: str = "auto"
    vosk_folder: Path | None = None
    # Take the smaller models. Left open, they are taken if a `live` table would wait for the others.
    light: bool | None = None
    live: bool = False
    # Whether a `live` ear fetches its other model while it listens.
    fetches_later: bool = True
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


def _whisper_models(choice: EarChoice) -> list[str]:
    return whisper_models.wanted(choice.language, choice.light)


def _open_whisper(choice: EarChoice, report: Report, progress: Progress) -> Ear:
    return whisper_models.open_whisper(choice, report, progress)


def _vosk_models(choice: EarChoice) -> list[str]:
    return [] if choice.vosk_folder else [f"vosk-{choice.language}"]


def _open_vosk(choice: EarChoice, report: Report, progress: Progress) -> Ear:
    from voice_host.hearing.verifier import Verifier
    from voice_host.hearing.vosk import Vosk

    folder = choice.vosk_folder or store.fetch(_vosk_models(choice)[0], progress)
    vosk = Vosk(folder, choice.vocabulary.everyday_words())
    return Verifier("vosk", [vosk], choice.vocabulary)


ENGINES = (Engine("whisper", _whisper_models, _open_whisper), Engine("vosk", _vosk_models, _open_vosk))
"""The best first."""
