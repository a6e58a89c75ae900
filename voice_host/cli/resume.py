"""`voice-host resume`: take up an unfinished party."""

import argparse
import sys

from voice_host import languages
from voice_host.cli import arguments
from voice_host.files.text import printable
from voice_host.host.setup import take_up
from voice_host.running.options import Options
from voice_host.running.pages import open_pages
from voice_host.running.party import host_party


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "party", nargs="?", metavar="ID", help="as `voice-host parties` lists it (default: the latest)"
    )
    arguments.add_input_and_output(parser)


def run(args: argparse.Namespace) -> int:
    resume(args.party, arguments.options_from(args))
    return 0


def resume(party: str | None, options: Options) -> None:
    setup, journal = take_up(party, options.settings)
    if journal.warnings:
        warning = " ".join(map(languages.load(setup.language).text, journal.warnings))
        print(f"voice-host: {printable(warning)}", file=sys.stderr)
    with open_pages(options) as pages:
        host_party(setup, journal, options, pages)
