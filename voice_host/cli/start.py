"""Bare `voice-host`: offer an unfinished party, or ask what to play and who is playing."""

import argparse
import sys

from voice_host import languages
from voice_host.cli import arguments
from voice_host.cli.resume import errors_in_language_of, resume
from voice_host.host.draft import Draft
from voice_host.journal import shelf
from voice_host.journal.journal import Journal
from voice_host.languages import Language
from voice_host.languages.lines import Lines, Message
from voice_host.running.pages import open_pages
from voice_host.running.party import host_party
from voice_host.screens.terminal.questions import ask_setup, ask_yes_no
from voice_host.settings import Options


def add_arguments(parser: argparse.ArgumentParser, labels: Lines) -> None:
    arguments.add_language(parser, labels)
    arguments.add_input_and_output(parser, labels)


def run(args: argparse.Namespace, language: Language) -> int:
    options = arguments.options_from(args)
    if isinstance(options.input, str) and (saved := shelf.resumable()):
        question = Message("offer_resume", game=saved.title, names=saved.standing.players)
        if ask_yes_no(question, Draft(options.settings, args.lang or saved.language)):
            resume(saved.id, options)
            return 0
    ask_and_host(Draft(options.settings, args.lang), options)
    return 0


def ask_and_host(draft: Draft, options: Options) -> None:
    """The terminal and the table screen each fill in a copy, and the first to finish sets the party up."""
    with open_pages(options) as pages:
        elsewhere = pages.ask_setup(draft.copy()) if pages else None
        if pages:
            labels = languages.load(draft.spoken_language).labels
            print(labels("table_screen", address=pages.address), file=sys.stderr)
        with errors_in_language_of(draft):
            setup = ask_setup(draft, plain=options.plain, elsewhere=elsewhere)
        if elsewhere:
            elsewhere.cancel()
        with errors_in_language_of(setup):
            host_party(setup, Journal.create(), options, pages)
