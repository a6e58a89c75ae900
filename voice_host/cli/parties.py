"""`voice-host parties`: list, show, export and delete saved parties."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from voice_host.errors import UserError
from voice_host.files.text import file_error, printable
from voice_host.files.writing import write_new
from voice_host.journal import export, shelf, store
from voice_host.journal.claim import in_play
from voice_host.journal.journal import folder
from voice_host.journal.saved import Cell, Listing, Saved
from voice_host.languages import Language
from voice_host.languages.lines import Lines, Message


def add_arguments(parser: argparse.ArgumentParser, labels: Lines) -> None:
    parser.set_defaults(action=_list)
    actions = parser.add_subparsers(metavar="ACTION")
    actions.add_parser("list", help=labels("parties.help.list"))
    show = actions.add_parser("show", help=labels("parties.help.show"))
    write = actions.add_parser("export", help=labels("parties.help.export"))
    delete = actions.add_parser("delete", help=labels("parties.help.delete"))
    for each, action in ((show, _show), (write, _export), (delete, _delete)):
        each.set_defaults(action=action)
        each.add_argument("party", metavar="ID", help=labels("parties.help.party"))
    write.add_argument("file", metavar="FILE", type=Path, help=labels("parties.help.file"))
    for each in (show, write):
        each.add_argument("--secrets", action="store_true", help=labels("parties.help.secrets"))


def run(args: argparse.Namespace, language: Language) -> int:
    args.action(args, language)
    return 0


def _list(args: argparse.Namespace, language: Language) -> None:
    labels, rows = language.labels, [_row(path) for path in shelf.files()]
    listing = Listing("parties", ("id", "played", "game", "state", "players"), rows)
    print(export.table(listing, language) if rows else labels("parties.none"))
    print(printable(labels("parties.kept_in", path=folder())))
    if any((folder() / store.SET_ASIDE).glob("*")):
        print(printable(labels("parties.set_aside", path=folder() / store.SET_ASIDE)))


def _row(path: Path) -> tuple[Cell, ...]:
    try:
        saved = shelf.look_at(path)
    except store.NewerFormat:
        return path.stem, "", "", Message("parties.newer"), ""
    except (UserError, OSError):
        return path.stem, "", "", Message("parties.unopened"), ""
    if not saved:
        return path.stem, "", "", Message("parties.damaged"), ""
    state = Message("parties.and_damaged", state=saved.how_far) if saved.damaged else saved.how_far
    state = Message("parties.and_in_play", state=state) if in_play(path) else state
    return saved.id, f"{saved.when:%Y-%m-%d %H:%M}", saved.title, state, ", ".join(saved.standing.players)


def _saved(party: str) -> Saved:
    path = shelf.find(party)
    if saved := shelf.look_at(path):
        return saved
    raise file_error(path, Message("parties.unreadable"))


def _show(args: argparse.Namespace, language: Language) -> None:
    saved = _saved(args.party)
    print(export.as_text(saved, args.secrets, language), end="")
    if not (saved.standing.over or args.secrets):
        print("\n" + language.labels("parties.secrets_left_out"))


def _export(args: argparse.Namespace, language: Language) -> None:
    file: Path = args.file
    formats: dict[str, Callable[[Saved, bool], str]] = {
        ".txt": partial(export.as_text, language=language),
        ".csv": export.as_csv,
        ".json": export.as_json,
    }
    if file.suffix.lower() not in formats:
        raise file_error(file, Message("parties.no_format", endings=", ".join(formats)))
    data = formats[file.suffix.lower()](_saved(args.party), args.secrets).encode("utf-8", "replace")
    try:
        write_new(file, data)
    except FileExistsError:
        raise file_error(file, Message("parties.file_exists")) from None
    except OSError as error:
        raise file_error(file, Message("cli.unwritable", cause=error.strerror)) from None
    print(printable(language.labels("parties.written", path=file)))


def _delete(args: argparse.Namespace, language: Language) -> None:
    path = shelf.find(args.party)
    shelf.delete(path)
    print(printable(language.labels("parties.deleted", party=path.stem)))
