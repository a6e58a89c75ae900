"""`voice-host kitchen`: a party host with no screen."""

import argparse
from contextlib import ExitStack

from voice_host.cli import arguments, word_choices
from voice_host.cli.resume import open_party
from voice_host.errors import UserError
from voice_host.host.conductor import Conductor
from voice_host.host.host import Host
from voice_host.host.kitchen.kitchen import Kitchen, Surroundings, Unfinished
from voice_host.host.setup import Setup
from voice_host.host.stage import Stage
from voice_host.journal import shelf
from voice_host.journal.journal import Journal
from voice_host.running import party
from voice_host.running.pages import open_pages
from voice_host.settings import Settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_language(parser)
    word_choices.add_arguments(parser)
    arguments.add_input_and_output(parser)


def run(args: argparse.Namespace) -> int:
    args.no_browser = True
    options = arguments.options_from(args)
    settings = options.settings
    words = word_choices.own_words(args, settings.language)
    kitchens: list[Kitchen] = []
    with ExitStack() as stack:
        pages = stack.enter_context(open_pages(options))
        surroundings = Surroundings(
            settings,
            find_unfinished=lambda: _unfinished(settings),
            phones_can_join=lambda: bool(pages and pages.phone_address),
            attach=pages.attach if pages else lambda host, journal: None,
            wordlist=words,
            choices=word_choices.choices_from(args),
        )

        def lobby(stage: Stage) -> Conductor:
            kitchens.append(Kitchen(stage, surroundings))
            stack.callback(kitchens[0].close)
            return kitchens[0].lobby

        def take_over(host: Host) -> None:
            kitchens[0].take_over(host)

        party.run(settings.language, lobby, options, take_over)
    return 0


def _unfinished(settings: Settings) -> Unfinished | None:
    saved = shelf.resumable()
    if not saved or saved.language != settings.language:
        return None

    def take_up() -> tuple[Setup, Journal] | None:
        try:
            return open_party(saved.id, settings)
        except UserError:
            return None

    return Unfinished(saved.game.name, tuple(saved.standing.players), take_up)
