"""Everyone who has a page open: what each is shown, and what each may do. Runs on the server's thread."""

import secrets
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import replace

from voice_host import registry
from voice_host.host.board import Board
from voice_host.host.draft import Draft
from voice_host.host.intents import Action, Command
from voice_host.host.setup import Setup, is_computer
from voice_host.screens.web import messages
from voice_host.screens.web.admission import Admission, Renames, Visitor
from voice_host.screens.web.feed import Feed, Snapshot
from voice_host.screens.web.limits import LONGEST_PHONE_TEXT
from voice_host.screens.web.messages import Refused, for_a_page
from voice_host.screens.web.network import Invitation
from voice_host.screens.web.preferences import Readers
from voice_host.screens.web.set_up_form import SetUpForm
from voice_host.settings import Settings

_CAPTIONS_SENT = 24
_METER_STEPS = 20


class Room:
    def __init__(self, settings: Settings, port: int, find_addresses: Callable[[], Sequence[str]]) -> None:
        self.settings = settings
        self.visitors: set[Visitor] = set()
        self.admission = Admission()
        # For the first game, and then for each later one, whose seats and language are the host's.
        self.form: SetUpForm | None = None
        self.next_game: SetUpForm | None = None
        self._answer: Future[Setup] | None = None
        self._port = port
        self._find_addresses = find_addresses
        self.addresses = tuple(find_addresses())
        self._feed: Feed | None = None
        self._snapshot: Snapshot | None = None
        # New with each host. It tells a page when captions start again, and when to ask about the earphone.
        self._party = ""
        self._language: str = settings.language
        self._between_parties: tuple[str, ...] = ()
        self.readers = Readers()
        # The phones' seats as they last were.
        self._held: dict[str, str] = {}

    @property
    def invitation(self) -> Invitation:
        addresses = tuple(f"{address}:{self._port}" for address in self.addresses)
        return Invitation(
            addresses, self.admission.seats.code, self._port, self.settings.screen.this_machine_only
        )

    @property
    def players(self) -> tuple[str, ...]:
        if self.form:
            return self.form.draft.players
        return self._snapshot.table.players if self._snapshot else self._between_parties

    @property
    def age(self) -> float:
        """Of the boards, so that a page which comes late still draws the right time."""
        return time.monotonic() - self._snapshot.made_at if self._snapshot else 0.0

    def open_form(self, draft: Draft, answer: Future[Setup]) -> None:
        def begin(_: Draft, setup: Setup) -> None:
            # The terminal may have answered first.
            with suppress(InvalidStateError):
                answer.set_result(setup)

        draft = replace(draft, language=draft.language or self._language, players=self.players)
        games = sorted(registry.names(), key=lambda game: game != draft.game)
        self.form, self._answer = SetUpForm(dict.fromkeys(games, draft), begin), answer
        # An ending stays, or a page that had not yet taken it would never get its scores and diary.
        if not (self._snapshot and self._snapshot.table.finished):
            self._feed = self._snapshot = None
        self.changed()

    def close_form(self, answer: Future[Setup]) -> None:
        if self.form and self._answer is answer:
            self.form.close()
            self._between_parties, self._language, self.form = (
                self.players,
                self.form.draft.spoken_language,
                None,
            )
            self.changed()

    def attach(self, feed: Feed) -> None:
        if self._answer:
            self.close_form(self._answer)
        # Within an evening the last ending stays up until the new game's first board comes.
        if not (self._feed and self._feed.host is feed.host):
            self._snapshot, self._party = None, secrets.token_hex(4)
        self._feed, self._held = feed, {}
        self.admission.seats = feed.saved or self.admission.seats
        self.admission.forget_devices()
        for visitor in self.visitors:
            self.admission.recognise(visitor)
        self.changed()

    def show(self, feed: Feed, snapshot: Snapshot) -> None:
        if feed is self._feed:
            self._snapshot, self._language = snapshot, snapshot.table.language
            for renamed in snapshot.renamings:
                self._rename(renamed)
            if not snapshot.drafts:
                self.next_game = None
            elif not self.next_game:
                self.next_game = SetUpForm(snapshot.drafts, lambda draft, _: feed.start(draft))
            self.changed()

    def admit_latest(self) -> None:
        """The table has said so aloud, about the request that it heard last."""
        if self._feed:
            self._feed.say("web.admitted" if self.admission.requests else "web.nobody_waits")
        if self.admission.requests:
            self.admission.answer(self.admission.requests[-1].number, given=True)
            self.changed()

    def look_round(self) -> None:
        """Now and then, since the Wi-Fi may be joined after the party has begun."""
        self.addresses = tuple(self._find_addresses())
        self.admission.expire()
        self.changed()

    def part(self, visitor: Visitor) -> None:
        self.visitors.discard(visitor)
        self.admission.withdraw(visitor)
        self.changed()

    def changed(self) -> None:
        if self._feed:
            self._feed.keep(self.admission.seats)
            self._feed.invite(self.invitation)
            self._tell_of_seats_given_up(self._feed)
        for visitor in self.visitors:
            visitor.stale.set()

    def _tell_of_seats_given_up(self, feed: Feed) -> None:
        """Whoever had that phone has seen the seat's secret, and may have been the wrong person."""
        before, self._held = self._held, dict(self.admission.seats.phones)
        for name in {name for key, name in before.items() if key not in self._held}:
            feed.host.submit(Action(Command.SEEN, players=(name,)))

    def seat_of(self, visitor: Visitor) -> str | None:
        name = self.admission.name_of(visitor)
        return name if name in self.players else None

    def state_for(self, visitor: Visitor) -> dict[str, object]:
        """Built up from nothing, by what the visitor has shown."""
        state: dict[str, object] = {
            "role": "stranger",
            "language": self.form.draft.spoken_language if self.form else self._language,
        }
        table, seat, snapshot = self.admission.is_table(visitor), self.seat_of(visitor), self._snapshot
        if table or seat or visitor.knows_code:
            state |= {"role": "visitor", "seats": self._seating(), "setting_up": bool(self.form)}
            state["takes_names"] = bool(self.form or self.next_game)
            state["asking"] = any(request.visitor is visitor for request in self.admission.requests)
        if seat:
            state |= {"role": "seat", "name": seat, "preferences": self.readers.of(seat)}
            state |= {"party": self._party, "board": snapshot and self._trimmed(snapshot.seats.get(seat))}
        if table:
            state |= {"role": "table", **self._for_the_table(visitor)}
            state |= {"party": self._party, "board": snapshot and self._trimmed(snapshot.table)}
        return state

    def handle(self, visitor: Visitor, message: messages.PageMessage) -> None:
        try:
            if isinstance(message, messages.Hello):
                self.admission.greet(visitor, message)
            elif self.admission.is_table(visitor):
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
        here = {self.admission.name_of(visitor) for visitor in self.visitors}
        return [
            {
                "name": name,
                "computer": is_computer(name),
                "phone": "here" if name in here else "away" if self.admission.seats.taken(name) else None,
            }
            for name in self.players
        ]

    def _for_the_table(self, visitor: Visitor) -> dict[str, object]:
        check = self.form and self.form.check
        level = (
            check.level
            if check
            else self._feed.host.stage.hearing.level
            if self._feed and not self.form
            else None
        )
        boards = {name: self._borrowed(name) for name in visitor.looks}
        return {
            "invitation": self.invitation.shown(),
            "setup": form.shown() if (form := self.form or self.next_game) else None,
            "requests": [{"number": r.number, "seat": r.seat, "had": r.had} for r in self.admission.requests],
            "other_tables": len(self.admission.seats.tables),
            "looks": {name: board.view for name, board in boards.items() if board},
            "level": None if level is None else round(level * _METER_STEPS) / _METER_STEPS,
        }

    def _borrowed(self, name: str) -> Board | None:
        """A player with no phone uses the table screen as theirs."""
        return (
            self._snapshot.seats.get(name)
            if self._snapshot and not self.admission.seats.taken(name)
            else None
        )

    def _trimmed(self, board: Board | None) -> Board | None:
        if not board or not self._feed:
            return None
        notices = tuple(for_a_page(text) for text in board.notices if text not in self._feed.notices)
        return replace(board, captions=board.captions[-_CAPTIONS_SENT:], notices=notices)

    def _from_a_phone(self, visitor: Visitor, message: messages.PageMessage) -> None:
        seat = self.seat_of(visitor)
        match message:
            case messages.Sit() if not seat:
                self._sit(visitor, message.name)
            case messages.Leave():
                self.admission.withdraw(visitor)
                self.admission.seats.phones.pop(visitor.key, None)
            case messages.Prefer() if seat:
                self.readers.keep(seat, message.preferences)
            case messages.Act(seat=None) if seat:
                self._act_from(seat, message)
            case _:
                raise Refused("not_allowed")

    def _sit(self, visitor: Visitor, name: str | None) -> None:
        if name is not None and is_computer(name.strip()):
            raise Refused("no_seat")
        if name is not None and name not in self.players:
            name = self._add_player(name)
        playing = None if self.form or self.next_game else self._snapshot
        guarded = bool(playing and playing.guards_seats)
        request = self.admission.ask(visitor, name, dealt=bool(playing), guarded=guarded)
        if request and self._feed and not self.form:
            self._feed.announce(request)

    def _add_player(self, name: str) -> str:
        form = self.form or self.next_game
        if not form or not name.strip():
            raise Refused("no_seat")
        *_, name = players = form.tidy([*self.players, name])
        if self.form:
            form.seat(players)
        elif self._feed:
            self._feed.add_player(name)
        self.admission.seats.free(name)
        return name

    def _act_from(self, seat: str, act: messages.Act) -> None:
        allowed = self._snapshot.may_send.get(seat, ()) if self._snapshot else ()
        intent = next((each for each in allowed if each == act.name), None)
        if not (self._feed and intent) or len(act.text) > LONGEST_PHONE_TEXT:
            raise Refused("not_now")
        self._feed.host.submit(Action(intent, by=seat, text=act.text, about=act.about, occasion=act.occasion))

    def _from_the_table(self, visitor: Visitor, message: messages.PageMessage) -> None:
        match message:
            case messages.Act(seat=str(seat)) if self._borrowed(seat):
                self._act_from(seat, message)
            case messages.Act(seat=None) if self._feed:
                self._feed.act_for_table(message)
            case messages.Look():
                visitor.looks = message.names
            case messages.Consent():
                self.admission.answer(message.request, message.given)
            case messages.Free():
                self.admission.seats.free(message.name)
            case messages.ChangeDraft() if self.form:
                self._change_first_form(self.form, message)
            case messages.ChangeDraft() if self.next_game:
                self.next_game.change(message)
            case messages.CheckMicrophone() if self.form:
                self.form.check_microphone()
            case messages.StartParty() if self.form:
                self.form.start(message, self.players)
            case messages.StartParty() if self.next_game and self._snapshot:
                self.next_game.start(message, self._snapshot.drafts[self.next_game.game].players)
            case _:
                raise Refused("not_now")

    def _change_first_form(self, form: SetUpForm, change: messages.ChangeDraft) -> None:
        if change.players is not None:
            form.seat(change.players)
        form.change(change)
        form.draft.language = change.language or form.draft.language
        self._rename([(old, new) for old, new in change.renamed if new in self.players])

    def _rename(self, renamed: Renames) -> None:
        self.admission.rename(renamed)
        self.readers.rename(renamed)
