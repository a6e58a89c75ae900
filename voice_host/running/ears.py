"""Opening the recogniser that the settings ask for."""

import sys
from dataclasses import replace

from voice_host import languages
from voice_host.errors import UserError, cause_of, known_mistake
from voice_host.hearing.ear import Ear
from voice_host.hearing.engines import EarChoice
from voice_host.languages.lines import Message
from voice_host.models.progress import ProgressBar
from voice_host.settings import Settings


def chosen_ear(settings: Settings, language: str, live: bool = False) -> EarChoice:
    # Only now, since a typed party may have no use for the referee.
    from voice_host.decks.vocabulary import TableVocabulary

    return EarChoice(TableVocabulary(language), settings.engine, settings.vosk_model, settings.light, live)


def open_ear_here(settings: Settings, language: str, at_once: bool = False) -> Ear:
    """For recordings: in this process, reporting on standard error. Any failure is a `UserError`.

    Wanted `at_once`, it makes do with the quick model rather than wait for the other's download.
    """
    choice = replace(chosen_ear(settings, language, live=at_once), fetches_later=False)
    words = languages.load(language)
    try:
        with ProgressBar(words) as progress:
            return choice.open(lambda report: print(words.text(report), file=sys.stderr), progress)
    except UserError:
        raise
    except Exception as error:
        unexplained = Message("hearing.not_started", cause=cause_of(error), cure=choice.cure)
        raise UserError(known_mistake(error) or unexplained) from error
