"""The commands that host a party: `play`, `kitchen`, `resume`, and a bare `voice-host`, which asks."""

import argparse
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from voice_host import languages, registry
from voice_host.cards import Card
from voice_host.cli import arguments
from voice_host.decks import read_word_list, shipped_deck, with_shipped_lists
from voice_host.decks.sheet import find_sheet
from voice_host.decks.word_list import in_order
from voice_host.errors import UserError
from voice_host.files.text import in_file, printable, quoted
from voice_host.host.draft import Draft
from voice_host.host.setup import Setup, split_names, take_up
from voice_host.journal import shelf
from voice_host.journal.journal import Journal
from voice_host.languages.lines import Lines, Message
from voice_host.running import party
from voice_host.running.pages import open_pages
from voice_host.screens.terminal.questions import ask_setup, ask_yes_no
from voice_host.settings import Options, Settings


def add_arguments(parser: argparse.ArgumentParser, labels: Lines) -> None:
    add, command = parser.add_argument, parser.get_default("command")
    if command == "play":
        *others, last = (labels(f"game.{name}") for name in registry.names())
        add("game", choices=registry.names(), help=labels("either", others=", ".join(others), last=last))
        add("--players", metavar="A,B,C,D", help=labels("cli.help.players"))
    if command == "resume":
        add("party", nargs="?", metavar="ID", help=labels("cli.help.resume"))
    else:
        arguments.add_language(parser, labels)
    if command in ("play", "kitchen"):
        count = partial(arguments.counting_number, labels)
        add("--seed", type=int, metavar="N", help=labels("cli.help.seed"))
        add("--rounds", type=count, metavar="N", help=labels("cli.help.rounds"))
        add("--wordlist", type=Path, metavar="FILE", help=labels("cli.help.wordlist"))
        add("--in-order", action="store_true", help=labels("cli.help.in_order"))
    if command == "play":
        add("--sheet", metavar="CODE", help=labels("cli.help.sheet"))
        add("--voices", type=Path, metavar="FOLDER", help=labels("cli.help.voices"))
        add("--cards", choices=("dealt", "real"), help=labels("cli.help.cards"))
        for game in registry.games().values():
            game.questions.add_options(parser, labels)
    arguments.add_input_and_output(parser, labels)


def run(args: argparse.Namespace, language: languages.Language) -> int:
    args.no_browser |= args.command == "kitchen"
    options = arguments.options_from(args)
    if args.command == "play":
        _play(args, options)
    elif args.command == "kitchen":
        draft = _draft(args, options.settings)
        with open_pages(options) as pages:
            party.run(draft.spoken_language, options, lambda host: host.open_kitchen(draft), pages)
    elif args.command == "resume":
        _resume(args.party, options)
    elif unfinished := _offer_unfinished(args.lang, options):
        _resume(unfinished, options)
    else:
        from voice_host.cli.first_start import is_first_start, welcome

        draft = Draft(options.settings, args.lang)
        if is_first_start(options):
            welcome(draft, options, args)
        _ask_and_host(draft, options)
    return 0


def _play(args: argparse.Namespace, options: Options) -> None:
    draft = _draft(args, options.settings)
    draft.game = args.game
    if args.cards:
        draft.choices["cards"] = args.cards
    draft.questions.take_options(draft, args)
    if args.sheet:
        cards = draft.choices["wordlist"] or shipped_deck(draft.spoken_language)
        draft.choices["sheet"] = find_sheet(re.sub(r"[\s-]", "", args.sheet), cards)
        if not draft.choices["sheet"]:
            raise UserError(Message("cli.no_sheet", code=quoted(args.sheet)))
    if args.players is None:
        _ask_and_host(draft, options)
        return
    draft.players = tuple(split_names(args.players))
    setup = draft.finish()
    _remark_on(setup)
    with open_pages(options) as pages:
        party.host_party(setup, Journal.create(), options, pages)


def _offer_unfinished(language: str | None, options: Options) -> str | None:
    """Its ID, if there is one and the table wants it."""
    if not (isinstance(options.input, str) and (saved := shelf.resumable())):
        return None
    question = Message("offer_resume", game=saved.title, names=saved.standing.players)
    return saved.id if ask_yes_no(question, Draft(options.settings, language or saved.language)) else None


def _resume(party_id: str | None, options: Options) -> None:
    setup, journal = take_up(party_id, options.settings)
    if journal.warnings:
        warning = " ".join(map(languages.load(setup.language).text, journal.warnings))
        print(f"{languages.PROGRAM}: {printable(warning)}", file=sys.stderr)
    with _errors_in_language_of(setup), open_pages(options) as pages:
        party.host_party(setup, journal, options, pages)


def _ask_and_host(draft: Draft, options: Options) -> None:
    """The terminal and the table screen each fill in a copy, and the first to finish sets the party up."""
    with open_pages(options) as pages, _errors_in_language_of(draft):
        elsewhere = pages.ask_setup(draft.copy()) if pages else None
        if pages:
            labels = languages.load(draft.spoken_language).labels
            print(labels("table_screen", address=pages.address), file=sys.stderr)
        setup = ask_setup(draft, plain=options.plain, elsewhere=elsewhere)
        if elsewhere:
            elsewhere.cancel()
        draft.language = setup.language
        _remark_on(setup)
        party.host_party(setup, Journal.create(), options, pages)


def _draft(args: argparse.Namespace, settings: Settings) -> Draft:
    seed = {} if args.seed is None else {"seed": args.seed, "seeded": True}
    words = _own_words(args.wordlist, settings.language) if args.wordlist else ()
    choices = {"rounds": args.rounds, "in_order": args.in_order, "wordlist": words, **seed}
    return Draft(settings, settings.language, choices=choices)


def _own_words(path: Path, language: str) -> tuple[Card, ...]:
    words, reader = read_word_list(path, language), languages.load(language)
    for note in in_order(words.notes, reader)[:10]:
        print(printable(reader.text(in_file(words.path, note.message, note.line))), file=sys.stderr)
    return with_shipped_lists(words.cards, language)


def _remark_on(setup: Setup) -> None:
    for remark in setup.remarks():
        print(printable(languages.load(setup.language).text(remark)), flush=True)


@contextmanager
def _errors_in_language_of(chosen: Setup | Draft) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        error.language = chosen.language
        raise
