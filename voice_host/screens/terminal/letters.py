"""Text in letters made of block characters, as large as will fit."""

import lzma
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from voice_host.screens.terminal.charset import Charset

FONT = Path(__file__).parent / "font" / "letters.hex.xz"
_HEIGHT = 16
_SPACE = 4
_LARGEST = 6
# Indexed by a cell's dots: 1 upper left, 2 upper right, 4 lower left, 8 lower right.
_BLOCKS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
_ASCII_BLOCKS = str.maketrans("▀▄█", '"o#')

Dots = list[str]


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
