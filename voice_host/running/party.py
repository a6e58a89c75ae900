"""Hosting from whichever input was asked for."""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from voice_host import languages
from voice_host.audio.recording import read_recording
from voice_host.hearing.ear import Clip
from voice_host.hearing.hearing import Hearing
from voice_host.hearing.listener import Listener
from voice_host.host.host import Host
from voice_host.host.setup import Setup
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.running.devices import Devices
from voice_host.running.ears import open_ear_here
from voice_host.running.live import run_live
from voice_host.running.pages import Pages
from voice_host.running.replay import Replay, read_script
from voice_host.running.speakers import open_speakers, read_introductions
from voice_host.running.threads import telling_of_failed_threads
from voice_host.running.transcript import Transcript
from voice_host.screens.terminal.charset import Charset
from voice_host.screens.terminal.frame import Frame
from voice_host.screens.terminal.full_screen import full_screen
from voice_host.screens.terminal.line_by_line import line_by_line
from voice_host.settings import Options


def host_party(setup: Setup, journal: Journal, options: Options, pages: Pages | None) -> None:
    """Begins the party if the journal is empty, and otherwise resumes it."""
    hosts: list[Host] = []

    def begin(host: Host) -> None:
        hosts.append(host)
        host.open_party(setup, journal, for_more_games=options.settings)

    try:
        with closing(journal):
            resumed = bool(journal.entries)
            language = languages.load(setup.language)
            voices = read_introductions(options.voices, setup.players, language) if options.voices else None
            run(setup.language, options, begin, pages, resumed=resumed, voices=voices)
    finally:
        latest = next((host.evening.latest_journal for host in hosts), None) or journal
        if latest.entries and latest.saving and not latest.notes.get("finished"):
            print(languages.load(setup.language).labels("saved"), file=sys.stderr)


def run(
    language_code: str,
    options: Options,
    begin: Callable[[Host], None],
    pages: Pages | None = None,
    *,
    resumed: bool = False,
    voices: Mapping[str, Sequence[Clip]] | None = None,
    performance: Callable[[Replay], None] | None = None,
) -> None:
    """`begin` opens a party or the kitchen. A `performance` plays in place of the input."""
    language = languages.load(language_code, options.settings.host_name)
    hearing, play_file = Hearing(None), performance
    if performance:
        hearing = Hearing(open_ear_here(options.settings, language_code, at_once=True))
    elif isinstance(options.input, Path):
        # A file that cannot be played is refused before anything is written.
        hearing, play_file = _read(options.input, language_code, options)
    live = options.input == "mic" or (not play_file and sys.stdin.isatty())
    input_ended = threading.Event()
    with ExitStack() as stack:
        path = options.transcript
        transcript = stack.enter_context(Transcript(path, append=resumed)) if path else None

        def record(entry: Mapping[str, object]) -> None:
            if transcript:
                transcript.record(entry)
                host.display.notice("transcript", transcript.trouble if live else None)

        devices = Devices(stack, language, options)
        spoken = bool(devices.hearing or voices or (hearing.has_ear and not performance))
        speakers, trouble = open_speakers(language, voices, spoken and options.settings.learn_voices)
        narrator = devices.narrator(live=live, real_time=not play_file)
        stage = Stage(
            language,
            narrator,
            devices.hearing or hearing,
            now=0 if play_file else time.monotonic(),
            live=live,
            counts_down=not play_file,
            record=record,
            speakers=speakers,
        )
        host = Host(stage, pages)
        stack.callback(host.close_party)
        stack.enter_context(telling_of_failed_threads(host))
        for subject, notice in {**devices.notices, "voices": trouble}.items():
            host.display.notice(subject, notice)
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


@contextmanager
def open_terminal(host: Host, options: Options, input_ended: threading.Event | None) -> Iterator[None]:
    """`input_ended` is set when there will be no more typing. It is None when the input is a file."""
    if input_ended is None or options.plain or not _can_draw():
        with line_by_line(host, input_ended, plain=options.plain):
            yield
        return
    frame = Frame(host, Charset.of(sys.stdout))
    try:
        with host.display.showing(frame), full_screen(frame, input_ended):
            yield
    finally:
        # The window may have been closed.
        with suppress(OSError):
            for line in frame.result():
                print(line, flush=True)


def _can_draw() -> bool:
    at_a_terminal = all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return at_a_terminal and os.environ.get("TERM", "").lower() not in ("dumb", "unknown")
