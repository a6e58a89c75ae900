"""`voice-host models`: list, fetch, verify, import and remove speech models."""

import argparse
import sys
from pathlib import Path

from voice_host import languages, paths
from voice_host.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(models_action=_list)
    actions = parser.add_subparsers(metavar="ACTION")

    listing = actions.add_parser("list", help="show each model's state, size and licence (the default)")
    listing.set_defaults(models_action=_list)

    fetch = actions.add_parser("fetch", help="download models ahead of a party, and mend damaged ones")
    fetch.add_argument("names", nargs="*", metavar="NAME", help="with none, what a game needs")
    fetch.add_argument("--lang", metavar="L", help="the language they are for; picks one for NAME `vosk`")
    fetch.set_defaults(models_action=_fetch)

    verify = actions.add_parser("verify", help="check every byte of the installed models, offline")
    verify.add_argument("names", nargs="*", metavar="NAME", help="with none, all that are installed")
    verify.set_defaults(models_action=_verify)

    bring = actions.add_parser("import", help="install a model from a folder or a Vosk zip")
    bring.add_argument("name", metavar="NAME")
    bring.add_argument("path", metavar="PATH", type=Path)
    bring.set_defaults(models_action=_import)

    remove = actions.add_parser("remove", help="delete a model, and any part-download of it")
    remove.add_argument("name", metavar="NAME")
    remove.set_defaults(models_action=_remove)


def run(args: argparse.Namespace) -> int:
    args.models_action(args)
    return 0


def _list(args: argparse.Namespace) -> None:
    from voice_host.models import catalogue, store

    rows = [("Model", "State", "Download", "On disk", "Languages", "Use", "Licence")]
    for model in catalogue.models():
        sizes = (f"{size / catalogue.MEGABYTE:.0f} MB" for size in (model.download_size, model.size))
        download, on_disk = sizes
        name = model.name + ("*" if model.needed else "")
        state = store.status(model.name).state
        rows.append((name, state, download, on_disk, " ".join(model.languages), model.purpose, model.licence))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
    print("\n* A game needs these: `voice-host models fetch` gets them.")
    print(f"Models are kept in {_printable(paths.models())}")


def _fetch(args: argparse.Namespace) -> None:
    from voice_host.models import store
    from voice_host.models.progress import ProgressBar

    failures = {}
    for name in _wanted(args.names, args.lang):
        try:
            with ProgressBar(languages.load("en")) as progress:
                store.repair(name, progress)
            print(f"{name} is ready.", flush=True)
        except UserError as error:
            # One unreachable source should not cost the user the other models.
            failures[name] = error
    if failures:
        first, *others = failures
        raise UserError(str(failures[first]) + (f" Also not fetched: {', '.join(others)}." if others else ""))


def _wanted(names: list[str], language: str | None) -> list[str]:
    from voice_host.models import catalogue

    known = catalogue.models()
    languages = sorted({each for model in known for each in model.languages})
    if language is not None and language not in languages:
        raise UserError(
            f"No model is for the language {language[:20]!r}. Choose from: {', '.join(languages)}."
        )
    suited = [model for model in known if language is None or language in model.languages]
    if not names:
        return [model.name for model in suited if model.needed]
    wanted = []
    for name in names:
        if name == catalogue.Kind.VOSK:
            wanted += [model.name for model in suited if model.kind is catalogue.Kind.VOSK]
        elif catalogue.find(name) in suited:
            wanted.append(name)
        else:
            raise UserError(f"{name} is not for the language {language!r}. Leave out --lang, or that name.")
    return list(dict.fromkeys(wanted))


def _verify(args: argparse.Namespace) -> None:
    from voice_host.models import catalogue, store

    chosen = [catalogue.find(name) for name in args.names] or catalogue.models()
    checked, wanting = 0, []
    for model in chosen:
        found = store.verify(model.name)
        if found.state is store.State.INSTALLED:
            print(f"{model.name}: intact")
        elif found.fault or args.names:
            print(f"{model.name}: {found.state}" + (f" ({_printable(found.fault)})" if found.fault else ""))
            wanting.append(model.name)
        else:
            continue
        checked += 1
    if wanting:
        raise UserError(
            f"Not usable: {', '.join(wanting)}. Run `voice-host models fetch {' '.join(wanting)}`."
        )
    if not checked:
        print("No model is installed. `voice-host models fetch` gets what a game needs.")


def _import(args: argparse.Namespace) -> None:
    from voice_host.models import store
    from voice_host.models.progress import ProgressBar

    with ProgressBar(languages.load("en")) as progress:
        store.import_from(args.name, args.path, progress)
    print(f"{args.name} is ready.")


def _remove(args: argparse.Namespace) -> None:
    from voice_host.models import store
    from voice_host.models.progress import ProgressBar

    removed = store.remove(args.name, ProgressBar(languages.load("en")))
    print(f"{args.name} is removed." if removed else f"{args.name} was not there.")


def _printable(value: object) -> str:
    """A Hangul folder must not crash a terminal that is not UTF-8."""
    encoding = sys.stdout.encoding or "ascii"
    return str(value).encode(encoding, "backslashreplace").decode(encoding)
