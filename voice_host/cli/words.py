"""`voice-host words`: show a word list as the host reads it, check it for trouble, or print a sheet of it."""

import argparse
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TextIO

from voice_host import languages
from voice_host.cli.arguments import counting_number, write_page
from voice_host.decks import read_word_list, review, shipped_path, with_shipped_lists
from voice_host.decks.deck_file import as_json
from voice_host.decks.sheet import new_sheet, sheet_page
from voice_host.decks.shortcomings import shortcomings, words_needed
from voice_host.decks.word_list import LISTS, Remark, WordList, in_order
from voice_host.errors import UserError
from voice_host.files.text import file_error, printable
from voice_host.languages import Language
from voice_host.languages.lines import Lines, Message
from voice_host.referee.referee import Referee
from voice_host.settings import load_settings

_MOST_NOTES_BESIDE_A_LIST = 10
_MOST_LOOKED_UP, _MOST_NAMED = 2000, 200


def add_arguments(parser: argparse.ArgumentParser, labels: Lines) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)

    listing = actions.add_parser("list", help=labels("words.help.list"))
    listing.add_argument("--json", action="store_true", help=labels("words.help.json"))
    listing.set_defaults(words_action=_list)

    check = actions.add_parser("check", help=labels("words.help.check"))
    check.add_argument("--engine", choices=("auto", "vosk", "whisper"), help=labels("words.help.engine"))
    count = partial(counting_number, labels)
    check.add_argument("--rounds", type=count, default=4, metavar="N", help=labels("words.help.rounds"))
    check.set_defaults(words_action=_check)

    sheet = actions.add_parser("sheet", help=labels("words.help.sheet"))
    sheet.add_argument("--children", action="store_true", help=labels("words.help.children"))
    sheet.add_argument("--output", type=Path, metavar="FILE", help=labels("words.help.output"))
    sheet.set_defaults(words_action=_sheet)

    for action in (listing, check, sheet):
        action.add_argument("file", nargs="?", type=Path, metavar="FILE", help=labels("words.help.file"))
        action.add_argument("--lang", metavar="L", help=labels("words.help.lang"))


def run(args: argparse.Namespace, reader: Language) -> int:
    """The reader's language need not be the list's."""

    path = args.file
    if args.lang or not path:
        # Looked up even beside a file, so that an unknown language is refused.
        shipped = shipped_path(args.lang or load_settings().language)
        path = path or shipped
    args.words_action(read_word_list(path, args.lang), args, reader)
    return 0


def _list(words: WordList, args: argparse.Namespace, reader: Language) -> None:

    if args.json:
        # JSON in any encoding but UTF-8 would be misread by the next program, so there it is escaped.
        print(as_json(words.cards, ascii_only=(sys.stdout.encoding or "").lower() not in ("utf-8", "utf8")))
    else:
        names = {name: reader.labels(f"words.column.{name}") for name in (*LISTS, "easy")}
        lines = []
        for card in words.cards:
            lines.append(card.word + (f" ({names['easy']})" if card.easy else ""))
            lines += [
                f"    {names[name]}: {' | '.join(items)}" for name in LISTS if (items := getattr(card, name))
            ]
        _write(lines, sys.stdout)
    notes = [f"{words.path}: {note}" for note in _located(words.notes, reader)]
    if notes[_MOST_NOTES_BESIDE_A_LIST:]:
        notes[_MOST_NOTES_BESIDE_A_LIST:] = [reader.labels("words.more_notes")]
    _write(notes, sys.stderr)


def _check(words: WordList, args: argparse.Namespace, reader: Language) -> None:
    from voice_host.host.setup import clash

    language, entries = args.lang or words.language, words.entries
    phrases = languages.load(language).phrases
    referee = Referee(language)
    knows, about_recogniser = _vocabulary(language, args.engine)
    cards = with_shipped_lists(words.cards, language) if args.file else ()
    lacking = (
        shortcomings(cards, language, words_needed(args.rounds), _MOST_LOOKED_UP, _MOST_NAMED)
        if cards
        else ()
    )
    sections = {
        "words.heading.whole": [Remark(0, message) for message in lacking],
        "words.heading.reading": words.notes,
        "words.heading.duplicates": [*words.duplicates, *review.near_duplicates(entries)],
        "words.heading.contradictions": [*review.contradictions(entries), *review.fouls(entries, referee)],
        "words.heading.hearing": list(review.hard_to_hear(entries, language, knows)),
        "words.heading.clashes": list(review.clashes(entries, lambda word: clash(phrases, word))),
    }
    lines = []
    for heading, remarks in sections.items():
        if remarks:
            lines += [f"{reader.labels(heading)}:", *(f"  {text}" for text in _located(remarks, reader)), ""]
    found = _counted(sum(map(len, sections.values())), "remark")
    size = _counted(len(entries), "word")
    verdict = reader.labels("words.playable", path=words.path, words=size, language=language, remarks=found)
    lines += [reader.text(about_recogniser), verdict]
    _write(lines, sys.stdout)


def _sheet(words: WordList, args: argparse.Namespace, reader: Language) -> None:

    language = args.lang or words.language
    chosen = [
        card.word for card in with_shipped_lists(words.cards, language) if card.easy or not args.children
    ]
    if not chosen:
        raise file_error(words.path, Message("words.none_easy"))
    sheet = new_sheet(chosen)
    page = sheet_page(sheet, languages.load(language)).encode()
    if write_page(page, path := args.output or Path(f"word-sheet-{sheet.code}.html")):
        written = reader.labels("words.sheet_written", path=path, code=sheet.code, pages=len(sheet.pages))
        _write([written], sys.stdout)


def _vocabulary(language: str, engine: str | None) -> tuple[Callable[[str], bool] | None, Message]:
    """The recogniser's test for a word, and a line that says which was asked or why none was."""
    from voice_host.decks.vocabulary import TableVocabulary
    from voice_host.hearing.engines import EarChoice
    from voice_host.models import store

    settings = load_settings()
    if (engine or settings.engine) == "whisper":
        return None, Message("words.whisper_has_no_vocabulary")
    # Naming the folder keeps the ear from downloading a model.
    folder = settings.vosk_model or store.installed(f"vosk-{language}")
    if folder is None:
        return None, Message("words.vosk_skipped", why=Message("words.vosk_missing", language=language))
    try:
        ear = EarChoice(TableVocabulary(language), "vosk", folder).open()
    except UserError as error:
        return None, Message("words.vosk_skipped", why=error.message)
    return ear.knows, Message("words.vosk_asked", folder=folder)


def _counted(count: int, noun: str) -> Message:
    """A template can give a plural or a thousands separator, but not both."""
    return Message(f"words.count.{noun}.{'one' if count == 1 else 'many'}", count=count)


def _located(remarks: Iterable[Remark], reader: Language) -> list[str]:

    return [
        reader.labels("words.at_line", line=remark.line, what=remark.message)
        if remark.line
        else reader.text(remark.message)
        for remark in in_order(remarks, reader)
    ]


def _write(lines: Iterable[str], stream: TextIO) -> None:
    """Hangul must not crash a terminal that cannot show it."""
    encoding = stream.encoding or "utf-8"
    text = "".join(f"{printable(line)}\n" for line in lines)
    stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
