"""`voice-host demo`: a short night that plays itself."""

import argparse
from contextlib import closing
from pathlib import Path

from voice_host import languages
from voice_host.cli import arguments
from voice_host.errors import UserError
from voice_host.games.dream.demo import DemoPlayers, demo_setup
from voice_host.journal.journal import Journal
from voice_host.languages import Language
from voice_host.languages.lines import Lines, Message
from voice_host.running import party
from voice_host.settings import Options
from voice_host.speaking.voices import Voice


def add_arguments(parser: argparse.ArgumentParser, labels: Lines) -> None:
    arguments.add_language(parser, labels)
    arguments.add_settings(parser, labels)
    parser.add_argument("--mute", action="store_true", help=labels("demo.help.mute"))
    parser.add_argument("--no-browser", action="store_true", help=labels("demo.help.no_browser"))
    parser.add_argument("--transcript", type=Path, metavar="FILE", help=labels("cli.help.transcript"))


def run(args: argparse.Namespace, language: Language) -> int:
    settings = arguments.settings_from(args)
    spoken, setup = languages.load(settings.language, settings.host_name), demo_setup(settings)
    with closing(Voice.chosen(spoken.code, settings.voice.model_copy(update={"name": None}))) as voice:
        if not voice.render(spoken.phrases.phrases["demo.words"][0]).result():
            raise UserError(Message("demo.no_voice", trouble=voice.trouble or ""))
        print(spoken.labels("demo.intro"), flush=True)
        party.run(
            spoken.code,
            Options(settings, "-", mute=args.mute, transcript=args.transcript),
            lambda host: host.open_party(setup, Journal(None)),
            performance=lambda replay: replay.play_recording(DemoPlayers(replay.host, voice).sound()),
        )
    return 0
