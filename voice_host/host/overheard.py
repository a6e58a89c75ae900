"""What the host last heard and from whom, for the screens and the transcript."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum

from voice_host.hearing.ear import Utterance, Whose

_SPEAKER = re.compile(r"\s*\[(.{1,60}?)\]\s*(?=\S)")


class TakenAs(StrEnum):
    GUESS = "guess"
    HINT = "hint"
    PHRASE = "phrase"
    TALK = "talk"


def named_speaker(line: str, people: Sequence[str]) -> tuple[str, str | None, str]:
    """Of "[Ann] tiger": the name as it was typed, the player if there is one so called, and the words."""
    if not (tag := _SPEAKER.match(line)):
        return "", None, line
    player = next((name for name in people if same_name(name, tag[1])), None)
    return tag[1], player, line[tag.end() :]


def same_name(one: str, other: str) -> bool:
    folded = {" ".join(unicodedata.normalize("NFC", name).casefold().split()) for name in (one, other)}
    return len(folded) == 1


class Overheard:
    """`record` is given the moment at which an utterance began, and the rest of its line."""

    def __init__(self, record: Callable[[float, dict[str, object]], None]) -> None:
        self._record = record
        self.text = ""
        self.by: str | None = None
        # Of the words that are being acted on. A key or a tap is nobody's.
        self.whose = Whose()
        self._unrecorded: Utterance | None = None

    def show(self, text: str = "", by: str | None = None) -> None:
        self.text, self.by = text, by

    @contextmanager
    def acting_on(self, said: Utterance, recorded: bool) -> Iterator[None]:
        """Unless the game says what it took the words for, they were a phrase."""
        self.whose, self._unrecorded = said.whose, said if recorded else None
        try:
            yield
        finally:
            self.taken_as(TakenAs.PHRASE, said.whose.sure)
            self.whose = Whose()

    def taken_as(self, kind: TakenAs, by: str | None) -> None:
        if said := self._unrecorded:
            self._unrecorded, self.by = None, by
            text = said.heard.shown()
            self._record(said.start, {"kind": "heard", "by": by, "as": kind.value, "text": text})
