"""Who gets in: the code, a seat, and the table's consent."""

import asyncio
import hashlib
import itertools
import secrets
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel, Field

from voice_host.screens.web.limits import MOST_REQUESTS, Allowance
from voice_host.screens.web.messages import Hello, Refused

_REQUEST_SECONDS = 120.0
Renames = Iterable[tuple[str, str]]


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Seats(BaseModel):
    code: str = Field(default_factory=lambda: f"{secrets.randbelow(10**6):06}", pattern=r"^[0-9]{6}$")
    # From a token's digest to its player. One who has left keeps theirs, in case that is undone.
    phones: dict[str, str] = Field(default_factory=dict)
    tables: list[str] = Field(default_factory=list)

    def opens(self, code: str) -> bool:
        digits = "".join(str(int(char)) for char in code if char.isdecimal())
        return secrets.compare_digest(digits, self.code)

    def taken(self, name: str) -> bool:
        return name in self.phones.values()

    def give(self, name: str | None) -> str:
        """A new token for this seat, which ends any older one. With no name, one for a table screen."""
        token = secrets.token_urlsafe(24)
        if name is None:
            self.tables.append(digest(token))
        else:
            self.free(name)
            self.phones[digest(token)] = name
        return token

    def free(self, name: str | None) -> None:
        if name is None:
            self.tables.clear()
        self.phones = {key: seat for key, seat in self.phones.items() if seat != name}

    def rename(self, renamed: Renames) -> None:
        names = dict(renamed)
        # A phone that once had one of the new names must not become its new bearer's.
        self.phones = {
            key: names.get(seat, seat)
            for key, seat in self.phones.items()
            if seat in names or seat not in names.values()
        }


@dataclass(eq=False)
class Visitor:
    """One open page. What it may see is worked out afresh from its token every time."""

    address: str
    on_this_machine: bool
    wants_table: bool = False
    key: str = ""
    knows_code: bool = False
    looks: tuple[str, ...] = ()
    # Messages that are not state: a token, a refusal.
    letters: list[dict[str, Any]] = field(default_factory=list)
    stale: asyncio.Event = field(default_factory=asyncio.Event)

    def send(self, **letter: Any) -> None:
        # A page that reads nothing must not fill the memory.
        self.letters = [*self.letters[-8:], letter]
        self.stale.set()


@dataclass(frozen=True)
class SeatRequest:
    number: int
    visitor: Visitor
    # None asks to be a table screen.
    seat: str | None
    # Other seats that this device has had, which the table should know before it agrees.
    had: tuple[str, ...]
    made_at: float


class Admission:
    def __init__(self) -> None:
        self.seats = Seats()
        self.requests: list[SeatRequest] = []
        self._numbers = itertools.count()
        self._had: dict[str, set[str]] = {}
        # A three-hour party gives all devices together under 0.4% of the codes to try.
        self._own_tries = Allowance(5, 5 / 60)
        self._all_tries = Allowance(30, 20 / 60)
        self._askings = Allowance(4, 2 / 60)

    def is_table(self, visitor: Visitor) -> bool:
        return visitor.wants_table and (visitor.on_this_machine or visitor.key in self.seats.tables)

    def name_of(self, visitor: Visitor) -> str | None:
        return None if self.is_table(visitor) else self.seats.phones.get(visitor.key)

    def greet(self, visitor: Visitor, hello: Hello) -> None:
        visitor.wants_table, visitor.key = hello.table, digest(hello.token)
        self.recognise(visitor)
        if visitor.knows_code or not hello.code:
            return
        if not (self._own_tries.has(visitor.address) and self._all_tries.has()):
            raise Refused("too_many_tries")
        if not self.seats.opens(hello.code):
            self._own_tries.spend(visitor.address)
            self._all_tries.spend()
            raise Refused("wrong_code")
        visitor.knows_code = True

    def recognise(self, visitor: Visitor) -> None:
        if name := self.name_of(visitor):
            visitor.knows_code = True
            if not visitor.on_this_machine:
                self._had.setdefault(visitor.address, set()).add(name)

    def ask(self, visitor: Visitor, seat: str | None, *, dealt: bool, guarded: bool) -> SeatRequest | None:
        """Seats the visitor, or returns the request that the table must now answer."""
        self.withdraw(visitor)
        had = tuple(sorted(self._had.get(visitor.address, set()) - {seat}))
        if seat is not None and not (self.seats.taken(seat) or guarded or (dealt and had)):
            self._give(visitor, seat)
            return None
        if len(self.requests) >= MOST_REQUESTS or not self._askings.spend(visitor.address):
            raise Refused("too_many_tries")
        self.requests.append(SeatRequest(next(self._numbers), visitor, seat, had, time.monotonic()))
        return self.requests[-1]

    def answer(self, number: int, given: bool) -> None:
        for request in [request for request in self.requests if request.number == number]:
            self.withdraw(request.visitor)
            if given:
                self._give(request.visitor, request.seat)
            else:
                request.visitor.send(refused="not_agreed", detail="")

    def withdraw(self, visitor: Visitor) -> None:
        self.requests = [request for request in self.requests if request.visitor is not visitor]

    def expire(self) -> None:
        for request in list(self.requests):
            if time.monotonic() > request.made_at + _REQUEST_SECONDS:
                self.answer(request.number, given=False)

    def rename(self, renamed: Renames) -> None:
        names = dict(renamed)
        self.seats.rename(names.items())
        self._had = {address: {names.get(n, n) for n in had} for address, had in self._had.items()}
        for request in list(self.requests):
            if request.seat in names:
                self.answer(request.number, given=False)

    def forget_devices(self) -> None:
        """A new party has no secrets yet."""
        self._had.clear()

    def _give(self, visitor: Visitor, seat: str | None) -> None:
        self.seats.phones.pop(visitor.key, None)
        token = self.seats.give(seat)
        visitor.key, visitor.wants_table = digest(token), seat is None
        self.recognise(visitor)
        visitor.send(token=token, table=seat is None)
