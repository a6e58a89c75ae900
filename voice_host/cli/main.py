"""The `voice-host` command. Each subcommand is in a module here with `add_arguments` and `run`."""

import argparse
import errno
import importlib
import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn, TextIO

from voice_host import languages
from voice_host.errors import UserError, known_mistake
from voice_host.files.text import printable
from voice_host.languages import PROGRAM, Language
from voice_host.languages.lines import Message
from voice_host.processes.standard_input import move_standard_input
from voice_host.screens.terminal.charset import Charset
from voice_host.settings import language_in_settings

COMMANDS = ("play", "kitchen", "demo", "resume", "parties", "judge", "words", "cards", "doctor", "models")
_HOSTING = (None, "play", "kitchen", "resume")
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(Message("cli.misused", what=message, command=self.prog))


def main(arguments: Sequence[str] | None = None) -> int:
    # NumPy's own threads would spin on the cores that the recogniser needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Lines that are piped in are read by a thread, while libraries are still being loaded.
    if sys.platform == "win32" and sys.stdin is sys.__stdin__ and sys.stdin and not sys.stdin.isatty():
        sys.stdin = os.fdopen(move_standard_input(), encoding=sys.stdin.encoding)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # A terminal that cannot show Hangul gets question marks rather than a crash.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # A parent may have left SIGINT ignored, and then the full screen's Ctrl-C would do nothing.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    arguments, code = list(sys.argv[1:] if arguments is None else arguments), "en"
    try:
        code = _users_language(arguments)
        try:
            return _run(arguments, _legible(code, sys.stdout))
        finally:
            sys.stdout.flush()
    except UserError as error:
        return _complain(error.message, error.language or code)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        _drop_output()
        return 141
    except (ImportError, OSError) as error:
        if isinstance(error, OSError) and error.errno in _NO_ROOM:
            _drop_output()
            return _complain(Message("cli.no_room", cause=error.strerror), code)
        if mistake := known_mistake(error):
            return _complain(mistake, code)
        raise


def _complain(message: Message, code: str) -> int:
    with suppress(OSError):
        print(f"{PROGRAM}: {printable(_legible(code, sys.stderr).text(message))}", file=sys.stderr)
    return 2


def _drop_output() -> None:
    """Otherwise Python tries to write it once more as it exits, and complains."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _users_language(arguments: list[str]) -> str:
    """Found ahead of the other options, since their help and their errors are worded in it."""
    parser = _Parser(prog=PROGRAM, add_help=False)
    parser.add_argument("--lang", nargs="?")
    parser.add_argument("--config", nargs="?", type=Path)
    given, _ = parser.parse_known_args(arguments)
    return str(given.lang) if given.lang in languages.CODES else language_in_settings(given.config)


def _legible(code: str, stream: TextIO) -> Language:
    language = languages.load(code)
    return language if Charset.of(stream).writes(language) else languages.load("en")


def _run(arguments: list[str], language: Language) -> int:
    """Only the chosen subcommand is imported, which keeps the start quick."""
    name = arguments[0] if arguments and not arguments[0].startswith("-") else None
    if name is not None and name not in COMMANDS:
        raise UserError(Message("cli.no_command", name=repr(name), commands=", ".join(COMMANDS)))
    labels = language.labels
    does = {command: labels(f"cli.command.{command}") for command in COMMANDS}
    if name:
        parser = _Parser(prog=f"{PROGRAM} {name}", description=does[name].capitalize() + ".")
    else:
        parser = _Parser(
            prog=PROGRAM,
            usage=f"{labels('cli.usage.bare')}\n       {labels('cli.usage.command')}",
            description=labels("cli.about"),
            epilog=labels("cli.commands") + "".join(f"\n  {each:10}{does[each]}" for each in COMMANDS),
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        parser.add_argument("--version", action="version", version=f"voice-host {version('voice-host')}")
    parser.set_defaults(command=name)
    command = importlib.import_module(f"voice_host.cli.{'hosting' if name in _HOSTING else name}")
    command.add_arguments(parser, labels)
    return int(command.run(parser.parse_args(arguments[1:] if name else arguments), language))
