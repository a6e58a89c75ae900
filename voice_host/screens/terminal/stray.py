"""Holding back what libraries print while the table has the screen."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import TextIO

from voice_host.files.text import printable

_KEPT_BYTES = 8000


@contextmanager
def holding_stray_output() -> Iterator[TextIO]:
    """Gives the real screen. The end of what was held is printed afterwards, as it may explain a fault."""
    screen = sys.stdout
    screen.flush()
    sys.stderr.flush()
    with ExitStack() as files:
        try:
            held = files.enter_context(tempfile.TemporaryFile("a+b", buffering=0))
        except OSError:
            held = files.enter_context(open(os.devnull, "r+b", buffering=0))  # noqa: PTH123
        try:
            with ExitStack() as stack:
                # A Windows console is drawn on through the process's standard handle, which has to stay.
                if sys.platform != "win32":
                    copy = os.fdopen(os.dup(1), "w", encoding=screen.encoding, errors="replace")
                    stack.enter_context(_diverted(1, held.fileno()))
                    stack.callback(screen.flush)
                    screen = stack.enter_context(copy)
                stack.enter_context(_diverted(2, held.fileno()))
                text = open(held.fileno(), "w", 1, "utf-8", "replace", closefd=False)  # noqa: SIM115
                stack.enter_context(redirect_stderr(stack.enter_context(text)))
                stack.enter_context(redirect_stdout(text))
                yield screen
        finally:
            held.seek(max(0, held.seek(0, os.SEEK_END) - _KEPT_BYTES))
            for line in held.read().decode(errors="replace").splitlines():
                print(printable(line), file=sys.stderr)


@contextmanager
def _diverted(descriptor: int, to: int) -> Iterator[None]:
    original = os.dup(descriptor)
    os.dup2(to, descriptor)
    try:
        yield
    finally:
        os.dup2(original, descriptor)
        os.close(original)
