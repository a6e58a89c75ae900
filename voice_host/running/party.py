"""Hosting from whichever input was asked for."""

import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from voice_host import languages
from voice_host.audio.recording import read_recording
from voice_host.hearing.hearing import Hearing
from voice_host.hearing.listener import Listener
from voice_host.host.host import Host
from voice_host.host.setup import Setup
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.running.devices import Devices
from voice_host.running.ears import open_ear_here
from voice_host.running.live import run_live
from voice_host.running.options import Options
from voice_host.running.pages import Pages
from voice_host.running.replay import Replay
from voice_host.running.script import read_script
from voice_host.running.terminal import open_terminal
from voice_host.running.transcript import open_transcript


def host_party(setup: Setup, journal: Journal, options: Options, pages: Pages | None) -> None:
    """Begins the party if the journal is empty, and otherwise resumes it."""
    try:
        with closing(journal):
            resumed = bool(journal.entries)
            run(setup.language, options, lambda host: host.open_party(setup, journal), pages, resumed=resumed)
    finally:
        if journal.entries and journal.saving and not journal.notes.get("finished"):
            print(languages.load(setup.language).labels("saved"), file=sys.stderr)


def run(
    language_code: str,
    options: Options,
    begin: Callable[[Host], None],
    pages: Pages | None = None,
    *,
    resumed: bool = False,
    performance: Callable[[Replay], None] | None = None,
) -> None:
    """`begin` opens a party or the kitchen. A `performance` plays in place of the input."""
    language = languages.load(language_code, options.settings.host_name)
    hearing, play_file = Hearing(None), performance
    if performance:
        hearing = Hearing(open_ear_here(options.settings, language_code))
    elif isinstance(options.input, Path):
        # A file that cannot be played is refused before anything is written.
        hearing, play_file = _read(options.input, language_code, options)
    live = options.input == "mic" or (not play_file and sys.stdin.isatty())
    input_ended = threading.Event()
    with ExitStack() as stack:
        record = stack.enter_context(open_transcript(options.transcript, append=resumed))
        devices = Devices(stack, language, options)
        narrator = devices.narrator(live=live, real_time=not play_file)
        stage = Stage(
            language,
            narrator,
            devices.hearing or hearing,
            now=0 if play_file else time.monotonic(),
            live=live,
            counts_down=not play_file,
            record=record,
        )
        host = Host(stage, pages)
        stack.callback(host.close_party)
        for subject, notice in devices.notices.items():
            host.notice(subject, notice)
        listener = stack.enter_context(closing(Listener(devices.hearing, host))) if devices.hearing else None
        stack.enter_context(open_terminal(host, options, None if play_file else input_ended))
        begin(host)
        if play_file:
            play_file(Replay(host))
            return
        run_live(host, listener, input_ended)
        if not live:
            Replay(host).run_out()


def _read(path: Path, language: str, options: Options) -> tuple[Hearing, Callable[[Replay], None]]:
    if path.suffix.lower() == ".txt":
        return Hearing(None), partial(Replay.play_script, script=read_script(path))
    play = partial(Replay.play_recording, blocks=read_recording(path))
    return Hearing(open_ear_here(options.settings, language)), play
