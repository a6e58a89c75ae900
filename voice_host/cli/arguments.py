"""The options that several commands share."""

import argparse
from pathlib import Path

from voice_host.errors import UserError
from voice_host.languages import CODES
from voice_host.running.options import Options
from voice_host.settings import Settings, load_settings


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", choices=CODES, help="the language (default: the settings')")


def add_settings(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="the settings file to use")
    parser.add_argument("--engine", choices=("auto", "vosk", "whisper"), help="the speech recogniser")
    parser.add_argument("--vosk-model", type=Path, metavar="FOLDER", help="a Vosk model of your own")


def add_input_and_output(parser: argparse.ArgumentParser) -> None:
    add_settings(parser)
    add = parser.add_argument
    add(
        "--input",
        default="mic",
        metavar="mic|-|FILE",
        help="the microphone, typing, a recording or a .txt script",
    )
    add("--mute", action="store_true", help="show the host's lines without speaking them")
    add("--plain", action="store_true", help="write line by line, for screen readers and braille displays")
    add("--no-browser", action="store_true", help="do not open the table screen")
    add("--port", type=_port, metavar="N", help="the port of the table screen and the phones")
    add("--transcript", type=Path, metavar="FILE", help="write what happens as JSON lines")


def counting_number(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 7 and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{text[:20]!r} is not a whole number from 1 up")
    return int(text)


def _port(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 6 and int(text) < 65536):
        raise argparse.ArgumentTypeError(f"{text[:20]!r} is not a port from 0 to 65535")
    return int(text)


def settings_from(args: argparse.Namespace) -> Settings:
    """The settings file, with the options over it."""
    given = {"language": getattr(args, "lang", None), "engine": args.engine, "vosk_model": args.vosk_model}
    return load_settings(args.config).model_copy(update={key: value for key, value in given.items() if value})


def options_from(args: argparse.Namespace) -> Options:
    settings = settings_from(args)
    screen = {
        "port": settings.screen.port if args.port is None else args.port,
        "open_browser": settings.screen.open_browser and not args.no_browser,
    }
    settings = settings.model_copy(update={"screen": settings.screen.model_copy(update=screen)})
    source = args.input if args.input in ("mic", "-") else Path(args.input)
    for path in (source, args.config, getattr(args, "wordlist", None)):
        if args.transcript and isinstance(path, Path) and path.resolve() == args.transcript.resolve():
            raise UserError(f"The transcript would overwrite {path}. Give it another name.")
    return Options(settings, source, args.mute, args.plain, args.transcript)
