"""The server's way to one party's host. Each method only posts to the host's thread."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pydantic import ValidationError

from voice_host.host.host import Host
from voice_host.journal.journal import Journal
from voice_host.screens.web.door import Request
from voice_host.screens.web.invitation import Invitation
from voice_host.screens.web.seats import Seats

_NOTE = "phones"


class Link:
    def __init__(self, host: Host, journal: Journal) -> None:
        """Made on the host's thread."""
        self.host = host
        # The line about the address, which the pages leave out since they draw it themselves.
        self.notices: set[str] = set()
        self._journal = journal
        self._noted: dict[str, Any] | None = None
        self._invitation: Invitation | None = None
        try:
            self.saved: Seats | None = Seats.model_validate(journal.notes[_NOTE])
        except (KeyError, ValidationError):
            self.saved = None

    def keep(self, seats: Seats) -> None:
        if (note := seats.model_dump()) != self._noted:
            self._noted = note
            self.host.post(partial(self._write, note))

    def invite(self, invitation: Invitation) -> None:
        if invitation != self._invitation:
            self._invitation = invitation
            text = invitation.written(self.host.stage.language.labels)
            self.notices.add(text)
            self.host.post(partial(self.host.notice, "pages", text))

    def offer_commands(self, admit: Callable[[], None]) -> None:
        """On the host's thread. With these, a table needs no screen to let phones in."""
        self.host.commands.offer("phones", self._read_aloud)
        self.host.commands.offer("admit", admit)

    def announce(self, request: Request) -> None:
        key = "web.asks_for_table" if request.seat is None else "web.asks_for_seat"
        self.say(key, name=request.seat)
        if request.had:
            self.say("web.asker_had", names=request.had)
        self.say("web.ask_consent")

    def say(self, key: str, **values: object) -> None:
        self.host.post(partial(self.host.stage.aside, key, **values))

    def _read_aloud(self) -> None:
        if self._invitation:
            self._invitation.read_aloud(self.host.stage)

    def _write(self, note: dict[str, Any]) -> None:
        self._journal.note(_NOTE, note)
        self._journal.write()
