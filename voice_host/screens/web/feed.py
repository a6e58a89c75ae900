"""One party's way between the host's thread and the server's. Neither ever waits for the other."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pydantic import ValidationError

from voice_host.host.board import Board
from voice_host.host.host import Host
from voice_host.host.intents import Action, Intent
from voice_host.host.setup import is_computer
from voice_host.journal.journal import Journal
from voice_host.rules import Crowd
from voice_host.screens.web.admission import SeatRequest, Seats
from voice_host.screens.web.messages import Act
from voice_host.screens.web.network import Invitation

Renaming = tuple[tuple[str, str], ...]

_NOTE = "phones"


@dataclass(frozen=True)
class Snapshot:
    table: Board
    seats: Mapping[str, Board]
    may_send: Mapping[str, Sequence[Intent]]
    guards_seats: bool
    # Since the last snapshot, in order. They come with the boards, lest a phone get another's meanwhile.
    renamings: tuple[Renaming, ...]
    made_at: float


class Feed:
    """It is made and shown on the host's thread. Its other methods only post to that thread."""

    def __init__(self, host: Host, journal: Journal, deliver: Callable[["Feed", Snapshot], None]) -> None:
        self.host = host
        # The line about the address, which the pages leave out since they draw it themselves.
        self.notices: set[str] = set()
        self.invitation: Invitation | None = None
        self._journal = journal
        self._deliver = deliver
        self._noted: dict[str, Any] | None = None
        try:
            self.saved: Seats | None = Seats.model_validate(journal.notes[_NOTE])
        except (KeyError, ValidationError):
            self.saved = None
        # The renaming in each move that stands. Reading the journal catches those made at any screen.
        self._moves: list[Renaming] = []
        self._read = 1
        self._new_renamings()

    def show(self, host: Host) -> None:
        people = [name for name in host.conductor.players if not is_computer(name)]
        snapshot = Snapshot(
            host.board(Crowd.TABLE),
            {name: host.board(name) for name in people},
            {name: host.may_send(name) for name in people},
            host.conductor.guards_seats,
            self._new_renamings(),
            time.monotonic(),
        )
        self._deliver(self, snapshot)

    def act_for_table(self, act: Act) -> None:
        def take() -> None:
            if intent := self.host.intent_named(act.name):
                self.host.act(Action(intent, None, act.text, act.about, act.players, act.renamed))

        self.host.post(take)

    def keep(self, seats: Seats) -> None:
        def write() -> None:
            self._journal.note(_NOTE, note)
            self._journal.write()

        if (note := seats.model_dump()) != self._noted:
            self._noted = note
            self.host.post(write)

    def invite(self, invitation: Invitation) -> None:
        if invitation != self.invitation:
            self.invitation = invitation
            text = invitation.written(self.host.stage.language.labels)
            self.notices.add(text)
            self.host.post(partial(self.host.display.notice, "pages", text))

    def announce(self, request: SeatRequest) -> None:
        self.say("web.asks_for_table" if request.seat is None else "web.asks_for_seat", name=request.seat)
        if request.had:
            self.say("web.asker_had", names=request.had)
        self.say("web.ask_consent")

    def say(self, key: str, **values: object) -> None:
        self.host.post(partial(self.host.stage.aside, key, **values))

    def _new_renamings(self) -> tuple[Renaming, ...]:
        found: list[Renaming] = []
        for entry in self._journal.entries[self._read :]:
            self._read += 1
            if entry.kind == "Undo":
                while len(self._moves) > entry.data["to"]:
                    found.append(tuple((new, old) for old, new in self._moves.pop()))
            else:
                self._moves.append(tuple((old, new) for old, new in entry.data.get("renamed", ())))
                found.append(self._moves[-1])
        return tuple(filter(None, found))
