"""Choosing how the terminal shows a party and takes typing."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from voice_host.files.text import printable
from voice_host.games import Crowd
from voice_host.host.conductor import Action
from voice_host.host.host import Host
from voice_host.running.options import Options


class _Captions:
    def __init__(self) -> None:
        self._printed = 0

    def show(self, host: Host) -> None:
        for caption in host.board(Crowd.TABLE).captions:
            if caption.number > self._printed:
                self._printed = caption.number
                print(printable(caption.text), flush=True)


@contextmanager
def open_terminal(host: Host, options: Options, input_ended: threading.Event | None) -> Iterator[None]:
    """`input_ended` is set when there will be no more typing. It is None when the input is a file."""
    host.screens.append(_Captions())

    def read(ended: threading.Event) -> None:
        for line in sys.stdin:
            host.submit(Action("say", text=line))
        ended.set()

    if input_ended:
        threading.Thread(target=read, args=(input_ended,), daemon=True).start()
    yield
