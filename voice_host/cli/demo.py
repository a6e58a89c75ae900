"""`voice-host demo`: a short night that plays itself."""

import argparse
from contextlib import closing
from pathlib import Path

from voice_host import languages
from voice_host.cli import arguments
from voice_host.errors import UserError
from voice_host.games.dream.demo import DemoPlayers, demo_setup
from voice_host.journal.journal import Journal
from voice_host.languages.lines import Message
from voice_host.running import party
from voice_host.running.options import Options
from voice_host.speaking.voices import Voice


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_language(parser)
    arguments.add_settings(parser)
    parser.add_argument("--mute", action="store_true", help="play no sound, and so take no time over it")
    parser.add_argument("--no-browser", action="store_true", help="the demo never opens one")
    parser.add_argument("--transcript", type=Path, metavar="FILE", help="write what happens as JSON lines")


def run(args: argparse.Namespace) -> int:
    settings = arguments.settings_from(args)
    language, setup = languages.load(settings.language, settings.host_name), demo_setup(settings)
    with closing(Voice(language.code, engine=settings.voice.engine)) as voice:
        if not voice.render(language.phrases.phrases["demo.words"][0]).result():
            raise UserError(Message("demo.no_voice", trouble=voice.trouble or ""))
        print(language.labels("demo.intro"), flush=True)
        party.run(
            language.code,
            Options(settings, "-", mute=args.mute, transcript=args.transcript),
            lambda host: host.open_party(setup, Journal(None)),
            performance=lambda replay: replay.play_recording(DemoPlayers(replay.host, voice).sound()),
        )
    return 0
