"""One party's way between the host's thread and the server's. Neither ever waits for the other."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pydantic import ValidationError

from voice_host import registry
from voice_host.host.board import Board
from voice_host.host.draft import Draft
from voice_host.host.host import Host
from voice_host.host.intents import Action, Command, Intent
from voice_host.host.renamings import Renaming
from voice_host.host.setup import is_computer
from voice_host.journal.journal import Journal
from voice_host.rules import Crowd
from voice_host.screens.web.admission import SeatRequest, Seats
from voice_host.screens.web.messages import Act
from voice_host.screens.web.network import Invitation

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
    # Between games: each game as a rematch would play it, the last one first.
    drafts: Mapping[str, Draft]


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
        self._renamings_sent = len(host.evening.renamings.so_far())

    def show(self, host: Host) -> None:
        people = [name for name in host.conductor.players if not is_computer(name)]
        renamings = tuple(host.evening.renamings.so_far()[self._renamings_sent :])
        self._renamings_sent += len(renamings)
        snapshot = Snapshot(
            host.board(Crowd.TABLE),
            {name: host.board(name) for name in people},
            {name: host.may_send(name) for name in people},
            host.conductor.guards_seats,
            renamings,
            time.monotonic(),
            self._drafts(),
        )
        self._deliver(self, snapshot)

    def act_for_table(self, act: Act) -> None:
        def take() -> None:
            if intent := self.host.intent_named(act.name):
                self.host.act(
                    Action(intent, None, act.text, act.about, act.players, act.renamed, act.occasion)
                )

        self.host.post(take)

    def add_player(self, name: str) -> None:
        def add() -> None:
            if self.host.resting:
                self.host.act(Action(Command.RESEAT, players=(*self.host.conductor.players, name)))

        self.host.post(add)

    def start(self, draft: Draft) -> None:
        def start() -> None:
            if self.host.resting and (lobby := self.host.evening.lobby):
                self.host.stage.cut_off()
                lobby.setting_up.start(draft)

        self.host.post(start)

    def keep(self, seats: Seats) -> None:
        def write() -> None:
            self._journal.note(_NOTE, note)
            # A party that is over has been closed, and must not be opened again for this.
            if self.host.journal is self._journal:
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

    def _drafts(self) -> dict[str, Draft]:
        lobby = self.host.evening.lobby
        if not (lobby and self.host.resting and lobby.may_reseat):
            return {}
        games = sorted(registry.names(), key=lambda game: game != lobby.setting_up.last_game)
        return {game: lobby.setting_up.draft_for(game) for game in games}
