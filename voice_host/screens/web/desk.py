"""A party that is being set up. Every table screen and phone shares this one draft."""

import contextlib
import tempfile
from collections.abc import Sequence
from concurrent.futures import Future, InvalidStateError
from pathlib import Path

from pydantic import ValidationError

from voice_host.cards import Card
from voice_host.decks import read_deck
from voice_host.errors import UserError
from voice_host.host.games import SEATS, new_setup
from voice_host.host.setup import Setup, is_computer, player_names
from voice_host.screens.web.game_pages import game_pages
from voice_host.screens.web.messages import Draft, Refused, Start
from voice_host.screens.web.microphone_check import MicrophoneCheck
from voice_host.settings import Settings

_MOST_SEATS = max(most for _, most in SEATS.values())
_SUFFIXES = (".csv", ".tsv", ".xlsx", ".yaml", ".yml", ".json")


class Desk:
    def __init__(self, settings: Settings, answer: Future[Setup], players: Sequence[str]) -> None:
        self.answer = answer
        self.game = next(iter(game_pages()))
        self.language: str = settings.language
        self.players = tuple(players)
        self.words: tuple[Card, ...] = ()
        self.check: MicrophoneCheck | None = None
        self._settings = settings

    def shown(self) -> dict[str, object]:
        return {
            "game": self.game,
            "games": {
                name: {"seats": SEATS[name], "form": pages.form(self._settings)}
                for name, pages in game_pages().items()
            },
            "words": len(self.words),
            "microphone": self.check and {"state": self.check.state, "detail": self.check.detail},
        }

    def change(self, draft: Draft) -> None:
        if draft.players is not None:
            self.seat(draft.players)
        if draft.game in game_pages():
            self.game = draft.game
        self.language = draft.language or self.language

    def seat(self, names: Sequence[str]) -> None:
        if len(names) > _MOST_SEATS:
            raise Refused("full")
        try:
            nobody_yet = all(map(is_computer, names))
            self.players = tuple(dict.fromkeys(names)) if nobody_yet else player_names(names, 1, _MOST_SEATS)
        except UserError as error:
            raise Refused("because", str(error)) from None

    def check_microphone(self) -> None:
        if not self.check or self.check.level is None:
            self.check = MicrophoneCheck(self._settings.microphone)

    def start(self, start: Start) -> None:
        settings = self._settings.model_copy(update={"language": self.language})
        try:
            choices = game_pages()[self.game].choices(start.form, settings, self.words)
            setup = new_setup(settings, self.game, self.players, **choices)
        except UserError as error:
            raise Refused("because", str(error)) from None
        except ValidationError:
            raise Refused("form") from None
        self.close()
        # The terminal may have answered first.
        with contextlib.suppress(InvalidStateError):
            self.answer.set_result(setup)

    def close(self) -> None:
        if self.check:
            self.check.stop()


def read_upload(data: bytes, file_name: str, language: str) -> tuple[Card, ...]:
    """The sender's name for the file gives only its kind, and a name for it in a complaint."""
    suffix = next((suffix for suffix in _SUFFIXES if file_name.lower().endswith(suffix)), ".txt")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"words{suffix}")
        path.write_bytes(data)
        try:
            return read_deck(path, language)
        except UserError as error:
            raise Refused("because", str(error).replace(str(path), file_name[:80])) from None
