"""What a check finds, and running one so that it can neither hang nor crash the doctor."""

import queue
import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from voice_host.errors import known_mistake
from voice_host.languages.lines import Message

# Longer than any of the parts' own limits on a quick answer, whose messages are better.
_SECONDS_A_FINDING = 90.0


class Grade(StrEnum):
    OK = "ok"
    # A party can go ahead.
    NOTE = "note"
    FAULT = "fault"
    # An instruction to the user.
    ASK = "ask"


@dataclass(frozen=True)
class Finding:
    grade: Grade
    subject: Message
    text: Message

    @property
    def line(self) -> Message:
        return Message(f"doctor.grade.{self.grade}", subject=self.subject, text=self.text)


def finding(grade: Grade, key: str, **values: object) -> Finding:
    """The label `doctor.home.writable` is said of the subject `doctor.home`."""
    return Finding(grade, Message(key.rpartition(".")[0], **values), Message(key, **values))


def guarded(
    subject: Message, check: Iterable[Finding], seconds: float = _SECONDS_A_FINDING
) -> Iterator[Finding]:
    """The check's findings. An error in it, or a silence of `seconds`, is one more."""
    found: queue.SimpleQueue[Finding | None] = queue.SimpleQueue()

    def work() -> None:
        try:
            for each in check:
                found.put(each)
        except Exception as error:  # A broken installation can raise anything.
            crashed = Message("doctor.crashed", kind=type(error).__name__, cause=str(error))
            found.put(Finding(Grade.FAULT, subject, known_mistake(error) or crashed))
        found.put(None)

    threading.Thread(target=work, name=subject.key, daemon=True).start()
    try:
        while each := found.get(timeout=seconds):
            yield each
    except queue.Empty:
        yield Finding(Grade.FAULT, subject, Message("doctor.hung", seconds=seconds))
