"""Passing the laptop round, so that each player sees their secret alone."""

from collections.abc import Sequence


class Round:
    """Showing and hiding have different keys, so one held down cannot run on into the next secret."""

    def __init__(self) -> None:
        self.holder: str | None = None
        self.showing = False
        self._done: set[str] = set()

    def begin(self, holders: Sequence[str]) -> None:
        self._done = set()
        self._hand_to_next(holders)

    def show(self) -> None:
        self.showing = True

    def pass_on(self, holders: Sequence[str]) -> None:
        if self.holder is not None:
            self._done.add(self.holder)
            self._hand_to_next(holders)

    def follow(self, holders: Sequence[str]) -> None:
        if self.holder not in holders:
            self.pass_on(holders)

    def end(self) -> None:
        self.holder, self.showing = None, False

    def _hand_to_next(self, holders: Sequence[str]) -> None:
        self.holder = next((name for name in holders if name not in self._done), None)
        self.showing = False
