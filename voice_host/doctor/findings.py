"""What a check finds, and running one so that it can neither hang nor crash the doctor."""

import queue
import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from voice_host.errors import UserError

# Longer than any of the parts' own limits on a quick answer, whose messages are better.
_SECONDS_A_FINDING = 90.0


class Grade(StrEnum):
    OK = "ok"
    # A party can go ahead.
    NOTE = "note"
    FAULT = "FAULT"
    # An instruction to the user.
    ASK = ">>>"


@dataclass(frozen=True)
class Finding:
    grade: Grade
    subject: str
    text: str


def guarded(subject: str, check: Iterable[Finding], seconds: float = _SECONDS_A_FINDING) -> Iterator[Finding]:
    """The check's findings. An error in it, or a silence of `seconds`, is one more."""
    found: queue.SimpleQueue[Finding | None] = queue.SimpleQueue()

    def work() -> None:
        try:
            for finding in check:
                found.put(finding)
        except UserError as error:
            found.put(Finding(Grade.FAULT, subject, str(error)))
        except Exception as error:  # A broken installation can raise anything.
            text = f"It could not be checked ({type(error).__name__}: {error}). Reinstall Voice Host."
            found.put(Finding(Grade.FAULT, subject, text))
        found.put(None)

    threading.Thread(target=work, name=subject, daemon=True).start()
    try:
        while finding := found.get(timeout=seconds):
            yield finding
    except queue.Empty:
        text = f"There was no answer in {seconds:.0f} seconds. Close other programs, and try again."
        yield Finding(Grade.FAULT, subject, text)
