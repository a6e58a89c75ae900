"""Choosing, fetching and loading the recognisers."""

import os
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path

from voice_host import languages
from voice_host.decks import shipped_deck
from voice_host.errors import UserError
from voice_host.hearing import sizes
from voice_host.hearing.ear import Ear
from voice_host.hearing.verifier import Verifier
from voice_host.models import store
from voice_host.models.progress import Progress
from voice_host.referee import Referee

ENGINES = ("auto", "vosk", "whisper")

Report = Callable[[str], None]

# A second hearing by Whisper small takes about twelve times base's effort, so past this a foul is 3 s late.
_MOST_EFFORT = 0.25
# Whisper's own window is 30 s, and its cost falls with the window. Under these it mishears more.
_QUICK_WINDOW_SECONDS = 6
_CAREFUL_WINDOW_SECONDS = 8


def open_ear(
    language: str,
    engine: str,
    *,
    referee: Referee,
    vosk_folder: Path | None = None,
    report: Report = lambda line: None,
    progress: Progress | None = None,
    light: bool | None = None,
    live: bool = False,
) -> Ear:
    """An ear that is ready. `report` is told of any fallback.

    `light` takes the smaller Whispers. Left open, they are taken if a `live` table would wait for the others.
    """
    if engine not in ENGINES:
        raise UserError(f"There is no engine called {engine!r}. Use {', '.join(ENGINES)}.")
    referee.load()
    if engine == "vosk":
        return _vosk_ear(language, referee, vosk_folder, live, progress)
    try:
        return _whisper_ear(language, referee, light, live, report, progress)
    except UserError as no_whisper:
        if engine == "whisper":
            raise
        try:
            ear = _vosk_ear(language, referee, vosk_folder, live, progress)
        except UserError as no_vosk:
            raise no_whisper from no_vosk
        report(f"Listening with Vosk, which hears less well. {no_whisper}")
        return ear


def _whisper_folders(names: Sequence[str], report: Report, progress: Progress | None) -> list[Path]:
    """The models wanted or, if they cannot be had, the best one that is here."""
    try:
        return [store.fetch(name, progress) for name in names]
    except UserError as error:
        for name in ("whisper-base", "whisper-tiny", "whisper-small"):
            if folder := store.installed(name):
                report(f"Listening with {name} alone. {error}")
                return [folder]
        raise


def _whisper_ear(
    language: str, referee: Referee, light: bool | None, live: bool, report: Report, progress: Progress | None
) -> Ear:
    # Before fetching, which would load CTranslate2 without its OpenMP settings.
    from voice_host.hearing.whisper import Whisper

    cores = _cores()

    @lru_cache(maxsize=1)
    def quick(folder: Path) -> Whisper:
        return Whisper(folder, language, _QUICK_WINDOW_SECONDS, threads=min(cores, 2), at_once=1)

    if light is None and live:
        (base,) = _whisper_folders(sizes.FULL[:1], lambda _: None, progress)
        if light := all(quick(base).effort() > _MOST_EFFORT for _ in range(2)):
            report(languages.load(language).labels("light"))
    folders = _whisper_folders(sizes.light(language) if light else sizes.FULL, report, progress)
    first = quick(folders[0])
    # Half of the cores are left to the hints, and a suspect hint does not queue behind a guess.
    careful = Whisper(
        folders[-1], language, _CAREFUL_WINDOW_SECONDS, threads=min(max(cores // 2, 1), 4), at_once=2
    )
    if len(folders) == 1:
        return Verifier("whisper", first, careful, referee, closer=first, live=live)
    # Tiny is too rough for names and numbers, which can wait.
    return Verifier("whisper", first, careful, referee, unhurried=careful if light else None, live=live)


def _cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # Given more threads than OpenMP may start, CTranslate2 leaves their share of each sum undone.
    limit = os.environ.get("OMP_THREAD_LIMIT", "")
    return max(1, min(cores, int(limit))) if limit.isdigit() else cores


def _vosk_ear(
    language: str, referee: Referee, folder: Path | None, live: bool, progress: Progress | None
) -> Ear:
    from voice_host.hearing.vosk import Vosk

    vosk = Vosk(folder or store.fetch(f"vosk-{language}", progress), _everyday_words(language))
    return Verifier("vosk", vosk, vosk, referee, live=live)


def _everyday_words(language: str) -> set[str]:
    """What a table is likely to say: the shipped deck's words and hints, and every phrase of the host's."""
    cards = shipped_deck(language)
    phrases = languages.load(language).phrases.phrases.values()
    return {
        *(word for card in cards for word in (card.word, *card.synonyms, *card.hints, *card.misleading)),
        *(wording for wordings in phrases for wording in wordings if "{" not in wording),
    }
