"""The first start at a terminal: try the voice and the microphone, download, and offer the demo."""

import argparse
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, suppress

from pydantic import BaseModel

from voice_host import languages
from voice_host.doctor.findings import Finding, Grade, guarded
from voice_host.doctor.room import DeviceChecks
from voice_host.doctor.speech import SpeechChecks
from voice_host.errors import UserError
from voice_host.files.remembered import Remembered
from voice_host.hearing import voiceprints
from voice_host.hearing.whisper_models import BASE
from voice_host.host.draft import Draft
from voice_host.journal import shelf
from voice_host.languages.lines import Message
from voice_host.models import catalogue, store
from voice_host.models.progress import ProgressBar
from voice_host.running.ears import chosen_ear
from voice_host.screens.terminal.charset import Charset
from voice_host.screens.terminal.questions import ask_language, ask_yes_no
from voice_host.settings import Options, Settings


class _Welcomed(BaseModel):
    done: bool = False


def is_first_start(options: Options) -> bool:
    """A script is never asked, and neither is anyone who has played before."""
    attended = options.input == "mic" and sys.stdin is not None and sys.stdin.isatty()
    return attended and not Remembered("first-start", _Welcomed).read().done and not shelf.files()


def welcome(draft: Draft, options: Options, args: argparse.Namespace) -> None:
    """Whatever goes wrong, the table can go on and play by typing."""
    ask_language(draft, plain=options.plain)
    steps = _Steps(draft, options)
    steps.write(Message("first.welcome"))
    while not steps.check_sound() and ask_yes_no(Message("first.again"), draft, usual=False):
        pass
    while steps.hears and not steps.download() and ask_yes_no(Message("first.again"), draft, usual=False):
        pass
    Remembered("first-start", _Welcomed).update(done=True)
    steps.write(Message("first.doctor"))
    if steps.can_show_demo and ask_yes_no(Message("first.demo"), draft, usual=False):
        _show_demo(draft.spoken_language, args)


class _Steps:
    def __init__(self, draft: Draft, options: Options) -> None:
        # Whether there is a microphone to download the models for.
        self.hears = False
        self._settings = options.settings.model_copy(update={"language": draft.spoken_language})
        self._mute = options.mute
        self._charset = Charset.of(sys.stdout)
        self._language = languages.load(draft.spoken_language, self._settings.host_name)
        self._has_voice = self._download_failed = False

    @property
    def can_show_demo(self) -> bool:
        return self._has_voice and not self._download_failed

    def write(self, message: Message) -> None:
        print(self._charset.shown(self._charset.labels(self._language).text(message)), flush=True)

    def check_sound(self) -> bool:
        """Whether all was well."""
        well = True
        with ExitStack() as stack:
            for found in self._findings(stack):
                self.write(found.line)
                well = well and found.grade is not Grade.FAULT
        return well

    def download(self) -> bool:
        """Only what a first game needs. The rest arrives while it is played."""
        lacking = [name for name in _first_models(self._settings) if not store.installed(name)]
        if lacking:
            size = catalogue.megabytes(sum(catalogue.find(name).download_size for name in lacking))
            self.write(Message("first.download", size=size))
        self._download_failed = False
        try:
            with ProgressBar(self._language) as progress:
                for name in lacking:
                    store.fetch(name, progress)
        except UserError as error:
            self.write(error.message)
            self._download_failed = True
        return not self._download_failed

    def _findings(self, stack: ExitStack) -> Iterator[Finding]:
        devices, speech = DeviceChecks(self._settings, stack), SpeechChecks(self._settings, stack)
        greeting = self._language.lines("first.greeting")
        yield from guarded(Message("doctor.voice"), speech.voice(self._settings.language, greeting))
        self._has_voice = speech.sample is not None
        if not self._mute:
            yield from guarded(Message("doctor.loudspeaker"), devices.loudspeaker())
        yield from guarded(Message("doctor.microphone"), devices.microphone())
        self.hears = devices.has_microphone
        yield from guarded(Message("doctor.playback"), devices.greet(speech.sample))
        yield from guarded(Message("doctor.word"), devices.word(None, None))


def _first_models(settings: Settings) -> list[str]:
    wanted = chosen_ear(settings, settings.language).models
    return [*([BASE] if BASE in wanted else wanted), *([voiceprints.MODEL] if settings.learn_voices else [])]


def _show_demo(language: str, args: argparse.Namespace) -> None:
    """In a process of its own, so that the party does not keep its models in memory. Ctrl-C ends only it."""
    given = {"--config": args.config, "--engine": args.engine, "--vosk-model": args.vosk_model}
    options = [f"{name}={value}" for name, value in given.items() if value] + ["--mute"] * args.mute
    with suppress(KeyboardInterrupt):
        subprocess.call([sys.executable, "-P", "-m", "voice_host", "demo", "--lang", language, *options])
    print()
