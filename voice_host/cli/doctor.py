"""`voice-host doctor`: check everything that a party needs, and name the cure for what is amiss."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import ExitStack

from voice_host.cli import arguments
from voice_host.doctor import computer
from voice_host.doctor.findings import Finding, Grade, guarded
from voice_host.doctor.room import Room
from voice_host.doctor.speech import Speech
from voice_host.errors import UserError
from voice_host.files.text import printable
from voice_host.languages import CODES, Language
from voice_host.languages.lines import Lines
from voice_host.settings import Settings, settings_file


def add_arguments(parser: argparse.ArgumentParser, labels: Lines) -> None:
    arguments.add_language(parser, labels)
    arguments.add_settings(parser, labels)


def run(args: argparse.Namespace, language: Language) -> int:
    faults = []
    with ExitStack() as stack:
        for finding in _findings(args, stack):
            print(printable(f"{finding.grade:6}{finding.subject}: {finding.text}"), flush=True)
            if finding.grade is Grade.FAULT:
                faults.append(finding.subject)
    print(f"\nPut right before a party: {', '.join(faults)}." if faults else "\nAll is ready for a party.")
    return 1 if faults else 0


def _findings(args: argparse.Namespace, stack: ExitStack) -> Iterator[Finding]:
    yield from guarded("Python", computer.python())
    try:
        settings = arguments.settings_from(args)
        file = args.config or settings_file()
        yield Finding(
            Grade.OK, "Settings", f"Read from {file}." if file else "There is no file, so all are default."
        )
    except (UserError, OSError) as error:
        given = {"language": args.lang, "engine": args.engine, "vosk_model": args.vosk_model}
        settings = Settings.model_validate(given)
        yield Finding(Grade.FAULT, "Settings", f"{error} The defaults are checked instead.")
    yield computer.locale_in_use()
    room, speech = Room(settings, stack), Speech(settings, stack)
    checks = [
        ("Terminal", computer.terminal(settings.language)),
        ("Home folder", computer.home()),
        ("Saved parties", computer.parties()),
        ("Table screen", computer.port(settings.screen)),
        ("PortAudio", room.portaudio()),
        ("Microphone", room.microphone()),
        ("Loudspeaker", room.loudspeaker()),
        *(("Voice", speech.voice(language)) for language in CODES),
        ("Models", speech.models()),
        ("Recogniser", speech.recogniser()),
    ]
    for subject, check in checks:
        yield from guarded(subject, check)
    if sys.stdin and sys.stdin.isatty():
        yield from guarded("Your word", room.word(speech.ear, speech.sample))
    else:
        yield Finding(
            Grade.NOTE, "Your word", "Run this in a terminal to say a word and hear it played back."
        )
