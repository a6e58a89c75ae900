"""The terminal's two modes round a host on a virtual clock."""

from tests.parlour import Parlour
from voice_host.screens.terminal.charset import Charset
from voice_host.screens.terminal.frame import Frame
from voice_host.screens.terminal.line_by_line import LineByLine

WORDS = ("elephant", "snowman", "bread", "castle", "violin", "rocket")
KOREAN_WORDS = ("코끼리", "눈사람", "달걀", "지붕", "사탕", "기차")


def parlour_for(language="en", **choices):
    words = WORDS if language == "en" else KOREAN_WORDS
    return Parlour(language=language, **{"words": words, "live": True, **choices})


class Viewer:
    """Someone at the full screen."""

    def __init__(self, parlour=None, encoding="utf-8", size=(80, 24), **choices):
        self.parlour = parlour or parlour_for(**choices)
        self.host, self.size = self.parlour.host, size
        self.frame = Frame(self.host, Charset(encoding), lambda: self.parlour.stage.real)
        self.host.display.add_screen(self.frame)

    def wait(self, seconds):
        until = self.parlour.stage.real + seconds
        self.host.advance(self.parlour.stage.real)
        while (now := self.parlour.stage.real) < until:
            self.frame.picture(*self.size)
            self.host.advance(min(until, now + 0.5))
        return self

    def press(self, *presses):
        for press in presses:
            self.frame.press(press)
            self.wait(0.4)
        return self

    def type(self, text):
        for char in text:
            self.frame.press("space") if char == " " else self.frame.type(char)
        return self.wait(0)

    def say(self, *lines):
        for line in lines:
            self.wait(1.1).type(line).press("enter")
        return self

    def nightfall(self):
        return self.press("enter").wait(4)

    @property
    def rows(self):
        return ["".join(text for _, text in row) for row in self.frame.picture(*self.size).rows]

    @property
    def text(self):
        return "\n".join(self.rows)

    @property
    def game(self):
        return self.parlour.view().game


class Reader:
    """Someone at the line-by-line mode."""

    def __init__(self, plain=True, attended=True, encoding="utf-8", **choices):
        self.parlour = parlour_for(**choices)
        self.lines = []
        host = self.parlour.host
        self.screen = LineByLine(host, self.lines.append, Charset(encoding), plain=plain, attended=attended)
        host.display.add_screen(self.screen)
        self.screen.show(host)

    def type(self, *lines):
        """Gives what was printed meanwhile."""
        before = len(self.lines)
        for line in lines:
            self.parlour.wait(1.1).host.post(lambda line=line: self.screen.take(line))
            self.parlour.wait(0).wait(4 if line in ("ready", "/ready", "준비") else 0)
        return "\n".join(self.lines[before:])

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def game(self):
        return self.parlour.view().game
