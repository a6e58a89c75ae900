"""`voice-host words`: show a word list as the host reads it, check it for trouble, or print a sheet of it."""

import argparse
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from voice_host.errors import UserError

if TYPE_CHECKING:
    from voice_host.decks.word_list import Remark, WordList
    from voice_host.referee import Referee

_MOST_NOTES_BESIDE_A_LIST = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)

    listing = actions.add_parser("list", help="show a word list as the host reads it")
    listing.add_argument("--json", action="store_true", help="print one JSON array of cards")
    listing.set_defaults(words_action=_list)

    check = actions.add_parser(
        "check", help="report duplicates, contradictions and words that cannot be heard"
    )
    check.add_argument("--engine", choices=("auto", "vosk", "whisper"), help="the recogniser to ask")
    check.set_defaults(words_action=_check)

    sheet = actions.add_parser(
        "sheet", help="make large-print pages of numbered words, to play with no screen"
    )
    sheet.add_argument("--children", action="store_true", help="only the easy words")
    sheet.add_argument(
        "--output", type=Path, metavar="FILE", help="default: word-sheet-CODE.html; - prints it"
    )
    sheet.set_defaults(words_action=_sheet)

    for action in (listing, check, sheet):
        action.add_argument(
            "file",
            nargs="?",
            type=Path,
            metavar="FILE",
            help="text, CSV, TSV, xlsx or YAML (default: the shipped deck)",
        )
        action.add_argument("--lang", metavar="L", help="en or ko (default: that of the file's words)")


def run(args: argparse.Namespace) -> int:
    from voice_host.decks import read_word_list, shipped_path

    path = args.file
    if args.lang or not path:
        # Looked up even beside a file, so that an unknown language is refused.
        shipped = shipped_path(args.lang or _usual_language())
        path = path or shipped
    args.words_action(read_word_list(path, args.lang), args)
    return 0


def _usual_language() -> str:
    from voice_host.settings import load_settings

    return load_settings().language


def _list(words: "WordList", args: argparse.Namespace) -> None:
    from voice_host.decks.deck_file import as_json
    from voice_host.decks.word_list import LISTS

    if args.json:
        # JSON in any encoding but UTF-8 would be misread by the next program, so there it is escaped.
        print(as_json(words.cards, ascii_only=(sys.stdout.encoding or "").lower() not in ("utf-8", "utf8")))
    else:
        lines = []
        for card in words.cards:
            lines.append(card.word + (" (easy)" if card.easy else ""))
            lines += [f"    {name}: {' | '.join(items)}" for name in LISTS if (items := getattr(card, name))]
        _write(lines, sys.stdout)
    notes = [f"{words.path}: {_located(note)}" for note in sorted(words.notes)]
    if notes[_MOST_NOTES_BESIDE_A_LIST:]:
        notes[_MOST_NOTES_BESIDE_A_LIST:] = ["`voice-host words check` shows the remaining notes."]
    _write(notes, sys.stderr)


def _check(words: "WordList", args: argparse.Namespace) -> None:
    from voice_host import languages
    from voice_host.decks import review
    from voice_host.host.setup import clash
    from voice_host.referee import Referee

    language, entries = args.lang or words.language, words.entries
    phrases = languages.load(language).phrases
    referee = Referee(language)
    knows, about_recogniser = _vocabulary(language, args.engine, referee)
    sections = {
        "How the file was read": words.notes,
        "Duplicates": [*words.duplicates, *review.near_duplicates(entries)],
        "Contradictions": [*review.contradictions(entries), *review.fouls(entries, referee)],
        "Hard to hear": list(review.hard_to_hear(entries, language, knows)),
        "Clashes with a command": list(review.clashes(entries, lambda word: clash(phrases, word))),
    }
    lines = []
    for heading, remarks in sections.items():
        if remarks:
            lines += [f"{heading}:", *(f"  {_located(remark)}" for remark in sorted(remarks)), ""]
    found = _counted(sum(map(len, sections.values())), "remark")
    lines += [
        about_recogniser,
        f"{words.path}: {_counted(len(entries), 'word')} ({language}), {found}. It can be played.",
    ]
    _write(lines, sys.stdout)


def _sheet(words: "WordList", args: argparse.Namespace) -> None:
    from voice_host import languages
    from voice_host.decks import with_shipped_lists
    from voice_host.decks.printed_sheet import sheet_page
    from voice_host.decks.sheet import new_sheet
    from voice_host.files.text import file_error

    language = args.lang or words.language
    chosen = [
        card.word for card in with_shipped_lists(words.cards, language) if card.easy or not args.children
    ]
    if not chosen:
        raise file_error(words.path, "no word is marked easy. Leave out --children.")
    sheet = new_sheet(chosen)
    page = sheet_page(sheet, languages.load(language)).encode()
    if args.output == Path("-"):
        sys.stdout.buffer.write(page)
        return
    path = args.output or Path(f"word-sheet-{sheet.code}.html")
    try:
        with path.open("xb") as file:
            file.write(page)
    except OSError as error:
        raise file_error(
            path, f"it cannot be written ({error.strerror}). Name another with --output."
        ) from None
    nights = _counted(len(sheet.pages), "night")
    _write([f"{path}: sheet {sheet.code}, for {nights}. Open it in a browser and print it."], sys.stdout)


def _vocabulary(
    language: str, engine: str | None, referee: "Referee"
) -> tuple[Callable[[str], bool] | None, str]:
    """The recogniser's test for a word, and a line that says which was asked or why none was."""
    from voice_host.hearing.engines import open_ear
    from voice_host.models import store
    from voice_host.settings import load_settings

    settings = load_settings()
    if (engine or settings.engine) == "whisper":
        return None, "Whisper has no fixed vocabulary, so no word was looked up."
    skipped = "No word was looked up in Vosk's vocabulary:"
    # Naming the folder keeps `open_ear` from downloading a model.
    folder = settings.vosk_model or store.installed(f"vosk-{language}")
    if folder is None:
        return None, f"{skipped} its model is not installed. Run `voice-host models fetch vosk-{language}`."
    try:
        ear = open_ear(language, "vosk", referee=referee, vosk_folder=folder)
    except UserError as error:
        return None, f"{skipped} {error}"
    return ear.knows, f"Words were looked up in the Vosk model at {folder}."


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _located(remark: "Remark") -> str:
    return f"line {remark.line}: {remark.text}" if remark.line else remark.text


def _write(lines: Iterable[str], stream: TextIO) -> None:
    """Hangul must not crash a terminal that cannot show it."""
    from voice_host.files.text import printable

    encoding = stream.encoding or "utf-8"
    text = "".join(f"{printable(line)}\n" for line in lines)
    stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
