"""Cuts the terminal's large letters out of GNU Unifont.

Usage: python scripts/terminal_font.py /usr/share/unifont/unifont.hex
"""

import lzma
import sys
import unicodedata
from pathlib import Path

from voice_host.screens.terminal.page import FONT

# Latin, Greek, Cyrillic, dashes and quotes, Hangul letters and Hangul syllables.
BLOCKS = (
    (0x20, 0x24F),
    (0x370, 0x4FF),
    (0x1E00, 0x1EFF),
    (0x2010, 0x2027),
    (0x3131, 0x3163),
    (0xAC00, 0xD7A3),
)


def wanted(line: str) -> bool:
    code = int(line.partition(":")[0], 16)
    drawn = unicodedata.category(chr(code))[0] not in "CM"
    return drawn and any(first <= code <= last for first, last in BLOCKS)


def main(source: Path) -> None:
    lines = list(filter(wanted, source.read_text(encoding="ascii").split()))
    FONT.write_bytes(lzma.compress("\n".join(lines).encode("ascii"), preset=9 | lzma.PRESET_EXTREME))
    print(f"{len(lines)} glyphs, {FONT.stat().st_size} bytes")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
