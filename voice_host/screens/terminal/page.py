"""Rows of styled text, or of large block letters, that fit a window. All of it is made safe to show."""

import lzma
import unicodedata
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import cache, lru_cache
from pathlib import Path

from prompt_toolkit.utils import get_cwidth

from voice_host.screens.terminal.charset import Charset

FONT = Path(__file__).parent / "font" / "letters.hex.xz"
_HEIGHT = 16
_SPACE = 4
_LARGEST = 6
# Indexed by a cell's dots: 1 upper left, 2 upper right, 4 lower left, 8 lower right.
_BLOCKS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
_ASCII_BLOCKS = str.maketrans("▀▄█", '"o#')

Dots = list[str]


class Style(Enum):
    PLAIN = auto()
    STRONG = auto()
    KEY = auto()
    CHOSEN = auto()
    YELLOW = auto()
    BLUE = auto()
    ALERT = auto()


Span = tuple[Style, str]
Part = Span | str
Row = tuple[Span, ...]


def width_of(text: str) -> int:
    return len(text) if text.isascii() else sum(map(get_cwidth, text))


def head(text: str, width: int) -> str:
    """As much of the text as fits."""
    used = 0
    for index, char in enumerate(text):
        used += get_cwidth(char)
        if used > width:
            return text[:index]
    return text


class Page:
    """Filled from the top. Rows beyond its height are dropped."""

    def __init__(self, width: int, height: int, charset: Charset) -> None:
        self.width = max(1, width)
        self.height = max(0, height)
        self.charset = charset
        self.rows: list[Row] = []

    @property
    def room(self) -> int:
        return self.height - len(self.rows)

    def part(self, height: int | None = None, width: int | None = None) -> "Page":
        """A page to fill apart, and then to `place` on this one."""
        return Page(
            self.width if width is None else width, self.room if height is None else height, self.charset
        )

    def place(self, part: "Page", middle_of: int = 0) -> None:
        """In the middle of that many rows, if it has fewer."""
        spare = max(0, middle_of - len(part.rows))
        self.gap(spare // 2)
        self.rows += part.rows[: self.room]
        self.gap(spare - spare // 2)

    def beside(self, *parts: "Page") -> None:
        for index in range(max(len(part.rows) for part in parts)):
            row: list[Part] = []
            for part in parts:
                spans = part.rows[index] if index < len(part.rows) else ()
                row += [*spans, " " * (part.width - self.measure(*spans))]
            self.add(*row)

    def gap(self, rows: int = 1) -> None:
        self.rows += [()] * min(rows, self.room)

    def measure(self, *parts: Part) -> int:
        return sum(width_of(text) for _, text in self._spans(parts))

    def short(self, text: str, width: int) -> str:
        text, dots = self.charset.shown(text), self.charset.shown("…")
        return text if width_of(text) <= width else head(head(text, width - len(dots)) + dots, width)

    def cell(self, text: str, width: int) -> str:
        """Exactly that wide."""
        text = self.short(text, width)
        return text + " " * (width - width_of(text))

    def add(self, *parts: Part, centre: bool = False, right: Sequence[Part] = ()) -> None:
        """One row, cut short if need be. `right` is set against the right edge, and is cut last."""
        if self.room <= 0:
            return
        end = self._clipped(right, self.width)
        width = self.width - self.measure(*end)
        spans = self._clipped(parts, width - bool(end))
        spare = width - self.measure(*spans)
        if centre:
            spans.insert(0, (Style.PLAIN, " " * (spare // 2)))
            spare -= spare // 2
        self.rows.append((*spans, (Style.PLAIN, " " * spare), *end) if end else tuple(spans))

    def wrap(self, text: str, style: Style = Style.PLAIN, *, centre: bool = False) -> None:
        for line in self.lines(text):
            self.add((style, line), centre=centre)

    def lines(self, text: str) -> list[str]:
        lines, rest = [], self.charset.shown(text)
        while rest:
            line = head(rest, self.width) or rest[0]
            if len(line) < len(rest) and rest[len(line)] != " " and " " in line.strip():
                line = line.rpartition(" ")[0]
            lines.append(line)
            rest = rest[len(line) :].lstrip()
        return lines

    def flow(self, items: Iterable[Sequence[Part]], *, centre: bool = False, between: str = "  ") -> None:
        """As many items to a row as fit."""
        row: list[Part] = []
        for item in items:
            if row and self.measure(*row, between, *item) > self.width:
                self.add(*row, centre=centre)
                row = []
            row += [between, *item] if row else item
        if row:
            self.add(*row, centre=centre)

    def large(self, text: str, height: int, style: Style = Style.STRONG) -> bool:
        """Centred, in at most that many rows. False if it could only be written in ordinary letters."""
        rows = large(text, self.width, min(height, self.room), self.charset)
        for row in rows:
            self.rows.append(((style, " " * ((self.width - len(row)) // 2) + row),))
        if not rows:
            self.wrap(text, style, centre=True)
        return bool(rows)

    def _spans(self, parts: Iterable[Part]) -> list[Span]:
        spans = ((Style.PLAIN, part) if isinstance(part, str) else part for part in parts)
        return [(style, self.charset.shown(text)) for style, text in spans]

    def _clipped(self, parts: Iterable[Part], width: int) -> list[Span]:
        spans = []
        for style, text in self._spans(parts):
            if width <= 0:
                break
            spans.append((style, self.short(text, width)))
            width -= width_of(text)
        return spans


@lru_cache(maxsize=32)
def large(text: str, width: int, height: int, charset: Charset) -> tuple[str, ...]:
    """Rows of equal length, or none if the text will not fit or the font lacks one of its letters."""
    text = " ".join(unicodedata.normalize("NFC", text.upper()).split())
    if not text or len(text) > width or any(f"{ord(char):04X}" not in _font() for char in text):
        return ()
    # A cell is two dots high and two wide, and twice as high as it is wide.
    fits = [
        (across * down, -len(lines), across, down, dots)
        for lines in _arrangements(text)
        for dots in [_block(lines)]
        for down in range(1, _LARGEST + 1)
        for across in range(down, 2 * down + 1)
        if len(dots[0]) * across <= 2 * width and len(dots) * down <= 2 * height
        if across % 2 == 0 or charset.has(_BLOCKS)
    ]
    if not fits:
        return ()
    *_, across, down, dots = max(fits)
    rows = _cells(["".join(dot * across for dot in row) for row in dots for _ in range(down)])
    return tuple(row if charset.has("▀▄█") else row.translate(_ASCII_BLOCKS) for row in rows)


@cache
def _font() -> dict[str, str]:
    lines = lzma.decompress(FONT.read_bytes()).decode("ascii").split()
    return {code: bits for code, _, bits in (line.partition(":") for line in lines)}


def _arrangements(text: str) -> list[list[str]]:
    return [[text], *([text[:at], text[at + 1 :]] for at, char in enumerate(text) if char == " ")]


def _glyph(char: str) -> Dots:
    bits = _font()[f"{ord(char):04X}"]
    step = len(bits) // _HEIGHT
    rows = [f"{int(bits[at : at + step], 16):0{4 * step}b}" for at in range(0, len(bits), step)]
    inked = [column for column in range(4 * step) if any(row[column] == "1" for row in rows)]
    return [row[inked[0] : inked[-1] + 1] if inked else "0" * _SPACE for row in rows]


def _block(lines: list[str]) -> Dots:
    dots: Dots = []
    for line in lines:
        gap = "0" if line.isascii() else "00"
        rows = [gap.join(parts) for parts in zip(*map(_glyph, line), strict=True)]
        inked = [index for index, row in enumerate(rows) if "1" in row] or [0]
        dots += [*([""] * 2 if dots else []), *rows[inked[0] : inked[-1] + 1]]
    widest = max(map(len, dots))
    return [row.center(widest, "0") for row in dots]


def _cells(dots: Dots) -> list[str]:
    width = len(dots[0])
    dots = [row + "0" for row in [*dots, "0" * width]]
    return [
        "".join(
            _BLOCKS[int(lower[at + 1] + lower[at] + upper[at + 1] + upper[at], 2)]
            for at in range(0, width, 2)
        )
        for upper, lower in zip(dots[::2], dots[1::2], strict=False)
    ]
