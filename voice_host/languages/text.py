"""One spelling for text that was typed, read from a file or heard."""

import re
import unicodedata

UNCLEAR = "?"
"""Stands for speech in which no word could be made out."""

# Latin letters that Unicode does not split into a letter and an accent.
_PLAIN_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i"})
_APOSTROPHES = re.compile("['’‘ʼ`´]")
_ACCENTS = re.compile("(?<=[a-zæøı])[\u0300-\u036f]+")


def normalise(text: str) -> str:
    """Lower-case words with single spaces, whole Hangul syllables, and no accents or punctuation.

    Apostrophes vanish ("it's" is "its"); any other mark, a hyphen too, parts words.
    """
    split = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text)).casefold()
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", split)).translate(_PLAIN_LETTERS)
    return " ".join(unicodedata.normalize("NFC", "".join(map(_kept, plain))).split())


def _kept(char: str) -> str:
    category = unicodedata.category(char)
    if category == "Cf" or "\ufe00" <= char <= "\ufe0f":  # zero-width marks and emoji selectors
        return ""
    return char if category[0] in "LNM" else " "
