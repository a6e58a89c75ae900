"""A user's file as text, and a user's text made safe to show."""

import re
import stat
import sys
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from voice_host.errors import UserError
from voice_host.languages.lines import Message

# The likeliest first. Those with a byte order in their names are for files that lack its mark.
_ENCODINGS = "utf_8 utf_16 utf_32 cp949 cp1252 mac_roman utf_32_le utf_32_be utf_16_le utf_16_be"
# A control character, or an accented, Greek or Cyrillic letter with no plain one beside it.
_GARBLED = re.compile(r"[\x00-\x08]|(?<![A-Za-z ])(?=\w)[ª-\u07ff](?![A-Za-z ])")
# A character that English and Korean lists do not use, or a word that changes case or script in the middle.
_FOREIGN = re.compile(
    "[^\\s!-~¡-ÿœŒ€‐-‧①-➿、-〿ㄱ-ㅣ가-힣]|[¨ªÐ]|[a-zß-ÿ][가-힣À-Þ]|[가-힣][a-z]|[a-z][†‡•„‚“«¿§][a-z]"
)
# Unicode's own bound for real text (UAX #15). Normalising a longer pile takes quadratic time.
_MOST_STACKED_MARKS = 30


def printable(text: str) -> str:
    """The text on one line, with anything that a terminal would act on spelled out as an escape."""
    if text.isprintable():
        return text
    return "".join(_shown(char) for char in text)


def _shown(char: str) -> str:
    if char.isprintable():
        return char
    return " " if unicodedata.category(char) == "Zs" else char.encode("unicode_escape").decode("ascii")


def quoted(text: str, longest: int = 40) -> str:
    """A user's text in quotes, short enough for a message."""
    return f'"{printable(text[:longest])}{"..." if len(text) > longest else ""}"'


def in_columns(rows: Sequence[Sequence[str]], widest: int = sys.maxsize) -> str:
    """A cell past `widest` pushes its neighbours along rather than widening the whole column."""
    widths = [min(widest, max(map(_width, column))) for column in zip(*rows, strict=True)]
    padded = (
        [cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)] for row in rows
    )
    return "\n".join("  ".join(row).rstrip() for row in padded)


def _width(text: str) -> int:
    """Hangul takes two columns."""
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text)


def in_file(path: Path, message: Message, line: int | None = None) -> Message:
    return Message("file.at_line" if line else "file.at", path=printable(str(path)), line=line, what=message)


def file_error(path: Path, message: Message, line: int | None = None) -> UserError:
    return UserError(in_file(path, message, line))


def size_in_words(size: int) -> str:
    for unit, name in ((1 << 20, "MB"), (1 << 10, "KB")):
        if size >= unit:
            return f"{size / unit:.3g} {name}"
    return f"{size} bytes"


def read_bytes(path: Path, *, limit: int) -> bytes:
    try:
        # Looked at before it is opened, because opening a pipe waits for a writer.
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise file_error(path, Message("file.folder"))
        if not stat.S_ISREG(status.st_mode):
            raise file_error(path, Message("file.device"))
        with path.open("rb") as file:
            data = file.read(limit + 1) if status.st_size <= limit else None
    except (FileNotFoundError, NotADirectoryError):
        raise file_error(path, Message("file.missing")) from None
    except PermissionError:
        raise file_error(path, Message("file.denied")) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise file_error(path, Message("file.unreadable", cause=str(cause))) from None
    if data is None or len(data) > limit:
        raise file_error(path, Message("file.too_large", limit=size_in_words(limit)))
    return data


def _oddness(reading: CharsetMatch) -> int:
    """Bytes are hardly ever UTF-8 by chance, so that reading may hold any script."""
    text = str(reading)
    return len(_GARBLED.findall(text)) + (reading.encoding != "utf_8") * len(_FOREIGN.findall(text))


def as_text(data: bytes, path: Path) -> str:
    """The contents of `path`, composed (NFC) and with every line ended by a line feed."""
    # The library weighs prose, and a list may hold one word. So it only strikes out the wild readings.
    readings = [
        reading
        for encoding in _ENCODINGS.split()
        for reading in from_bytes(data, cp_isolation=[encoding], threshold=0.5, preemptive_behaviour=False)
    ]
    if not readings:
        raise file_error(path, Message("file.unknown_encoding"))
    text = str(min(readings, key=_oddness))
    if text.count("\x00") > 1:
        raise file_error(path, Message("file.binary"))
    if "\x00" in text:
        raise file_error(path, Message("file.zero_byte"), text.count("\n", 0, text.index("\x00")) + 1)
    # Ctrl-Z closes a file joined by the Windows `copy` command; its parts keep their byte-order marks.
    text = re.sub("\r\r\n|\r\n?|[\x85\u2028\u2029]", "\n", text.rstrip("\x1a")).replace("\ufeff", "")
    if text.isascii():
        return text
    marks = "".join(char for char in set(text) if unicodedata.category(char).startswith("M"))
    if marks and (pile := re.search(f"[{marks}]{{{_MOST_STACKED_MARKS + 1}}}", text)):
        line = text.count("\n", 0, pile.start()) + 1
        raise file_error(path, Message("file.pile_of_accents"), line)
    return unicodedata.normalize("NFC", text)


def read_text(path: Path, *, limit: int) -> str:
    """The text of a file of at most `limit` bytes, whatever its encoding and line endings."""
    return as_text(read_bytes(path, limit=limit), path)
