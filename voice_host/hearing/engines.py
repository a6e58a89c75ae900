"""Choosing, fetching and loading the recognisers."""

from collections.abc import Callable
from pathlib import Path

from voice_host.hearing.ear import Ear
from voice_host.models import store
from voice_host.models.progress import Progress
from voice_host.referee import Referee


def open_ear(
    language: str,
    engine: str,
    *,
    referee: Referee,
    vosk_folder: Path | None = None,
    report: Callable[[str], None] = lambda line: None,
    progress: Progress | None = None,
    light: bool = False,
) -> Ear:
    from voice_host.hearing.verifier import Verifier
    from voice_host.hearing.vosk import Vosk
    from voice_host.hearing.whisper import Whisper

    if engine == "vosk":
        return Verifier("vosk", Vosk(vosk_folder or store.fetch(f"vosk-{language}", progress)), referee)
    folder = store.fetch("whisper-tiny" if light else "whisper-base", progress)
    return Verifier("whisper", Whisper(folder, language), referee)
