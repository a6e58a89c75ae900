"""`voice-host cards`: a large-print deck for Dicht dran, to print and cut out."""

import argparse
from pathlib import Path

from voice_host import languages
from voice_host.cli import arguments
from voice_host.files.text import printable
from voice_host.games.dicht.printed_cards import cards_page
from voice_host.games.dicht.rules.cards import HOUSE_CHILLIES
from voice_host.games.dicht.settings import DichtSettings
from voice_host.languages import Language
from voice_host.languages.lines import Lines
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
    if arguments.write_page(page, args.output):
        print(printable(language.labels("dicht.cards.written", path=args.output)))
    return 0
