"""Bare `voice-host`: offer an unfinished party, or ask what to play and who is playing."""

import argparse
import sys
from typing import Any

from voice_host import languages
from voice_host.cli import arguments
from voice_host.cli.resume import open_party
from voice_host.journal import shelf
from voice_host.journal.journal import Journal
from voice_host.running.options import Options
from voice_host.running.pages import open_pages
from voice_host.running.party import host_party, host_party_on
from voice_host.screens.terminal.questions import ask_setup, ask_yes_no


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_language(parser)
    arguments.add_input_and_output(parser)


def run(args: argparse.Namespace) -> int:
    options = arguments.options_from(args)
    if isinstance(options.input, str) and (saved := shelf.resumable()):
        language = args.lang or saved.language or options.settings.language
        labels = languages.load(language).labels
        game = labels(f"game.{saved.game.name}")
        if ask_yes_no(labels("offer_resume", game=game, names=saved.standing.players), language):
            host_party(*open_party(saved.id, options.settings), options)
            return 0
    ask_and_host(options, language=args.lang)
    return 0


def ask_and_host(options: Options, **given: Any) -> None:
    """The terminal and the table screen both ask, and the first to answer sets the party up."""
    with open_pages(options) as pages:
        elsewhere = pages.ask_setup() if pages else None
        if pages:
            labels = languages.load(options.settings.language).labels
            print(labels("table_screen", address=pages.address), file=sys.stderr)
        setup = ask_setup(options.settings, plain=options.plain, elsewhere=elsewhere, **given)
        if elsewhere:
            elsewhere.cancel()
        host_party_on(pages, setup, Journal.create(), options)
