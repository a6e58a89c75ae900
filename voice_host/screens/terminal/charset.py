"""What a terminal can show, and the nearest thing to what it cannot."""

import re
import unicodedata
from dataclasses import dataclass
from typing import TextIO

from voice_host import languages
from voice_host.files.text import printable
from voice_host.languages.lines import Lines

# Terminals disagree on the width of joined or restyled emoji, but not on that of their parts.
_EMOJI_GLUE = re.compile("[\u200d\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_STAND_INS = dict(zip("·─█░●○▸↑↓←→‘’“”–—", "|-#.*o>^v<>''\"\"--", strict=True))
_SYLLABLE = "HANGUL SYLLABLE "


@dataclass(frozen=True)
class Charset:
    encoding: str = "utf-8"

    @classmethod
    def of(cls, stream: TextIO) -> "Charset":
        return cls(stream.encoding or "utf-8")

    def has(self, text: str) -> bool:
        try:
            text.encode(self.encoding)
        except UnicodeError:
            return False
        return True

    def shown(self, text: str) -> str:
        """One line that the terminal can show and will not act on."""
        text = printable(_EMOJI_GLUE.sub("", unicodedata.normalize("NFC", text)))
        if self.has(text):
            return text
        return "".join(char if self.has(char) else _stand_in(char) for char in text)

    def labels(self, language: languages.Language) -> Lines:
        """English, where the language's own letters cannot be shown."""
        return (language if self.writes(language) else languages.load("en")).labels

    def writes(self, language: languages.Language) -> bool:
        return self.has(language.labels("language"))


def _stand_in(char: str) -> str:
    name = unicodedata.name(char, "")
    if name.startswith(_SYLLABLE):
        return name.removeprefix(_SYLLABLE).lower()
    bare = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    # An emoji may be all that tells two players apart.
    return _STAND_INS.get(char) or bare or (f"({name.lower()})" if name and ord(char) > 0xFFFF else "?")
