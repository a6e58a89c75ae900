"""Every change of name in an evening, so that phones and the tally can follow it."""

from collections.abc import Callable

from voice_host.journal.journal import Journal

# Old and new names that changed together.
Renaming = tuple[tuple[str, str], ...]


def reversed_renaming(renaming: Renaming) -> Renaming:
    return tuple((new, old) for old, new in renaming)


class Renamings:
    """Reading the journal catches those made at any screen, and those that an undo takes back."""

    def __init__(self, on_each: Callable[[Renaming], None]) -> None:
        self._on_each = on_each
        self._all: list[Renaming] = []
        self._journal = Journal(None)
        self._read = 1
        # The renaming in each move that stands.
        self._moves: list[Renaming] = []

    def follow(self, journal: Journal) -> None:
        """From here on. A resumed party's own renamings lie in the past."""
        self._journal, self._read, self._moves = journal, 1, []
        self._unread()

    def so_far(self) -> list[Renaming]:
        for renaming in self._unread():
            self.add(renaming)
        return self._all

    def add(self, renaming: Renaming) -> None:
        if renaming:
            self._all.append(renaming)
            self._on_each(renaming)

    def _unread(self) -> list[Renaming]:
        found: list[Renaming] = []
        for entry in self._journal.entries[self._read :]:
            self._read += 1
            if entry.kind == "Undo":
                while len(self._moves) > entry.data["to"]:
                    found.append(reversed_renaming(self._moves.pop()))
            else:
                self._moves.append(tuple((old, new) for old, new in entry.data.get("renamed", ())))
                found.append(self._moves[-1])
        return found
