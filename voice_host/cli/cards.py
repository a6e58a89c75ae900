"""`voice-host cards`: a large-print deck for Dicht dran, to print and cut out."""

import argparse
import sys
from pathlib import Path

from voice_host import languages
from voice_host.cli import arguments
from voice_host.files.text import file_error, printable
from voice_host.games.dicht.printed_cards import cards_page
from voice_host.games.dicht.rules.cards import HOUSE_CHILLIES
from voice_host.games.dicht.settings import DichtSettings
from voice_host.languages import Language
from voice_host.languages.lines import Lines, Message
from voice_host.settings import load_settings


def add_arguments(parser: argparse.ArgumentParser, labels: Lines) -> None:
    arguments.add_language(parser, labels)
    arguments.add_config(parser, labels)
    usual = Path("dicht-dran-cards.html")
    about = labels("dicht.cards.help.output", usual=usual)
    parser.add_argument("--output", type=Path, default=usual, metavar="FILE", help=about)


def run(args: argparse.Namespace, language: Language) -> int:
    settings = load_settings(args.config)
    chillies = settings.section(DichtSettings).chillies
    own = chillies if isinstance(chillies, tuple) else None
    printed_in = languages.load(args.lang or settings.language)
    page = cards_page(own or HOUSE_CHILLIES, printed_in, house=own is None).encode()
    if args.output == Path("-"):
        sys.stdout.buffer.write(page)
        return 0
    try:
        # Running it twice is no mistake, but any other file is left alone.
        if not (
            args.output.is_file()
            and args.output.stat().st_size == len(page)
            and args.output.read_bytes() == page
        ):
            with args.output.open("xb") as file:
                file.write(page)
    except OSError as error:
        raise file_error(args.output, Message("dicht.cards.unwritable", cause=error.strerror)) from None
    print(printable(language.labels("dicht.cards.written", path=args.output)))
    return 0
