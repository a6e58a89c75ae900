"""`voice-host parties`: list, show, export and delete saved parties."""

import argparse
from pathlib import Path

from voice_host import languages
from voice_host.errors import UserError
from voice_host.files.text import file_error, printable
from voice_host.journal import export, shelf, store
from voice_host.journal.claim import in_play
from voice_host.journal.journal import folder
from voice_host.journal.saved import Saved
from voice_host.journal.summary import Listing

_FORMATS = {".txt": export.as_text, ".csv": export.as_csv, ".json": export.as_json}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(action=_list)
    actions = parser.add_subparsers(metavar="ACTION")
    actions.add_parser("list", help="list them, the latest first (the default)")
    show = actions.add_parser("show", help="show a party's scores and rounds")
    write = actions.add_parser("export", help="write the same to a .txt, .csv or .json file")
    delete = actions.add_parser("delete", help="delete a party for good")
    for each, action in ((show, _show), (write, _export), (delete, _delete)):
        each.set_defaults(action=action)
        each.add_argument("party", metavar="ID", help="as listed, or just its last six characters")
    write.add_argument("file", metavar="FILE", type=Path, help="a file that does not exist yet")
    for each in (show, write):
        each.add_argument(
            "--secrets", action="store_true", help="add the roles, cards or hands still in play"
        )


def run(args: argparse.Namespace) -> int:
    args.action(args)
    return 0


def _list(args: argparse.Namespace) -> None:
    rows = [_row(path) for path in shelf.files()]
    columns = ("ID", "Played", "Game", "State", "Players")
    print(export.table(Listing("parties", columns, rows)) if rows else "No party has been saved.")
    print(printable(f"Parties are kept in {folder()}"))
    if any((folder() / store.SET_ASIDE).glob("*")):
        print(printable(f"Damaged files have been set aside in {folder() / store.SET_ASIDE}"))


def _row(path: Path) -> tuple[str, ...]:
    try:
        saved = shelf.look_at(path)
    except store.NewerFormat:
        return path.stem, "", "", "from a newer version", ""
    except (UserError, OSError):
        return path.stem, "", "", "cannot be opened", ""
    if not saved:
        return path.stem, "", "", "damaged", ""
    text = languages.load("en").text
    state = (
        text(saved.how_far) + (", damaged" if saved.damaged else "") + (", in play" if in_play(path) else "")
    )
    return (
        saved.id,
        f"{saved.when:%Y-%m-%d %H:%M}",
        text(saved.title),
        state,
        ", ".join(saved.standing.players),
    )


def _saved(party: str) -> Saved:
    path = shelf.find(party)
    if saved := shelf.look_at(path):
        return saved
    raise file_error(path, "it is damaged, and no move can be read. Restore it from a backup, or delete it.")


def _show(args: argparse.Namespace) -> None:
    saved = _saved(args.party)
    print(export.as_text(saved, args.secrets), end="")
    if not (saved.standing.over or args.secrets):
        print("\nWhat is still secret is left out. --secrets shows it, and spoils the round.")


def _export(args: argparse.Namespace) -> None:
    file: Path = args.file
    if file.suffix.lower() not in _FORMATS:
        raise file_error(file, f"its ending names no format. End it with one of {', '.join(_FORMATS)}.")
    data = _FORMATS[file.suffix.lower()](_saved(args.party), args.secrets).encode("utf-8", "replace")
    created = False
    try:
        with file.open("xb") as stream:
            created = True
            stream.write(data)
    except FileExistsError:
        raise file_error(file, "it exists already. Give another name, or delete it first.") from None
    except OSError as error:
        if created:
            file.unlink(missing_ok=True)
        raise file_error(file, f"it cannot be written ({error.strerror}). Choose another place.") from None
    print(printable(f"The party is written to {file}"))


def _delete(args: argparse.Namespace) -> None:
    path = shelf.find(args.party)
    shelf.delete(path)
    print(printable(f"The party {path.stem} is deleted."))
