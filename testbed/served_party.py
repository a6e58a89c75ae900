"""A mute host on the real clock with its pages on loopback: for screenshots, benchmarks and tests."""

import os
import shutil
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from typing import TypeVar

from playwright.sync_api import Browser, sync_playwright

from voice_host import languages
from voice_host.cards import Card
from voice_host.decks import with_shipped_lists
from voice_host.hearing.hearing import Hearing
from voice_host.host.board import Board
from voice_host.host.draft import Draft
from voice_host.host.host import Host
from voice_host.host.intents import Action, Command
from voice_host.host.narrator import Narrator
from voice_host.host.setup import Setup, new_setup
from voice_host.host.speakers import Speakers
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.rules import Audience, Crowd
from voice_host.running.live import run_live
from voice_host.running.pages import Pages
from voice_host.screens.web import network
from voice_host.settings import settings_in

T = TypeVar("T")

_QUIET_CHROMIUM = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


def find_chromium() -> str | None:
    return os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def open_chromium() -> Iterator[Browser]:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=find_chromium(), args=_QUIET_CHROMIUM) as browser,
    ):
        yield browser


def dream_setup(
    players: Sequence[str], words: Sequence[str] = (), language: str = "en", rounds: int | None = None
) -> Setup:
    """The words come in order, and no turn passes by itself."""
    settings = settings_in({"language": language, "dream": {"turn_seconds": 0}})
    wordlist = with_shipped_lists(map(Card, words), language)
    return new_setup(
        settings, "dream", players, wordlist=wordlist, in_order=True, seed=1, seeded=True, rounds=rounds
    )


def dicht_setup(players: Sequence[str], language: str = "en", **choices: object) -> Setup:
    return new_setup(settings_in({"language": language}), "dicht", players, seed=1, seeded=True, **choices)


class ServedParty:
    """`shown_address` is only drawn in the invitation. The server listens on loopback alone."""

    def __init__(self, *, language: str = "en", port: int = 0, shown_address: str = "127.0.0.1") -> None:
        listener = network.listen(port, this_machine_only=True)
        self.port: int = listener.getsockname()[1]
        self._settings = settings_in({"language": language})
        self.pages = Pages(self._settings, listener, lambda: [shown_address])
        self.url = self.pages.address
        self._stop = threading.Event()
        self._thread: threading.Thread | None = None

    def ask_setup(self) -> Future[Setup]:
        """The table screen shows an empty set-up."""
        return self.pages.ask_setup(Draft(self._settings))

    def begin(
        self,
        setup: Setup,
        journal: Journal | None = None,
        *,
        counts_down: bool = False,
        speakers: Speakers | None = None,
        stays: bool = False,
    ) -> None:
        """Given a journal with entries, it resumes that party. Given `speakers`, people are introduced.

        If it `stays`, the table is a live one, which is offered game after game.
        """
        self.journal = journal or Journal(None)
        language = languages.load(setup.language)
        hearing = Hearing(None)
        hearing.has_microphone = speakers is not None
        stage = Stage(
            language,
            Narrator(),
            hearing,
            now=time.monotonic(),
            live=stays or hearing.has_microphone,
            counts_down=counts_down,
            speakers=speakers,
        )
        self.host = Host(stage, self.pages)
        self.host.open_party(setup, self.journal, self._settings if stays else None)
        self._thread = threading.Thread(target=run_live, args=(self.host, None, self._stop), daemon=True)
        self._thread.start()

    def ask(self, question: Callable[[Host], T]) -> T:
        """Answered on the host's thread, after all that was sent to it before."""
        answer: Future[T] = Future()
        self.host.post(lambda: answer.set_result(question(self.host)))
        return answer.result(30)

    def board(self, audience: Audience = Crowd.TABLE) -> Board:
        return self.ask(lambda host: host.board(audience))

    def say(self, *texts: str) -> None:
        for text in texts:
            self.host.submit(Action(Command.SAY, text=text))

    def close(self) -> None:
        self._stop.set()
        if self._thread:
            self._thread.join(5)
        self.pages.close()
