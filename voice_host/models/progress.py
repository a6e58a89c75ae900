"""Showing how far a download or conversion has come."""

import contextlib
import shutil
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, NoReturn, TextIO

from voice_host.languages import Language
from voice_host.languages.lines import Message
from voice_host.models.catalogue import megabytes

if TYPE_CHECKING:
    from tqdm import tqdm

Progress = Callable[[Message, int, int], None]
"""Told what is under way, the bytes done and the bytes in all. A wait has 0 of 0."""

_PERCENT_PER_PLAIN_LINE = 20
_NARROWEST_FOR_A_BAR = 50


def silent(what: Message, done: int, total: int) -> None:
    """Progress for nobody."""


class ProgressBar(contextlib.AbstractContextManager["ProgressBar"]):
    """Progress on standard error: one redrawn line on a terminal, a few plain lines elsewhere.

    As a context manager it also ends a half-drawn line, so that an error starts on its own.
    """

    def __init__(self, language: Language, stream: TextIO | None = None) -> None:
        self._labels = language.labels
        self._stream = stream or sys.stderr
        self._columns = shutil.get_terminal_size().columns if self._stream.isatty() else 0
        self._shown: tuple[Message, int] | None = None
        self._bar: tqdm[NoReturn] | None = None

    def __call__(self, what: Message, done: int, total: int) -> None:
        as_bar = total and self._columns >= _NARROWEST_FOR_A_BAR
        percent = min(100, 100 * done // total) if total else 0
        step = percent if as_bar else percent // _PERCENT_PER_PLAIN_LINE
        if self._shown == (what, step):
            return
        if self._shown and self._shown[0] != what:
            self._end_bar()
        self._shown = (what, step)
        text = self._labels.text(what)
        figures = self._labels("models.figures", percent=percent, size=megabytes(total))
        # A closed pipe is no reason to lose a download.
        with contextlib.suppress(OSError):
            if as_bar:
                self._draw(f"{text} |{{bar}}| {figures}", percent)
            else:
                print(f"{text}: {figures}" if total else text, file=self._stream, flush=True)

    def __exit__(self, *error: object) -> None:
        self._end_bar()

    def _draw(self, layout: str, percent: int) -> None:
        from tqdm import tqdm

        if self._bar is None:
            # Left to ask for itself, tqdm draws nothing on a terminal that reports no size.
            self._bar = tqdm(
                total=100, bar_format=layout, file=self._stream, ncols=self._columns - 1, nrows=2
            )
        self._bar.bar_format, self._bar.n = layout, percent
        self._bar.refresh()
        if percent == 100:
            self._end_bar()

    def _end_bar(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None
