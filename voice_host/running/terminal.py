"""Choosing how the terminal shows a party and takes typing."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from voice_host.host.host import Host
from voice_host.running.options import Options
from voice_host.screens.terminal.charset import Charset
from voice_host.screens.terminal.frame import Frame
from voice_host.screens.terminal.full_screen import full_screen
from voice_host.screens.terminal.line_by_line import line_by_line


@contextmanager
def open_terminal(host: Host, options: Options, input_ended: threading.Event | None) -> Iterator[None]:
    """`input_ended` is set when there will be no more typing. It is None when the input is a file."""
    if input_ended is None or options.plain or not _can_draw():
        with line_by_line(host, input_ended, plain=options.plain):
            yield
        return
    frame = Frame(host, Charset.of(sys.stdout))
    try:
        with host.showing(frame), full_screen(frame, input_ended):
            yield
    finally:
        # The window may have been closed.
        with suppress(OSError):
            for line in frame.result():
                print(line, flush=True)


def _can_draw() -> bool:
    at_a_terminal = all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return at_a_terminal and os.environ.get("TERM", "").lower() not in ("dumb", "unknown")
