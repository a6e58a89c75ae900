"""`voice-host resume`: take up an unfinished party."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from voice_host import languages
from voice_host.cli import arguments
from voice_host.errors import UserError
from voice_host.files.text import printable
from voice_host.host.draft import Draft
from voice_host.host.setup import Setup, take_up
from voice_host.languages import Language
from voice_host.languages.lines import Lines
from voice_host.running.pages import open_pages
from voice_host.running.party import host_party
from voice_host.settings import Options


def add_arguments(parser: argparse.ArgumentParser, labels: Lines) -> None:
    parser.add_argument("party", nargs="?", metavar="ID", help=labels("cli.help.resume"))
    arguments.add_input_and_output(parser, labels)


def run(args: argparse.Namespace, language: Language) -> int:
    resume(args.party, arguments.options_from(args))
    return 0


def resume(party: str | None, options: Options) -> None:
    setup, journal = take_up(party, options.settings)
    if journal.warnings:
        warning = " ".join(map(languages.load(setup.language).text, journal.warnings))
        print(f"voice-host: {printable(warning)}", file=sys.stderr)
    with errors_in_language_of(setup), open_pages(options) as pages:
        host_party(setup, journal, options, pages)


@contextmanager
def errors_in_language_of(party: Setup | Draft) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        error.language = party.language
        raise
