"""The `voice-host` command. Each subcommand is a module here with `add_arguments` and `run`."""

import argparse
import importlib
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import NoReturn

from voice_host.errors import UserError
from voice_host.files.text import printable

COMMANDS = {
    "play": "host a game",
    "kitchen": "wait for the host's name, then set up and play by voice alone",
    "demo": "watch a short night play itself",
    "resume": "take up an unfinished party",
    "parties": "list, show, export or delete saved parties",
    "judge": "say what the host would call a hint or a guess",
    "words": "list, check or print a word list",
    "cards": "print a large-print deck for Dicht dran",
    "doctor": "check the microphone, the voice and the models",
    "models": "list, fetch, verify, import or remove speech models",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}. See `{self.prog} --help`.")


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # A terminal that cannot show Hangul gets question marks rather than a crash.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # A parent may have left SIGINT ignored, and then the full screen's Ctrl-C would do nothing.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    try:
        status = _run(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except UserError as error:
        print(f"voice-host: {printable(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Otherwise Python complains once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status


def _run(arguments: list[str]) -> int:
    """Only the chosen subcommand is imported, which keeps the start quick."""
    name = arguments[0] if arguments and not arguments[0].startswith("-") else None
    if name is not None and name not in COMMANDS:
        raise UserError(f"There is no command {name!r}. Choose from: {', '.join(COMMANDS)}.")
    if name:
        parser = _Parser(prog=f"voice-host {name}", description=COMMANDS[name].capitalize() + ".")
    else:
        parser = _Parser(
            prog="voice-host",
            usage="voice-host [options]\n       voice-host COMMAND [options]",
            description="Hosts party games by voice. With no command, it asks what and who is playing.",
            epilog="commands:\n" + "\n".join(f"  {name:10}{does}" for name, does in COMMANDS.items()),
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        parser.add_argument("--version", action="version", version=f"voice-host {version('voice-host')}")
    command = importlib.import_module(f"voice_host.cli.{name or 'start'}")
    command.add_arguments(parser)
    return int(command.run(parser.parse_args(arguments[1:] if name else arguments)))
