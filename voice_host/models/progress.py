"""Showing how far a download or conversion has come."""

import contextlib
import shutil
import sys
from collections.abc import Callable
from typing import TextIO

from voice_host.languages import Language
from voice_host.languages.lines import Message
from voice_host.models.catalogue import MEGABYTE

Progress = Callable[[Message, int, int], None]
"""Told what is under way, the bytes done and the bytes in all. A wait has 0 of 0."""

_BAR_CELLS = 20
_PERCENT_PER_PLAIN_LINE = 20


def silent(what: Message, done: int, total: int) -> None:
    """Progress for nobody."""


class ProgressBar:
    """Progress on standard error: one redrawn line on a terminal, a few plain lines elsewhere.

    As a context manager it also ends a half-drawn line, so that an error starts on its own.
    """

    def __init__(self, language: Language, stream: TextIO | None = None) -> None:
        self._language = language
        self._stream = stream or sys.stderr
        self._terminal = self._stream.isatty()
        self._shown: tuple[str, int] | None = None
        self._line_open = False

    def __call__(self, message: Message, done: int, total: int) -> None:
        what = self._language.text(message)
        percent = min(100, 100 * done // total) if total else 0
        step = percent if self._terminal else percent // _PERCENT_PER_PLAIN_LINE
        if self._shown == (what, step):
            return
        if self._shown and self._shown[0] != what:
            self._end_line()
        self._shown = (what, step)
        figures = f"{percent:3d}% of {total / MEGABYTE:.0f} MB"
        if not total:
            self._write(f"{what}\n")
        elif not self._terminal:
            self._write(f"{what}: {figures}\n")
        else:
            self._draw(what, percent, figures)

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, *error: object) -> None:
        self._end_line()

    def _draw(self, what: str, percent: int, figures: str) -> None:
        # A line that wraps cannot be redrawn, so a narrow terminal loses the bar.
        room = shutil.get_terminal_size().columns - 1
        line = f"{what} [{'#' * (percent * _BAR_CELLS // 100):<{_BAR_CELLS}}] {figures}"
        self._write("\r" + (line if len(line) <= room else f"{what} {figures}"[-room:]))
        self._line_open = True
        if percent == 100:
            self._end_line()

    def _end_line(self) -> None:
        if self._line_open:
            self._write("\n")
            self._line_open = False

    def _write(self, text: str) -> None:
        # A closed pipe is no reason to lose a download.
        with contextlib.suppress(OSError):
            self._stream.write(text)
            self._stream.flush()
