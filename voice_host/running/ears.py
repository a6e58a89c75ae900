"""Opening the recogniser that the settings ask for."""

from collections.abc import Callable

from voice_host.hearing.ear import Ear
from voice_host.models.progress import Progress
from voice_host.settings import Settings


def open_chosen_ear(
    settings: Settings, language: str, report: Callable[[str], None], progress: Progress
) -> Ear:
    from voice_host.hearing.engines import open_ear
    from voice_host.referee import Referee

    return open_ear(
        language,
        settings.engine,
        referee=Referee(language, settings.dream.fouls.kinds),
        vosk_folder=settings.vosk_model,
        report=report,
        progress=progress,
        light=settings.light,
    )
