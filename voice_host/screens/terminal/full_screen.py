"""Running the frame on a real terminal, on a thread of its own.

prompt_toolkit reads the keys and speaks each platform's terminal. Its layout engine is left out, because it
redraws every cell for each flicker of the microphone's level; here only the rows that changed are written.
"""

import _thread
import asyncio
import os
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import TextIO

from prompt_toolkit.input import create_input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import ColorDepth, Output, create_output
from prompt_toolkit.styles import DEFAULT_ATTRS

from voice_host.files.text import printable
from voice_host.screens.terminal.frame import Frame, Picture
from voice_host.screens.terminal.page import Row, Style

_TICK = 0.1
# A lone escape is the key, once this long has passed without the rest of a sequence.
_ESCAPE_WAIT = 0.05
# Child processes keep the terminal that they started with, so what they print is painted over.
_REPAINT_EVERY = 5.0
_NAMES = {"c-m": "enter", "c-j": "enter", "c-i": "tab", "c-h": "backspace", " ": "space"}
# Yellow and blue are backgrounds, which can be read on a light terminal as well as a dark one.
_ATTRS = {
    Style.PLAIN: DEFAULT_ATTRS,
    Style.STRONG: DEFAULT_ATTRS._replace(bold=True),
    Style.KEY: DEFAULT_ATTRS._replace(bold=True, color="ansicyan"),
    Style.CHOSEN: DEFAULT_ATTRS._replace(reverse=True),
    Style.YELLOW: DEFAULT_ATTRS._replace(color="ansiblack", bgcolor="ansibrightyellow"),
    Style.BLUE: DEFAULT_ATTRS._replace(color="ansiwhite", bgcolor="ansiblue"),
    Style.ALERT: DEFAULT_ATTRS._replace(bold=True, color="ansibrightred"),
}
_KEPT_BYTES = 8000


@contextmanager
def full_screen(frame: Frame, input_ended: threading.Event) -> Iterator[None]:
    with holding_stray_output() as screen:
        terminal = _Terminal(frame, screen, input_ended)
        thread = threading.Thread(target=terminal.run, name="terminal", daemon=True)
        with terminal.taken_over():
            thread.start()
            try:
                yield
            finally:
                terminal.stop()
                thread.join(timeout=2)
                # This is also what the interrupt that stopped the host was standing in for.
                if terminal.failure:
                    raise terminal.failure from None


class _Painter:
    def __init__(self, output: Output) -> None:
        self._output = output
        self._depth = ColorDepth.DEPTH_1_BIT if os.environ.get("NO_COLOR") else ColorDepth.DEPTH_4_BIT
        self._painted: Picture | None = None

    def forget(self) -> None:
        self._painted = None

    def paint(self, picture: Picture) -> None:
        if picture == self._painted:
            return
        output, before = self._output, self._painted.rows if self._painted else []
        output.hide_cursor()
        output.disable_autowrap()
        for index, row in enumerate(picture.rows):
            if index >= len(before) or row != before[index]:
                self._paint_row(index, row)
        self._go_to(len(picture.rows) - 1)
        output.cursor_forward(picture.cursor)
        output.show_cursor()
        output.flush()
        self._painted = picture

    def _paint_row(self, index: int, row: Row) -> None:
        self._go_to(index)
        self._output.erase_end_of_line()
        for style, text in row:
            self._output.set_attributes(_ATTRS[style], self._depth)
            self._output.write(text)
        self._output.reset_attributes()

    def _go_to(self, row: int) -> None:
        # Only the origin means the same to every kind of output.
        self._output.cursor_goto(0, 0)
        self._output.cursor_down(row)


class _Terminal:
    def __init__(self, frame: Frame, screen: TextIO, input_ended: threading.Event) -> None:
        self.failure: Exception | None = None
        self._frame = frame
        self._input_ended = input_ended
        self._input = create_input()
        self._output = create_output(screen)
        self._painter = _Painter(self._output)
        self._loop = asyncio.new_event_loop()
        self._wake = asyncio.Event()
        self._escape_due: float | None = None
        self._stopping = False
        frame.on_change = self._wake_up

    @contextmanager
    def taken_over(self) -> Iterator[None]:
        output = self._output
        with self._input.raw_mode():
            try:
                output.enter_alternate_screen()
                output.enable_bracketed_paste()
                output.erase_screen()
                output.flush()
                yield
            finally:
                output.reset_attributes()
                output.disable_bracketed_paste()
                output.enable_autowrap()
                output.quit_alternate_screen()
                output.show_cursor()
                # The window may have been closed.
                with suppress(OSError):
                    output.flush()

    def run(self) -> None:
        try:
            self._loop.run_until_complete(self._serve())
        except OSError:
            self._input_ended.set()
        except Exception as error:
            # Nobody could see the table or stop the host, so it stops here and saves the party.
            self.failure = error
            _thread.interrupt_main()
        finally:
            self._loop.close()

    def stop(self) -> None:
        self._stopping = True
        self._wake_up()

    def _wake_up(self) -> None:
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._wake.set)

    async def _serve(self) -> None:
        loop, size, repainted = self._loop, None, 0.0
        presses: list[KeyPress] = []

        def read() -> None:
            presses.extend(self._input.read_keys())
            self._escape_due = loop.time() + _ESCAPE_WAIT
            self._wake.set()

        with self._input.attach(read):
            while not self._stopping and not self._input.closed:
                self._wake.clear()
                if self._escape_due is not None and loop.time() >= self._escape_due:
                    self._escape_due = None
                    presses.extend(self._input.flush_keys())
                for press in presses:
                    self._handle(press)
                presses.clear()
                size, before = self._output.get_size(), size
                if size != before or loop.time() > repainted + _REPAINT_EVERY:
                    repainted = loop.time()
                    self._painter.forget()
                self._painter.paint(self._frame.picture(size.columns, size.rows))
                alarm = loop.call_later(_TICK if self._escape_due is None else _ESCAPE_WAIT, self._wake.set)
                await self._wake.wait()
                alarm.cancel()
        if self._input.closed:
            self._input_ended.set()

    def _handle(self, press: KeyPress) -> None:
        key = press.key
        if key is Keys.ControlC:
            _thread.interrupt_main()
        elif key is Keys.ControlL:
            self._painter.forget()
        elif key is Keys.BracketedPaste:
            self._frame.type(press.data)
        elif isinstance(key, Keys):
            self._frame.press(_NAMES.get(key.value, key.value))
        elif key in _NAMES:
            self._frame.press(_NAMES[key])
        else:
            self._frame.type(key)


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
