"""`voice-host demo`: a short night that plays itself."""

import argparse
from pathlib import Path

from voice_host.cli import arguments
from voice_host.running.demo import play_demo
from voice_host.running.options import Options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_language(parser)
    arguments.add_settings(parser)
    parser.add_argument("--mute", action="store_true", help="play no sound, and so take no time over it")
    parser.add_argument("--no-browser", action="store_true", help="the demo never opens one")
    parser.add_argument("--transcript", type=Path, metavar="FILE", help="write what happens as JSON lines")


def run(args: argparse.Namespace) -> int:
    play_demo(Options(arguments.settings_from(args), "-", mute=args.mute, transcript=args.transcript))
    return 0
