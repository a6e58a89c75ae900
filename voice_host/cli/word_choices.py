"""The options that fix a party's deal and its words, shared by `play` and `kitchen`."""

import argparse
import sys
from functools import partial
from pathlib import Path

from voice_host import languages
from voice_host.cards import Card
from voice_host.cli import arguments
from voice_host.decks import read_word_list, with_shipped_lists
from voice_host.decks.word_list import in_order
from voice_host.files.text import in_file, printable
from voice_host.host.draft import Draft
from voice_host.languages.lines import Lines
from voice_host.settings import Settings


def add_arguments(parser: argparse.ArgumentParser, labels: Lines) -> None:
    add = parser.add_argument
    add("--seed", type=int, metavar="N", help=labels("cli.help.seed"))
    count = partial(arguments.counting_number, labels)
    add("--rounds", type=count, metavar="N", help=labels("cli.help.rounds"))
    add("--wordlist", type=Path, metavar="FILE", help=labels("cli.help.wordlist"))
    add("--in-order", action="store_true", help=labels("cli.help.in_order"))


def draft_from(args: argparse.Namespace, settings: Settings) -> Draft:
    seed = {} if args.seed is None else {"seed": args.seed, "seeded": True}
    choices = {
        "rounds": args.rounds,
        "in_order": args.in_order,
        "wordlist": _own_words(args, settings.language),
    }
    return Draft(settings, settings.language, choices=choices | seed)


def _own_words(args: argparse.Namespace, language: str) -> tuple[Card, ...]:
    if not args.wordlist:
        return ()
    words = read_word_list(args.wordlist, language)
    reader = languages.load(language)
    for note in in_order(words.notes, reader)[:10]:
        print(printable(reader.text(in_file(words.path, note.message, note.line))), file=sys.stderr)
    return with_shipped_lists(words.cards, language)
