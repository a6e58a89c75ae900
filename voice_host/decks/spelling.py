"""One word of a list, cleaned of what typing, pasting and saving leave on it."""

import re
import unicodedata

from voice_host.decks.limits import LONGEST_WORD
from voice_host.errors import UserError
from voice_host.files.text import quoted
from voice_host.languages.lines import Message

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
# Hangul fillers and the blank braille cell show as nothing, but Unicode does not class them as spaces.
_BLANKS = dict.fromkeys((0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0), " ")
_PLAIN_FORMS = _FULL_WIDTH | _BLANKS
_ORDINARY = re.compile("[ -~가-힣]*")
_EMOJI_JOINER = "\u200d"
_SHEET_ERROR = re.compile(r"#(N/A|(REF|VALUE|NUM|NULL|DIV/0|SPILL|CALC|ERROR)!|NAME\?)")


def tidy(text: str) -> str:
    """Composed, and without invisible marks, full-width forms and stray spaces. Line breaks stay."""
    if _ORDINARY.fullmatch(text):
        return " ".join(text.split())
    if not text.isprintable():
        text = "".join(
            char
            for before, char in zip(f" {text}", text, strict=False)
            if unicodedata.category(char) != "Cf" or (char == _EMOJI_JOINER and _is_pictorial(before))
        )
    lines = (" ".join(line.split()) for line in text.translate(_PLAIN_FORMS).splitlines())
    text = "\n".join(filter(None, lines))
    # Decomposed Hangul takes three characters a syllable. A longer cell is tidied again entry by entry.
    return unicodedata.normalize("NFC", text) if len(text) <= 3 * LONGEST_WORD else text


def _is_pictorial(char: str) -> bool:
    return unicodedata.category(char) in ("So", "Sk") or char == "\ufe0f"


def is_sayable(text: str) -> bool:
    return any(map(str.isalnum, text))


def is_sheet_error(text: str) -> bool:
    return _SHEET_ERROR.fullmatch(text) is not None


def checked(word: str) -> str:
    """The tidied word, unless it is too long or was damaged on its way here. The caller adds the line."""
    if "\n" in word:
        raise UserError(Message("words.several_lines", word=quoted(word)))
    if len(word) > LONGEST_WORD:
        raise UserError(Message("words.too_long", word=quoted(word), most=LONGEST_WORD))
    if not word.isprintable() and any(unicodedata.category(char) in ("Cc", "Cs") for char in word):
        raise UserError(Message("words.control_character", word=quoted(word)))
    if word == "?" or "??" in word or "\ufffd" in word or _is_garbled(word):
        raise UserError(Message("words.garbled", word=quoted(word)))
    if is_sheet_error(word):
        raise UserError(Message("words.sheet_error", word=quoted(word)))
    return word


def _is_garbled(word: str) -> bool:
    """UTF-8 that was opened as Windows-1252 and saved again, such as cafÃ©."""
    if word.isascii() or max(word) > "™":
        return False
    try:
        meant = b"".join(char.encode("latin-1" if char <= "ÿ" else "cp1252") for char in word).decode()
    except UnicodeError:
        return False
    return re.search("[à-ÿÀ-Ý가-힣’\ufeff]", meant) is not None
