"""`voice-host play`: host a game."""

import argparse
import re

from voice_host.cards import Card
from voice_host.cli import arguments, word_choices
from voice_host.decks import shipped_deck
from voice_host.decks.sheet import Sheet
from voice_host.errors import UserError
from voice_host.files.text import quoted
from voice_host.games.dream.conductor.sheets import find_sheet
from voice_host.host.games import SEATS, new_setup
from voice_host.journal.journal import Journal
from voice_host.running.party import host_party


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", choices=SEATS, help="When I Dream or Dicht dran")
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
    language = options.settings.language
    words = word_choices.own_words(args, language)
    choices = {**word_choices.choices_from(args), "wordlist": words}
    if args.cards:
        choices["cards"] = args.cards
    if args.sheet:
        choices["sheet"] = _sheet(args.sheet, words or shipped_deck(language))
    if args.players is None:
        from voice_host.cli.start import ask_and_host

        ask_and_host(options, game=args.game, language=language, **choices)
        return 0
    setup = new_setup(options.settings, args.game, re.split("[,，、]", args.players), **choices)
    host_party(setup, Journal.create(), options)
    return 0


def _sheet(code: str, cards: tuple[Card, ...]) -> Sheet:
    sheet = find_sheet(re.sub(r"[\s-]", "", code), cards)
    if not sheet:
        raise UserError(f"{quoted(code)} is no sheet of these words. Check the code, --lang and --wordlist.")
    return sheet
