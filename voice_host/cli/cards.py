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
from voice_host.settings import load_settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_language(parser)
    parser.add_argument("--config", type=Path, metavar="FILE", help="the settings file to use")
    parser.add_argument(
        "--output",
        type=Path,
        default=Path("dicht-dran-cards.html"),
        metavar="FILE",
        help="where to write the page, or - for standard output (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    settings = load_settings(args.config)
    chillies = settings.section(DichtSettings).chillies
    own = chillies if isinstance(chillies, tuple) else None
    language = languages.load(args.lang or settings.language)
    page = cards_page(own or HOUSE_CHILLIES, language, house=own is None).encode()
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
        raise file_error(
            args.output, f"it cannot be written ({error.strerror}). Name another with --output."
        ) from None
    print(printable(f"{args.output}: 100 cards on 12 sheets. Open it in a browser and print it."))
    return 0
