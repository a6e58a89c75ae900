"""An utterance as a row of words, each with the punctuation around it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from voice_host.languages.phrases import squash

# A long speech is no list of names, and must not hold the host up.
_MOST_WORDS = 120
_WORD = re.compile(r"([^\W_]{1,60}(?:['’-][^\W_]{1,60})*)([\W_]*)")
_SHORTENED = ("mr", "mrs", "ms", "dr")


class Kind(Enum):
    TALK = auto()
    # An ordinary word, which takes a clear sign to be a name.
    COMMON = auto()
    # In no list.
    UNKNOWN = auto()
    WORDLIKE = auto()
    TITLE = auto()
    GIVEN = auto()
    SPELT = auto()
    SEATED = auto()


@dataclass(eq=False)
class Word:
    text: str
    # The punctuation after it.
    marks: str = ""
    kind: Kind = Kind.TALK
    # The name that it may be, and what is attached to that: a possessive, or a Korean ending.
    name: str = ""
    ending: str = ""
    taken: bool = False

    def __post_init__(self) -> None:
        self.key = squash(self.text)

    @property
    def closes(self) -> bool:
        """Whether it ends a sentence. The dot after an initial does not."""
        short = (len(self.key) == 1 and self.key.isascii()) or self.key in _SHORTENED
        return bool({*self.marks} & {*"!?"}) or (self.marks.count(".") == 1 and not short)

    @property
    def pauses(self) -> bool:
        return bool(self.marks.strip("\"“”'‘’")) and self.key not in _SHORTENED


def words_in(text: str) -> list[Word]:
    text = unicodedata.normalize("NFC", text).replace("&", " and " if text.isascii() else ",")
    words = (Word(word, "".join(marks.split())) for word, marks in _WORD.findall(text)[:_MOST_WORDS])
    return [word for word in words if word.key]


def sentences(words: Sequence[Word]) -> list[list[Word]]:
    found: list[list[Word]] = [[]]
    for word in words:
        found[-1].append(word)
        if word.closes:
            found.append([])
    return [sentence for sentence in found if sentence]


def merged(words: Sequence[Word], text: str = "") -> Word:
    return Word(text or " ".join(word.text for word in words), words[-1].marks)


def with_seated_joined(words: list[Word], seated: Sequence[str]) -> list[Word]:
    """A seated name of several words becomes one word, with whatever is attached to its last."""
    for name in seated:
        parts = [word.key for word in words_in(name)]
        for at in reversed(range(len(words) - len(parts) + 1) if len(parts) > 1 else ()):
            span = words[at : at + len(parts)]
            keys = [word.key for word in span]
            if len(keys) == len(parts) and keys[:-1] == parts[:-1] and keys[-1].startswith(parts[-1]):
                attached = keys[-1].removeprefix(parts[-1])
                if attached in ("", "s") or not attached.isascii():
                    words[at : at + len(parts)] = [merged(span)]
    return words
