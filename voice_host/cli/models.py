"""`voice-host models`: list, fetch, verify, import and remove speech models."""

import argparse
import sys
from pathlib import Path

from voice_host import paths
from voice_host.errors import UserError
from voice_host.files.text import in_columns
from voice_host.languages import Language
from voice_host.languages.lines import Lines, Message
from voice_host.models import catalogue, store
from voice_host.models.progress import ProgressBar

_COLUMNS = ("name", "state", "download", "on_disk", "languages", "purpose", "licence")


def add_arguments(parser: argparse.ArgumentParser, labels: Lines) -> None:
    parser.set_defaults(models_action=_list, lang=None)
    actions = parser.add_subparsers(metavar="ACTION")

    listing = actions.add_parser("list", help=labels("models.help.list"))
    listing.set_defaults(models_action=_list)

    fetch = actions.add_parser("fetch", help=labels("models.help.fetch"))
    fetch.add_argument("names", nargs="*", metavar="NAME", help=labels("models.help.fetch_names"))
    fetch.add_argument("--lang", metavar="L", help=labels("models.help.lang"))
    fetch.set_defaults(models_action=_fetch)

    verify = actions.add_parser("verify", help=labels("models.help.verify"))
    verify.add_argument("names", nargs="*", metavar="NAME", help=labels("models.help.verify_names"))
    verify.set_defaults(models_action=_verify)

    bring = actions.add_parser("import", help=labels("models.help.import"))
    bring.add_argument("name", metavar="NAME")
    bring.add_argument("path", metavar="PATH", type=Path)
    bring.set_defaults(models_action=_import)

    remove = actions.add_parser("remove", help=labels("models.help.remove"))
    remove.add_argument("name", metavar="NAME")
    remove.set_defaults(models_action=_remove)


def run(args: argparse.Namespace, language: Language) -> int:
    args.models_action(args, language)
    return 0


def _list(args: argparse.Namespace, language: Language) -> None:
    labels = language.labels
    rows = [[labels(f"models.column.{column}") for column in _COLUMNS]]
    for model in catalogue.models():
        sizes = map(catalogue.megabytes, (model.download_size, model.size))
        rows.append(
            [
                model.name + ("*" if model.needed else ""),
                labels(f"models.state.{store.status(model.name).state}"),
                *(labels("models.size", size=size) for size in sizes),
                " ".join(model.languages),
                language.text(model.purpose),
                language.text(model.licence),
            ]
        )
    print(in_columns(rows))
    print("\n" + labels("models.needed"))
    print(labels("models.kept_in", path=_printable(paths.models())))


def _fetch(args: argparse.Namespace, language: Language) -> None:
    failures = {}
    for name in _wanted(args.names, args.lang):
        try:
            with ProgressBar(language) as progress:
                store.repair(name, progress)
            print(language.labels("models.ready", name=name), flush=True)
        except UserError as error:
            # One unreachable source should not cost the user the other models.
            failures[name] = error.message
    if failures:
        first, *others = failures
        several = Message("models.also_not_fetched", first=failures[first], others=", ".join(others))
        raise UserError(several if others else failures[first])


def _wanted(names: list[str], code: str | None) -> list[str]:
    known = catalogue.models()
    suited = [model for model in known if code is None or code in model.languages]
    if code is not None and not suited:
        codes = ", ".join(sorted({each for model in known for each in model.languages}))
        raise UserError(Message("models.unknown_language", language=repr(code[:20]), known=codes))
    if not names:
        return [model.name for model in suited if model.needed]
    wanted = []
    for name in names:
        if name == catalogue.Kind.VOSK:
            wanted += [model.name for model in suited if model.kind is catalogue.Kind.VOSK]
        elif catalogue.find(name) in suited:
            wanted.append(name)
        else:
            raise UserError(Message("models.wrong_language", name=name, language=repr(code)))
    return list(dict.fromkeys(wanted))


def _verify(args: argparse.Namespace, language: Language) -> None:
    intact, wanting = False, []
    for model in [catalogue.find(name) for name in args.names] or catalogue.models():
        found = store.verify(model.name)
        if found.state is store.State.INSTALLED:
            print(f"{model.name}: {language.labels('models.intact')}")
            intact = True
        elif found.fault or args.names:
            print(f"{model.name}: {_printable(language.text(found.message))}")
            wanting.append(model.name)
    if wanting:
        raise UserError(Message("models.not_usable", names=", ".join(wanting), arguments=" ".join(wanting)))
    if not intact:
        print(language.labels("models.none_installed"))


def _import(args: argparse.Namespace, language: Language) -> None:
    with ProgressBar(language) as progress:
        store.import_from(args.name, args.path, progress)
    print(language.labels("models.ready", name=args.name))


def _remove(args: argparse.Namespace, language: Language) -> None:
    removed = store.remove(args.name, ProgressBar(language))
    print(language.labels("models.removed" if removed else "models.not_there", name=args.name))


def _printable(value: object) -> str:
    """A Hangul folder must not crash a terminal that is not UTF-8."""
    encoding = sys.stdout.encoding or "ascii"
    return str(value).encode(encoding, "backslashreplace").decode(encoding)
