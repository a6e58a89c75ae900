"""Everyone who has a page open: what each is shown, and what each may do. Runs on the server's thread."""

import secrets
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace

from voice_host.host.conductor import Action
from voice_host.host.host import Board
from voice_host.host.setup import Setup, is_computer
from voice_host.screens.web import messages
from voice_host.screens.web.desk import Desk
from voice_host.screens.web.door import Door, Visitor
from voice_host.screens.web.feed import Snapshot
from voice_host.screens.web.game_pages import game_pages
from voice_host.screens.web.invitation import Invitation
from voice_host.screens.web.limits import LONGEST_PHONE_TEXT
from voice_host.screens.web.link import Link
from voice_host.screens.web.messages import Refused
from voice_host.screens.web.preferences import Readers
from voice_host.screens.web.seats import Renames
from voice_host.settings import Settings

# In any game. Undoing and quitting are the table's alone.
_PHONE_COMMANDS = frozenset(
    {"pause", "resume", "repeat", "scores", "time", "whose_turn", "rules", "help", "hush"}
)
_CAPTIONS_SENT = 24
_METER_STEPS = 20


class Room:
    def __init__(self, settings: Settings, port: int, find_addresses: Callable[[], Sequence[str]]) -> None:
        self.settings = settings
        self.visitors: set[Visitor] = set()
        self.door = Door()
        self.desk: Desk | None = None
        self._port = port
        self._find_addresses = find_addresses
        self.addresses = tuple(find_addresses())
        self._link: Link | None = None
        self._snapshot: Snapshot | None = None
        # Tells a page when captions start again from one, and when to ask about the earphone again.
        self._party = ""
        self._language: str = settings.language
        self._between_parties: tuple[str, ...] = ()
        self.readers = Readers()

    @property
    def invitation(self) -> Invitation:
        addresses = tuple(f"{address}:{self._port}" for address in self.addresses)
        return Invitation(addresses, self.door.seats.code, self._port, self.settings.screen.this_machine_only)

    @property
    def players(self) -> tuple[str, ...]:
        if self.desk:
            return self.desk.players
        return self._snapshot.players if self._snapshot else self._between_parties

    @property
    def age(self) -> float:
        """Of the boards, so that a page which comes late still draws the right time."""
        return time.monotonic() - self._snapshot.made_at if self._snapshot else 0.0

    def open_desk(self, answer: Future[Setup]) -> None:
        self.desk = Desk(self.settings.model_copy(update={"language": self._language}), answer, self.players)
        # An ending stays, or a page that had not yet taken it would never get its scores and diary.
        if not (self._snapshot and self._snapshot.table.finished):
            self._link = self._snapshot = None
        self.changed()

    def close_desk(self, answer: Future[Setup]) -> None:
        if self.desk and self.desk.answer is answer:
            self.desk.close()
            self._between_parties, self._language, self.desk = self.players, self.desk.language, None
            self.changed()

    def attach(self, link: Link) -> None:
        if self.desk:
            self.close_desk(self.desk.answer)
        self._link, self._snapshot, self._party = link, None, secrets.token_hex(4)
        self.door.seats = link.saved or self.door.seats
        self.door.forget_devices()
        for visitor in self.visitors:
            self.door.recognise(visitor)
        self.changed()

    def show(self, link: Link, snapshot: Snapshot) -> None:
        if link is self._link:
            self._snapshot, self._language = snapshot, snapshot.table.language
            for renamed in snapshot.renamings:
                self._rename(renamed)
            self.changed()

    def admit_latest(self) -> None:
        """The table has said so aloud, about the request that it heard last."""
        if self._link:
            self._link.say("web.admitted" if self.door.requests else "web.nobody_waits")
        if self.door.requests:
            self.door.answer(self.door.requests[-1].number, given=True)
            self.changed()

    def look_round(self) -> None:
        """Now and then, since the Wi-Fi may be joined after the party has begun."""
        self.addresses = tuple(self._find_addresses())
        self.door.expire()
        self.changed()

    def part(self, visitor: Visitor) -> None:
        self.visitors.discard(visitor)
        self.door.withdraw(visitor)
        self.changed()

    def changed(self) -> None:
        if self._link:
            self._link.keep(self.door.seats)
            self._link.invite(self.invitation)
        for visitor in self.visitors:
            visitor.stale.set()

    def seat_of(self, visitor: Visitor) -> str | None:
        name = self.door.name_of(visitor)
        return name if name in self.players else None

    def state_for(self, visitor: Visitor) -> dict[str, object]:
        """Built up from nothing, by what the visitor has shown."""
        state: dict[str, object] = {
            "role": "stranger",
            "language": self.desk.language if self.desk else self._language,
        }
        table, seat, snapshot = self.door.is_table(visitor), self.seat_of(visitor), self._snapshot
        if table or seat or visitor.knows_code:
            state |= {"role": "visitor", "seats": self._seating(), "setting_up": bool(self.desk)}
            state["asking"] = any(request.visitor is visitor for request in self.door.requests)
        if seat:
            state |= {"role": "seat", "name": seat, "preferences": self.readers.of(seat)}
            state |= {"party": self._party, "board": snapshot and self._trimmed(snapshot.seats.get(seat))}
        if table:
            state |= {"role": "table", **self._for_the_table(visitor)}
            state |= {"party": self._party, "board": snapshot and self._trimmed(snapshot.table)}
        return state

    def handle(self, visitor: Visitor, message: messages.Message) -> None:
        try:
            if isinstance(message, messages.Hello):
                self.door.greet(visitor, message)
            elif self.door.is_table(visitor):
                self._from_the_table(visitor, message)
            elif visitor.knows_code:
                self._from_a_phone(visitor, message)
            else:
                raise Refused("not_allowed")
        except Refused as refusal:
            visitor.send(refused=refusal.why, detail=refusal.detail)
        if not isinstance(message, messages.Act):
            self.changed()

    def _seating(self) -> list[dict[str, object]]:
        here = {self.door.name_of(visitor) for visitor in self.visitors}
        return [
            {
                "name": name,
                "computer": is_computer(name),
                "phone": "here" if name in here else "away" if self.door.seats.taken(name) else None,
            }
            for name in self.players
        ]

    def _for_the_table(self, visitor: Visitor) -> dict[str, object]:
        check = self.desk and self.desk.check
        level = (
            check.level
            if check
            else self._link.host.stage.hearing.level
            if self._link and not self.desk
            else None
        )
        boards = {name: self._borrowed(name) for name in visitor.looks}
        return {
            "invitation": self.invitation.shown(),
            "setup": self.desk and self.desk.shown(),
            "requests": [{"number": r.number, "seat": r.seat, "had": r.had} for r in self.door.requests],
            "other_tables": len(self.door.seats.tables),
            "looks": {name: board.view for name, board in boards.items() if board},
            "level": None if level is None else round(level * _METER_STEPS) / _METER_STEPS,
        }

    def _borrowed(self, name: str) -> Board | None:
        """A player with no phone uses the table screen as theirs."""
        return self._snapshot.seats.get(name) if self._snapshot and not self.door.seats.taken(name) else None

    def _trimmed(self, board: Board | None) -> Board | None:
        if not board or not self._link:
            return None
        notices = tuple(text for text in board.notices if text not in self._link.notices)
        return replace(board, captions=board.captions[-_CAPTIONS_SENT:], notices=notices)

    def _from_a_phone(self, visitor: Visitor, message: messages.Message) -> None:
        seat = self.seat_of(visitor)
        match message:
            case messages.Sit() if not seat:
                self._sit(visitor, message.name)
            case messages.Leave():
                self.door.withdraw(visitor)
                self.door.seats.phones.pop(visitor.key, None)
            case messages.Prefer() if seat:
                self.readers.keep(seat, message.preferences)
            case messages.Act(seat=None) if seat:
                self._act_from(seat, self._snapshot.seats.get(seat) if self._snapshot else None, message)
            case _:
                raise Refused("not_allowed")

    def _sit(self, visitor: Visitor, name: str | None) -> None:
        if name is not None and is_computer(name.strip()):
            raise Refused("no_seat")
        if name is not None and name not in self.players:
            if not self.desk or not name.strip():
                raise Refused("no_seat")
            self.desk.seat([*self.players, name])
            name = self.players[-1]
            self.door.seats.free(name)
        table = self._snapshot.table if self._snapshot and not self.desk else None
        guarded = bool(table and game_pages()[table.game].guarded(table.view))
        request = self.door.ask(visitor, name, dealt=bool(table), guarded=guarded)
        if request and self._link and not self.desk:
            self._link.announce(request)

    def _act_from(self, seat: str, board: Board | None, act: messages.Act) -> None:
        if not board or not self._link:
            raise Refused("not_now")
        allowed = act.name in _PHONE_COMMANDS or act.name in game_pages()[board.game].may_send(
            board.view, seat
        )
        # With a question about quitting open, the host would take a game's yes for the answer to that.
        if not allowed or len(act.text) > LONGEST_PHONE_TEXT or (board.confirming_quit and act.name == "yes"):
            raise Refused("not_now")
        self._link.host.submit(Action(act.name, by=seat, text=act.text, card=act.card, hint=act.hint))

    def _from_the_table(self, visitor: Visitor, message: messages.Message) -> None:
        match message:
            case messages.Act(seat=str(seat)):
                self._act_from(seat, self._borrowed(seat), message)
            case messages.Act() if self._link:
                self._link.host.submit(Action(**message.model_dump(exclude={"do", "seat"})))
            case messages.Look():
                visitor.looks = message.names
            case messages.Consent():
                self.door.answer(message.request, message.given)
            case messages.Free():
                self.door.seats.free(message.name)
            case messages.Draft() if self.desk:
                self.desk.change(message)
                self._rename([(old, new) for old, new in message.renamed if new in self.players])
            case messages.CheckMicrophone() if self.desk:
                self.desk.check_microphone()
            case messages.Start() if self.desk:
                self.desk.start(message)
            case _:
                raise Refused("not_now")

    def _rename(self, renamed: Renames) -> None:
        self.door.rename(renamed)
        self.readers.rename(renamed)
