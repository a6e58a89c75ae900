"""The screens, and the standing messages on them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from voice_host.host.board import Screen
from voice_host.languages.lines import Message

if TYPE_CHECKING:
    from voice_host.host.host import Host


class Display:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._stage = host.stage
        # Those of the party in play.
        self.pages: Screen | None = None
        self.changed = True
        self._screens: list[Screen] = []
        self._notices: dict[str, str] = {}
        self._shown: object = None

    @property
    def notices(self) -> tuple[str, ...]:
        return tuple(self._notices.values())

    def add_screen(self, screen: Screen) -> None:
        self._screens.append(screen)

    @contextmanager
    def showing(self, screen: Screen) -> Iterator[None]:
        self.add_screen(screen)
        try:
            yield
        finally:
            self._drop(screen)

    def notice(self, subject: str, message: Message | str | None) -> None:
        """Show a standing message on the screens, or take it down."""
        text = self._stage.language.text(message) if isinstance(message, Message) else message
        if self._notices.get(subject) != text:
            self._notices = {name: shown for name, shown in {**self._notices, subject: text}.items() if shown}
            self.changed = True

    def noticed(self, subject: str) -> bool:
        return subject in self._notices

    def warn(self, key: str, active: bool = True) -> None:
        """Say and show that something is amiss, once until it has been put right."""
        if active and key not in self._notices:
            self._stage.aside(key)
        self.notice(key, self._stage.wording(key) if active else None)

    def redraw_if_changed(self) -> None:
        stage = self._stage
        shown = (stage.captions[-1].number if stage.captions else 0, stage.clock.running)
        if self.changed or shown != self._shown:
            self.changed, self._shown = False, shown
            self.redraw()

    def redraw(self) -> None:
        for screen in filter(None, (*self._screens, self.pages)):
            try:
                screen.show(self._host)
            except Exception as error:
                # A party has one chance, and can go on by ear.
                if not self._stage.live:
                    raise
                self._drop(screen)
                self.notice("screen", Message("screen_failed", trouble=repr(error)))

    def _drop(self, screen: Screen) -> None:
        self._screens = [each for each in self._screens if each is not screen]
        self.pages = None if screen is self.pages else self.pages
