"""`voice-host play`: host a game."""

import argparse
import re

from voice_host import registry
from voice_host.cards import Card
from voice_host.cli import arguments, word_choices
from voice_host.cli.start import ask_and_host
from voice_host.decks import shipped_deck
from voice_host.decks.sheet import WordSheet, find_sheet
from voice_host.errors import UserError
from voice_host.files.text import quoted
from voice_host.host.setup import split_names
from voice_host.journal.journal import Journal
from voice_host.running.pages import open_pages
from voice_host.running.party import host_party


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", choices=registry.names(), help="When I Dream or Dicht dran")
    add("--players", metavar="A,B,C,D", help="clockwise, the first dreamer first; bot and bot2 are computers")
    arguments.add_language(parser)
    word_choices.add_arguments(parser)
    add("--sheet", metavar="CODE", help="call the words' numbers on this printed sheet")
    add(
        "--cards",
        choices=("dealt", "real"),
        help="real: the table holds Dicht dran's cards, or the role cards",
    )
    arguments.add_input_and_output(parser)


def run(args: argparse.Namespace) -> int:
    options = arguments.options_from(args)
    draft = word_choices.draft_from(args, options.settings)
    draft.game = args.game
    if args.cards:
        draft.choices["cards"] = args.cards
    if args.sheet:
        draft.choices["sheet"] = _sheet(
            args.sheet, draft.choices["wordlist"] or shipped_deck(draft.spoken_language)
        )
    if args.players is None:
        ask_and_host(draft, options)
        return 0
    draft.players = tuple(split_names(args.players))
    setup = draft.finish()
    with open_pages(options) as pages:
        host_party(setup, Journal.create(), options, pages)
    return 0


def _sheet(code: str, cards: tuple[Card, ...]) -> WordSheet:
    sheet = find_sheet(re.sub(r"[\s-]", "", code), cards)
    if not sheet:
        raise UserError(f"{quoted(code)} is no sheet of these words. Check the code, --lang and --wordlist.")
    return sheet
