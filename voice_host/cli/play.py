"""`voice-host play`: host a game."""

import argparse
import random
import re
import sys
from pathlib import Path

from voice_host.cards import Card
from voice_host.cli import arguments
from voice_host.decks import read_word_list, with_shipped_lists
from voice_host.errors import UserError
from voice_host.files.text import printable
from voice_host.host.dream.dealing import LARGEST_DECK
from voice_host.host.games import SEATS, new_setup
from voice_host.journal.journal import Journal
from voice_host.running.party import host_party


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", choices=SEATS, help="When I Dream or Dicht dran")
    add(
        "--players",
        metavar="A,B,C,D",
        help="clockwise, the first dreamer first; bot, bot2 are computer players",
    )
    arguments.add_language(parser)
    add("--seed", type=int, metavar="N", help="fix the deal, the roles and the host's wording")
    add(
        "--rounds", type=arguments.counting_number, metavar="N", help="stop after this many nights, or cycles"
    )
    add("--wordlist", type=Path, metavar="FILE", help="your own words")
    add("--in-order", action="store_true", help="deal the words from the top of the list, unshuffled")
    add("--cards", choices=("dealt", "real"), default="dealt", help="Dicht dran: who has the cards")
    arguments.add_input_and_output(parser)


def run(args: argparse.Namespace) -> int:
    options = arguments.options_from(args)
    choices = {"rounds": args.rounds, "in_order": args.in_order, "cards": args.cards}
    if args.seed is not None:
        choices |= {"seed": args.seed, "seeded": True}
    if args.wordlist:
        choices["wordlist"] = _own_words(args, options.settings.language)
    if args.players is None:
        raise UserError("Nobody is playing. Name the players with --players A,B,C,D.")
    setup = new_setup(options.settings, args.game, re.split("[,，、]", args.players), **choices)
    host_party(setup, Journal.create(), options)
    return 0


def _own_words(args: argparse.Namespace, language: str) -> tuple[Card, ...]:
    words = read_word_list(args.wordlist, language)
    for note in words.notes:
        print(printable(str(note)), file=sys.stderr)
    cards = words.cards
    if len(cards) > LARGEST_DECK and not args.in_order:
        cards = tuple(random.Random(args.seed).sample(cards, LARGEST_DECK))
    return with_shipped_lists(cards[:LARGEST_DECK], language)
