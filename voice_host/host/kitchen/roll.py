"""The list of players while it is being made, and what is amiss with any name on it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from voice_host.hearing.ear import Clip
from voice_host.host.name_clash import name_clash
from voice_host.host.setup import is_computer
from voice_host.host.stage import Stage
from voice_host.languages.names import Add, Edit, Relist, Remove, Rename
from voice_host.languages.phrases import squash

_LONGEST_EASY_NAME = 20


class Trouble(StrEnum):
    """Each is the line that explains it and offers a nickname."""

    UNCAUGHT = "names.uncaught"
    TWICE = "names.twice"
    COMPUTER = "names.computer"
    CLASH = "names.clash"
    HARD = "names.hard"
    WRONG = "names.wrong"


@dataclass(eq=False)
class Seat:
    # Empty if it was not caught.
    name: str = ""
    trouble: Trouble | None = None
    # On offer while there is trouble.
    nickname: str = ""
    # What the player said in giving their own name.
    clips: list[Clip] = field(default_factory=list)

    @property
    def may_keep_name(self) -> bool:
        return self.trouble not in (Trouble.UNCAUGHT, Trouble.TWICE, Trouble.COMPUTER)


class Roll:
    def __init__(self, stage: Stage, most: int) -> None:
        self.seats: list[Seat] = []
        self._stage = stage
        self._book = stage.language.phrases
        self._most = most

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats if seat.name]

    def add(self, names: Sequence[str], aloud: bool, at: int | None = None) -> None:
        for name in names:
            if len(self.seats) == self._most:
                self._stage.say("names.full", count=self._most)
                return
            self.seats.insert(len(self.seats) if at is None else at, seat := Seat())
            self.rename(seat, name, aloud)

    def rename(self, seat: Seat, name: str, aloud: bool) -> None:
        others = {squash(other.name) for other in self.seats if other is not seat}
        seat.name, seat.trouble = name, None
        if not name:
            self.doubt(seat, Trouble.UNCAUGHT)
        elif squash(name) in others:
            self.doubt(seat, Trouble.TWICE)
        elif is_computer(name.lower()):
            self.doubt(seat, Trouble.COMPUTER)
        elif name_clash(self._book, name):
            self.doubt(seat, Trouble.CLASH)
        elif len(name) > _LONGEST_EASY_NAME:
            self.doubt(seat, Trouble.HARD)
        elif aloud:
            self._check_it_can_be_heard(seat, name)
        for other in self.seats:
            if other.trouble and squash(other.nickname) == squash(name):
                other.nickname = self.free_nickname()

    def doubt(self, seat: Seat, trouble: Trouble) -> None:
        seat.nickname = ""
        seat.trouble, seat.nickname = trouble, self.free_nickname()

    def apply(self, edit: Edit, aloud: bool) -> None:
        match edit:
            case Add(name, after, before):
                beside = self._seat(after or before)
                self.add([name], aloud, self.seats.index(beside) + bool(after) if beside else None)
            case Remove(name) if seat := self._seat(name):
                self.seats.remove(seat)
            case Rename(old, new) if seat := self._seat(old):
                if new:
                    self.rename(seat, new, aloud)
                else:
                    self.doubt(seat, Trouble.WRONG)
            case Relist(names):
                self.seats = []
                self.add(names, aloud)

    def free_nickname(self) -> str:
        taken = {squash(seat.name) for seat in self.seats}
        taken |= {squash(seat.nickname) for seat in self.seats if seat.trouble}
        nicknames = self._book.phrases["nicknames"]
        free = [name for name in nicknames if squash(name) not in taken and not name_clash(self._book, name)]
        return free[0] if free else f"{nicknames[0]} {len(taken)}"

    def _seat(self, name: str | None) -> Seat | None:
        """Of two with one name, the later: that is the one in doubt."""
        return next((seat for seat in reversed(self.seats) if seat.name == name), None)

    def _check_it_can_be_heard(self, seat: Seat, name: str) -> None:
        """A game may need to hear each name, and Vosk has a fixed vocabulary."""

        def settle(known: bool | None) -> None:
            if known is False and seat.name == name and not seat.trouble:
                self.doubt(seat, Trouble.HARD)

        self._stage.hearing.slowly(lambda ear: ear.knows(name), settle)
