"""Hosting one party, from whichever input was asked for."""

import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from voice_host import languages
from voice_host.audio.devices import AudioError
from voice_host.audio.loudspeaker import Loudspeaker
from voice_host.audio.microphone import Microphone
from voice_host.audio.recording import read_recording
from voice_host.hearing.ear import Ear
from voice_host.host.conductor import Conductor
from voice_host.host.games import conduct
from voice_host.host.hearing import BackgroundHearing, Hearing
from voice_host.host.host import Host
from voice_host.host.narrator import Narrator
from voice_host.host.setup import Setup
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.models.progress import ProgressBar
from voice_host.running.ears import open_chosen_ear
from voice_host.running.listener import Listener
from voice_host.running.live import run_live
from voice_host.running.options import Options
from voice_host.running.replay import Replay
from voice_host.running.script import read_script
from voice_host.running.terminal import open_terminal
from voice_host.running.transcript import open_transcript
from voice_host.speaking.voices import Voice


def host_party(
    setup: Setup, journal: Journal, options: Options, attach: Callable[[Host], None] = lambda _: None
) -> None:
    """Begins the party if the journal is empty, and otherwise resumes it. `attach` adds further screens."""
    resumed = bool(journal.entries)
    with closing(journal):
        host = run(
            setup.language, lambda stage: conduct(stage, setup, journal), options, attach, resumed=resumed
        )
    if not host.conductor.finished and journal.saving:
        print(host.stage.language.labels("saved"), file=sys.stderr)


def run(
    language: str,
    conductor: Callable[[Stage], Conductor],
    options: Options,
    attach: Callable[[Host], None] = lambda _: None,
    *,
    resumed: bool = False,
) -> Host:
    with ExitStack() as stack:
        kit = _Kit(stack, language, options)
        record = partial(open_transcript, options.transcript, append=resumed)
        if isinstance(options.input, Path):
            # A file that cannot be played is refused before anything is written.
            play = kit.read(options.input)
            stage = Stage(
                kit.language, kit.narrator(live=False), kit.hearing, record=stack.enter_context(record())
            )
            input_ended = None
        else:
            play, input_ended = kit.play_live, kit.input_ended
            live = options.input == "mic" or sys.stdin.isatty()
            narrator = kit.narrator(live=live)
            kit.listen()
            stage = Stage(
                kit.language,
                narrator,
                kit.hearing,
                now=time.monotonic(),
                live=live,
                record=stack.enter_context(record()),
            )
            stage.counts_down = True
        host = kit.host = Host(stage, conductor(stage))
        stack.callback(lambda: host.conductor.checkpoint())
        for subject, text in kit.notices.items():
            host.notice(subject, text)
        attach(host)
        stack.enter_context(open_terminal(host, options, input_ended))
        host.open(resumed)
        play(host)
        return host


class _Kit:
    """The devices and the recogniser. One that is missing becomes a notice, and the party goes on."""

    def __init__(self, stack: ExitStack, language: str, options: Options) -> None:
        self.language = languages.load(language, options.settings.host_name)
        self.notices: dict[str, str] = {}
        self.input_ended = threading.Event()
        self.host: Host | None = None
        self.hearing = Hearing(self._open_ear_now)
        self._stack = stack
        self._options = options
        self._settings = options.settings
        self._microphone: Microphone | None = None

    def narrator(self, live: bool) -> Narrator:
        if self._options.mute:
            return Narrator()
        settings = self._settings.voice
        voice = self._stack.enter_context(
            closing(Voice(self.language.code, engine=settings.engine, name=settings.name))
        )
        try:
            loudspeaker = self._stack.enter_context(closing(Loudspeaker(self._settings.loudspeaker)))
        except AudioError as error:
            self.notices["loudspeaker"] = self.language.labels("shown_instead", trouble=str(error))
            # A file's clock can still allow for the lines. A live table should not wait in silence.
            return Narrator() if live else Narrator(voice, None, settings)
        return Narrator(voice, loudspeaker, settings, live=live)

    def read(self, path: Path) -> Callable[[Host], None]:
        if path.suffix.lower() == ".txt":
            script = read_script(path)
            return lambda host: Replay(host).play_script(script)
        blocks, ear = read_recording(path), self._open_ear_now()
        self.hearing = Hearing(lambda: ear)
        return lambda host: Replay(host).play_recording(blocks)

    def listen(self) -> None:
        if self._options.input != "mic":
            return
        try:
            self._microphone = self._stack.enter_context(closing(Microphone(self._settings.microphone)))
        except AudioError as error:
            self.notices["no microphone"] = self.language.labels("typed_instead", trouble=str(error))
        else:
            self.notices["models"] = self.language.labels("loading")
            self.hearing = BackgroundHearing(self._open_ear_meanwhile)

    def play_live(self, host: Host) -> None:
        listener = None
        if self._microphone and isinstance(self.hearing, BackgroundHearing):
            listener = self._stack.enter_context(closing(Listener(self._microphone, host)))
            self.hearing.load()
        run_live(host, listener, self.input_ended)
        if not host.stage.live:
            Replay(host).run_out()

    def _open_ear_now(self) -> Ear:
        with ProgressBar() as progress:
            return open_chosen_ear(
                self._settings, self.language.code, partial(print, file=sys.stderr), progress
            )

    def _open_ear_meanwhile(self) -> Ear:
        host, labels = self.host, self.language.labels
        assert host

        def report(text: str) -> None:
            host.post(partial(host.notice, "engine", text))

        def progress(what: str, done: int, total: int) -> None:
            text = labels("fetching", what=what, percent=10 * (10 * done // total)) if total else what
            host.post(partial(host.notice, "models", text))

        return open_chosen_ear(self._settings, self.language.code, report, progress)
