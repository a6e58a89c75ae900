"""Pages in Chromium on a host whose clock stands still. It runs only while the test waits."""

import time
from concurrent.futures import Future

from pydantic_core import to_jsonable_python

from tests.parlour import Parlour
from tests.web.browsing import close_all, open_page, press
from voice_host.running.pages import Pages
from voice_host.screens.web import network
from voice_host.settings import Settings


class SlowParty:
    """`before` is a script for every page, and `choices` are a `Parlour`'s."""

    def __init__(self, browser, game, players, before="", **choices):
        self._browser, self._before = browser, before
        self.pages = Pages(Settings(), network.listen(0, this_machine_only=True), list)
        self._handled, room = 0, self.pages._room
        handle = room.handle

        def count(*message):
            handle(*message)
            self._handled += 1

        room.handle = count
        self.parlour = Parlour(game, players, phones=self.pages, **choices)
        self.table = open_page(browser, self.pages.address, 1280, 720, before)
        self.opened = [self.table]

    def phone(self, name):
        page = open_page(self._browser, f"{self.pages.address}join#{self.pages.code}", 360, 740, self._before)
        self.opened.append(page)
        press(page, name)
        page.click(".narrow > button.main")
        self.until(page.locator("html[data-role=seat] .now").count)
        return page

    def until(self, happened, seconds=30):
        deadline = time.monotonic() + seconds
        while self.parlour.wait(0) and not happened():
            assert not [error for page in self.opened for error in page.errors]
            if time.monotonic() > deadline:
                raise TimeoutError
            time.sleep(0.003)

    def on_the_server(self):
        """How many messages it has taken from the pages, and the state that each of them should have."""
        room, answer = self.pages._room, Future()
        self.pages._server.call(
            lambda: answer.set_result((self._handled, list(map(room.state_for, room.visitors))))
        )
        return to_jsonable_python(answer.result(30))

    def close(self):
        self.pages.close()
        close_all(*self.opened)
