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
from voice_host.languages import Language
from voice_host.languages.lines import Lines, Message
from voice_host.running.pages import open_pages
from voice_host.running.party import host_party


def add_arguments(parser: argparse.ArgumentParser, labels: Lines) -> None:
    add = parser.add_argument
    *others, last = (labels(f"game.{name}") for name in registry.names())
    add("game", choices=registry.names(), help=labels("either", others=", ".join(others), last=last))
    add("--players", metavar="A,B,C,D", help=labels("cli.help.players"))
    arguments.add_language(parser, labels)
    word_choices.add_arguments(parser, labels)
    add("--sheet", metavar="CODE", help=labels("cli.help.sheet"))
    add("--cards", choices=("dealt", "real"), help=labels("cli.help.cards"))
    arguments.add_input_and_output(parser, labels)


def run(args: argparse.Namespace, language: Language) -> int:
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
        raise UserError(Message("cli.no_sheet", code=quoted(code)))
    return sheet
