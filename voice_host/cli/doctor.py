"""`voice-host doctor`: check everything that a party needs, and name the cure for what is amiss."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import ExitStack

from voice_host.cli import arguments
from voice_host.doctor import computer
from voice_host.doctor.findings import Finding, Grade, finding, guarded
from voice_host.doctor.room import DeviceChecks
from voice_host.doctor.speech import SpeechChecks
from voice_host.errors import UserError
from voice_host.files.text import printable
from voice_host.languages import CODES, Language
from voice_host.languages.lines import Lines, Message
from voice_host.settings import Settings, settings_file


def add_arguments(parser: argparse.ArgumentParser, labels: Lines) -> None:
    arguments.add_language(parser, labels)
    arguments.add_settings(parser, labels)


def run(args: argparse.Namespace, language: Language) -> int:
    faults = []
    with ExitStack() as stack:
        for found in _findings(args, stack):
            print(printable(language.text(found.line)), flush=True)
            if found.grade is Grade.FAULT:
                faults.append(language.text(found.subject))
    print("\n" + language.labels("doctor.not_ready" if faults else "doctor.ready", faults=", ".join(faults)))
    return 1 if faults else 0


def _findings(args: argparse.Namespace, stack: ExitStack) -> Iterator[Finding]:
    yield from guarded(Message("doctor.python"), computer.python())
    try:
        settings = arguments.settings_from(args)
        file = args.config or settings_file()
        yield finding(Grade.OK, "doctor.settings.read" if file else "doctor.settings.none", path=file)
    except (UserError, OSError) as error:
        given = {"language": args.lang, "engine": args.engine, "vosk_model": args.vosk_model}
        settings = Settings.model_validate(given)
        why = error.message if isinstance(error, UserError) else str(error)
        yield finding(Grade.FAULT, "doctor.settings.refused", why=why)
    yield computer.locale_in_use()
    devices, speech = DeviceChecks(settings, stack), SpeechChecks(settings, stack)
    checks = [
        ("doctor.terminal", computer.terminal(settings.language)),
        ("doctor.home", computer.home()),
        ("doctor.parties", computer.parties()),
        ("doctor.screen", computer.port(settings.screen)),
        ("doctor.portaudio", devices.portaudio()),
        ("doctor.microphone", devices.microphone()),
        ("doctor.loudspeaker", devices.loudspeaker()),
        *(("doctor.voice", speech.voice(language)) for language in CODES),
        ("doctor.models", speech.models()),
        ("doctor.recogniser", speech.recogniser()),
    ]
    for subject, check in checks:
        yield from guarded(Message(subject), check)
    if sys.stdin and sys.stdin.isatty():
        yield from guarded(Message("doctor.word"), devices.word(speech.ear, speech.sample))
    else:
        yield finding(Grade.NOTE, "doctor.word.skipped")
