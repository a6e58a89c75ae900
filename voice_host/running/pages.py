"""Serving the table screen and the phones for as long as the program runs."""

import contextlib
import os
import re
import socket
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from voice_host import languages
from voice_host.host.draft import Draft
from voice_host.host.host import Host
from voice_host.host.setup import Setup
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.languages.lines import Message
from voice_host.screens.web import network
from voice_host.screens.web.feed import Feed, Snapshot
from voice_host.screens.web.room import Room
from voice_host.screens.web.server import Server
from voice_host.settings import Options, Settings

_TEXT_MODE = re.compile(r"\b(www-browser|e?links2?|lynx|w3m|browsh|carbonyl)\b(?<!x-www-browser)")


class Pages:
    def __init__(
        self, settings: Settings, listener: socket.socket, find_addresses: Callable[[], Sequence[str]]
    ) -> None:
        self._room = Room(settings, listener.getsockname()[1], find_addresses)
        self._server = Server(self._room, listener)
        self._feed: Feed | None = None

    @property
    def address(self) -> str:
        """The table screen's URL on this machine."""
        return self._room.invitation.table_url

    @property
    def can_join(self) -> bool:
        """Whether a phone can reach this machine."""
        return bool(self._room.invitation.addresses)

    @property
    def code(self) -> str:
        return self._room.invitation.code

    def ask_setup(self, draft: Draft) -> Future[Setup]:
        """The table screen shows the set-up until it is sent, or the future is cancelled."""
        answer: Future[Setup] = Future()
        self._server.call(partial(self._room.open_form, draft, answer))
        answer.add_done_callback(lambda _: self._server.call(partial(self._room.close_form, answer)))
        return answer

    def attach(self, host: Host, journal: Journal) -> Feed:
        """Phones keep their seats by name from the set-up or the party before."""
        room, call = self._room, self._server.call

        def deliver(feed: Feed, snapshot: Snapshot) -> None:
            call(partial(room.show, feed, snapshot))

        def tell(failure: Future[str]) -> None:
            host.post(
                partial(host.display.notice, "pages", Message("web.notice.failed", trouble=failure.result()))
            )

        self._feed = feed = Feed(host, journal, deliver)
        feed.invite(replace(room.invitation, code=feed.saved.code) if feed.saved else room.invitation)
        call(partial(room.attach, feed))
        self._server.failure.add_done_callback(tell)
        return feed

    def read_invitation(self, stage: Stage) -> None:
        if self._feed and self._feed.invitation:
            self._feed.invitation.read_aloud(stage)

    def admit(self) -> None:
        self._server.call(self._room.admit_latest)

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


def open_browser(url: str) -> None:
    """In a process with no terminal. Without TERM, `webbrowser` does not fall back on a text-mode browser."""
    environment = {name: value for name, value in os.environ.items() if name not in ("TERM", "BROWSER")}
    chosen = os.environ.get("BROWSER", "").split(os.pathsep)
    if graphical := [command for command in chosen if command and not _TEXT_MODE.search(command)]:
        environment["BROWSER"] = os.pathsep.join(graphical)

    def run() -> None:
        with contextlib.suppress(OSError):
            subprocess.run(
                [sys.executable, "-I", "-m", "webbrowser", "-t", url],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=environment,
                start_new_session=True,
                check=False,
            )

    threading.Thread(target=run, name="opening the browser", daemon=True).start()
