"""Text that no speech engine can take for a command."""

import re
import unicodedata

# Left out: <> is XML to Windows, [[ ]] holds phonemes or commands for eSpeak, Piper and macOS, and
# control characters are eSpeak's commands.
_PUNCTUATION = frozenset(".,!?;:'-%")
_SAME_AS = str.maketrans({"’": "'", "‘": "'", "—": ",", "–": "-", "。": ".", "、": ",", "(": ",", ")": ","})


def plain_text(text: str) -> str:
    """Words, numbers and the punctuation that shapes a sentence. Empty if there is nothing to say."""
    kept: list[str] = []
    for character in unicodedata.normalize("NFKC", text).translate(_SAME_AS):
        category = unicodedata.category(character)
        if category[0] in "LN" or character in _PUNCTUATION:
            kept.append(character)
        elif category[0] == "M":
            if kept and kept[-1].isalpha():
                kept.append(character)
        elif category != "Cf":
            kept.append(" ")
    # Engines read a stray mark aloud by its name.
    plain = re.sub(r"\s*([.,!?;:])(?:\s*[.,!?;:])*", r"\1", "".join(kept)).lstrip(" .,!?;:")
    return " ".join(plain.split()) if any(map(str.isalnum, plain)) else ""
