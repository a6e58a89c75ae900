"""Serving the table screen and the phones for as long as the program runs."""

import socket
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from voice_host import languages
from voice_host.host.host import Host
from voice_host.host.setup import Setup
from voice_host.journal.journal import Journal
from voice_host.running.options import Options
from voice_host.screens.web import network
from voice_host.screens.web.browser import open_browser
from voice_host.screens.web.feed import Feed
from voice_host.screens.web.link import Link
from voice_host.screens.web.room import Room
from voice_host.screens.web.server import Server
from voice_host.settings import Settings


class Pages:
    def __init__(
        self, settings: Settings, listener: socket.socket, find_addresses: Callable[[], Sequence[str]]
    ) -> None:
        self._room = Room(settings, listener.getsockname()[1], find_addresses)
        self._server = Server(self._room, listener)

    @property
    def address(self) -> str:
        """The table screen's URL on this machine."""
        return self._room.invitation.table_url

    @property
    def phone_address(self) -> str | None:
        """What to type into a phone, if one can reach this machine."""
        return next(iter(self._room.invitation.addresses), None)

    @property
    def code(self) -> str:
        return self._room.invitation.code

    def ask_setup(self) -> Future[Setup]:
        """The table screen shows the set-up until it is sent, or the future is cancelled."""
        answer: Future[Setup] = Future()
        self._server.call(partial(self._room.open_desk, answer))
        answer.add_done_callback(lambda _: self._server.call(partial(self._room.close_desk, answer)))
        return answer

    def attach(self, host: Host, journal: Journal) -> None:
        """On the host's thread. Phones keep their seats by name from the set-up or the party before."""
        room, call, link = self._room, self._server.call, Link(host, journal)
        link.offer_commands(admit=partial(call, room.admit_latest))
        invitation = room.invitation
        link.invite(replace(invitation, code=link.saved.code) if link.saved else invitation)
        call(partial(room.attach, link))
        # In the kitchen, one host sees party after party.
        host.screens[:] = [screen for screen in host.screens if not isinstance(screen, Feed)]
        host.screens.append(Feed(journal, lambda snapshot: call(partial(room.show, link, snapshot))))

        def tell(failure: Future[str]) -> None:
            text = host.stage.language.labels("web.notice.failed", trouble=failure.result())
            host.post(partial(host.notice, "pages", text))

        self._server.failure.add_done_callback(tell)

    def close(self) -> None:
        self._server.close()


@contextmanager
def open_pages(options: Options) -> Iterator[Pages | None]:
    """None if the pages are switched off, the input is a file, or no port can be had."""
    settings, screen = options.settings, options.settings.screen
    listener = None
    if screen.enabled and not isinstance(options.input, Path):
        try:
            listener = network.listen(screen.port, screen.this_machine_only)
        except OSError as error:
            labels = languages.load(settings.language, settings.host_name).labels
            print(labels("web.notice.failed", trouble=error.strerror), file=sys.stderr)
    if listener is None:
        yield None
        return
    find_addresses: Callable[[], Sequence[str]] = list if screen.this_machine_only else network.lan_addresses
    with closing(Pages(settings, listener, find_addresses)) as pages:
        if screen.open_browser:
            open_browser(pages.address)
        yield pages
