"""Choosing, fetching and loading the recognisers."""

import os
from collections.abc import Callable
from pathlib import Path

from voice_host import languages
from voice_host.decks import shipped_deck
from voice_host.errors import UserError
from voice_host.hearing.ear import Ear
from voice_host.hearing.verifier import Verifier
from voice_host.models import store
from voice_host.models.progress import Progress
from voice_host.referee import Referee

ENGINES = ("auto", "vosk", "whisper")

# The quick model, then the careful one.
_SIZES = ("whisper-base", "whisper-small")
_LIGHT_SIZES = ("whisper-tiny", "whisper-base")
# Whisper's own window is 30 s, and its cost falls with the window. Under these it mishears more.
_QUICK_WINDOW_SECONDS = 6
_CAREFUL_WINDOW_SECONDS = 8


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
    """An ear that is ready. `light` takes the smaller Whispers, and `report` is told of any fallback."""
    if engine not in ENGINES:
        raise UserError(f"There is no engine called {engine!r}. Use {', '.join(ENGINES)}.")
    referee.load()
    if engine == "vosk":
        return _vosk_ear(language, referee, vosk_folder, progress)
    try:
        return _whisper_ear(language, referee, lambda: _whisper_folders(light, report, progress))
    except UserError as no_whisper:
        if engine == "whisper":
            raise
        try:
            ear = _vosk_ear(language, referee, vosk_folder, progress)
        except UserError as no_vosk:
            raise no_whisper from no_vosk
        report(f"Listening with Vosk, which hears less well. {no_whisper}")
        return ear


def _whisper_folders(light: bool, report: Callable[[str], None], progress: Progress | None) -> list[Path]:
    """The two models wanted or, if they cannot be had, the best one that is here."""
    try:
        return [store.fetch(name, progress) for name in (_LIGHT_SIZES if light else _SIZES)]
    except UserError as error:
        for name in ("whisper-base", "whisper-tiny", "whisper-small"):
            if folder := store.installed(name):
                report(f"Listening with {name} alone. {error}")
                return [folder]
        raise


def _whisper_ear(language: str, referee: Referee, fetch: Callable[[], list[Path]]) -> Ear:
    # Before fetching, which would load CTranslate2 without its OpenMP settings.
    from voice_host.hearing.whisper import Whisper

    folders = fetch()
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # Given more threads than OpenMP may start, CTranslate2 leaves their share of each sum undone.
    if (limit := os.environ.get("OMP_THREAD_LIMIT", "")).isdigit():
        cores = max(1, min(cores, int(limit)))
    quick = Whisper(folders[0], language, _QUICK_WINDOW_SECONDS, threads=min(cores, 2), at_once=1)
    # Half of the cores are left to the hints, and a suspect hint does not queue behind a guess.
    careful = Whisper(
        folders[-1], language, _CAREFUL_WINDOW_SECONDS, threads=min(max(cores // 2, 1), 4), at_once=2
    )
    return Verifier("whisper", quick, careful, referee)


def _vosk_ear(language: str, referee: Referee, folder: Path | None, progress: Progress | None) -> Ear:
    from voice_host.hearing.vosk import Vosk

    vosk = Vosk(folder or store.fetch(f"vosk-{language}", progress), _everyday_words(language))
    return Verifier("vosk", vosk, vosk, referee)


def _everyday_words(language: str) -> set[str]:
    """What a table is likely to say: the shipped deck's words and hints, and every phrase of the host's."""
    cards = shipped_deck(language)
    phrases = languages.load(language).phrases.phrases.values()
    return {
        *(word for card in cards for word in (card.word, *card.synonyms, *card.hints, *card.misleading)),
        *(wording for wordings in phrases for wording in wordings if "{" not in wording),
    }
