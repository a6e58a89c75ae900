"""The options that several commands share."""

import argparse
import sys
from functools import partial
from pathlib import Path

from voice_host.errors import UserError
from voice_host.files.text import file_error
from voice_host.files.writing import write_new
from voice_host.languages import CODES
from voice_host.languages.lines import Lines, Message
from voice_host.settings import Options, Settings, load_settings


def add_language(parser: argparse.ArgumentParser, labels: Lines) -> None:
    parser.add_argument("--lang", choices=CODES, help=labels("cli.help.lang"))


def add_config(parser: argparse.ArgumentParser, labels: Lines) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help=labels("cli.help.config"))


def add_settings(parser: argparse.ArgumentParser, labels: Lines) -> None:
    add_config(parser, labels)
    parser.add_argument("--engine", choices=("auto", "vosk", "whisper"), help=labels("cli.help.engine"))
    parser.add_argument("--vosk-model", type=Path, metavar="FOLDER", help=labels("cli.help.vosk_model"))


def add_input_and_output(parser: argparse.ArgumentParser, labels: Lines) -> None:
    add_settings(parser, labels)
    add = parser.add_argument
    add("--input", default="mic", metavar="mic|-|FILE", help=labels("cli.help.input"))
    add("--mute", action="store_true", help=labels("cli.help.mute"))
    add("--plain", action="store_true", help=labels("cli.help.plain"))
    add("--no-browser", action="store_true", help=labels("cli.help.no_browser"))
    add("--port", type=partial(_port, labels), metavar="N", help=labels("cli.help.port"))
    add("--transcript", type=Path, metavar="FILE", help=labels("cli.help.transcript"))


def counting_number(labels: Lines, text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 7 and int(text) > 0):
        raise argparse.ArgumentTypeError(labels("cli.not_a_count", text=repr(text[:20])))
    return int(text)


def _port(labels: Lines, text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 6 and int(text) < 65536):
        raise argparse.ArgumentTypeError(labels("cli.not_a_port", text=repr(text[:20])))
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
            raise UserError(Message("cli.transcript_overwrites", path=path))
    return Options(settings, source, args.mute, args.plain, args.transcript, getattr(args, "voices", None))


def write_page(page: bytes, output: Path) -> bool:
    """To the place that --output names. False if that was standard output."""
    if output == Path("-"):
        sys.stdout.buffer.write(page)
        return False
    try:
        # Writing the same page twice is no mistake, but any other file is left alone.
        if not (output.is_file() and output.stat().st_size == len(page) and output.read_bytes() == page):
            write_new(output, page)
    except OSError as error:
        raise file_error(output, Message("cli.output_unwritable", cause=error.strerror)) from None
    return True
