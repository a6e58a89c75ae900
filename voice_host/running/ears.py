"""Opening the recogniser that the settings ask for."""

import sys
from dataclasses import dataclass
from functools import partial
from typing import Literal, overload

from voice_host import languages
from voice_host.audio.microphone import Microphone
from voice_host.errors import UserError
from voice_host.hearing import sizes
from voice_host.hearing.ear import Ear
from voice_host.hearing.live import LiveHearing
from voice_host.models.progress import Progress, ProgressBar
from voice_host.running.ear_messages import Report, in_words
from voice_host.running.ear_process import EarProcess
from voice_host.settings import Settings


@dataclass(frozen=True)
class ChosenEar:
    settings: Settings
    language: str
    live: bool = False

    @property
    def cure(self) -> str:
        if folder := self.settings.vosk_model:
            return f"Check that {str(folder)!r} holds a whole Vosk model, or run `voice-host doctor`."
        return "Run `voice-host doctor`, or try `light: true` in the settings."

    @property
    def models(self) -> list[str]:
        """Those in the catalogue that it fetches if they are missing."""
        if self.settings.engine == "vosk":
            return [] if self.settings.vosk_model else [f"vosk-{self.language}"]
        return list(sizes.light(self.language) if self.settings.light else sizes.FULL)

    def open(self, report: Report, progress: Progress) -> Ear:
        from voice_host.hearing.engines import open_ear
        from voice_host.referee import Referee

        settings = self.settings
        attempt = partial(
            open_ear,
            self.language,
            settings.engine,
            referee=Referee(self.language),
            vosk_folder=settings.vosk_model,
            report=report,
            progress=progress,
            light=settings.light,
            live=self.live,
        )
        try:
            return attempt()
        except Exception:  # Native libraries throw what they like.
            if not self.mend(progress):
                raise
        return attempt()

    def mend(self, progress: Progress) -> bool:
        """Opening a model checks only its files' sizes and dates. This reads every byte."""
        from voice_host.models import store

        may_use = [*self.models, *(sizes.light(self.language) if self.settings.engine != "vosk" else ())]
        damaged = [name for name in dict.fromkeys(may_use) if store.verify(name).state is store.State.DAMAGED]
        for name in damaged:
            store.repair(name, progress)
        return bool(damaged)


def open_ear_here(settings: Settings, language: str) -> Ear:
    """For recordings: in this process, with any download shown on standard error."""
    with ProgressBar(languages.load(language)) as progress:
        return open_chosen_ear(settings, language, partial(print, file=sys.stderr), progress)


def live_hearing(settings: Settings, language: str, microphone: Microphone) -> LiveHearing:
    return LiveHearing(partial(open_chosen_ear, settings, language, apart=True), microphone)


@overload
def open_chosen_ear(settings: Settings, language: str, report: Report, progress: Progress) -> Ear: ...


@overload
def open_chosen_ear(
    settings: Settings, language: str, report: Report, progress: Progress, *, apart: Literal[True]
) -> EarProcess: ...


def open_chosen_ear(
    settings: Settings, language: str, report: Report, progress: Progress, *, apart: bool = False
) -> Ear:
    """`apart` is for a live table: it has its own process, to be closed. Any failure is a UserError."""
    chosen = ChosenEar(settings, language, live=apart)
    if apart:
        return EarProcess(chosen, report, progress)
    try:
        return chosen.open(report, progress)
    except UserError:
        raise
    except Exception as error:
        raise UserError(f"The recogniser did not start ({in_words(error)}). {chosen.cure}") from error
