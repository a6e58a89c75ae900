"""Setting up on the table screen. Every table screen and phone shares this one draft."""

import contextlib
import tempfile
from collections.abc import Sequence
from concurrent.futures import Future, InvalidStateError
from pathlib import Path

from pydantic import ValidationError

from voice_host import languages, registry
from voice_host.cards import Card
from voice_host.decks import read_deck
from voice_host.errors import UserError
from voice_host.host.draft import Draft
from voice_host.host.setup import Setup, is_computer, player_names
from voice_host.screens.web.messages import ChangeDraft, Refused, StartParty
from voice_host.screens.web.microphone_check import MicrophoneCheck

_SUFFIXES = (".csv", ".tsv", ".xlsx", ".yaml", ".yml", ".json")


class SetUpForm:
    def __init__(self, draft: Draft, answer: Future[Setup]) -> None:
        self.draft = draft
        self.answer = answer
        self.check: MicrophoneCheck | None = None
        draft.game = draft.game or registry.names()[0]
        # As the form opens. Each page keeps its own changes until it starts the party.
        self._games = {
            name: {"seats": game.seats, "form": game.questions.form(draft)}
            for name, game in registry.games().items()
        }

    def shown(self) -> dict[str, object]:
        check = self.check
        return {
            "game": self.draft.game,
            "games": self._games,
            "words": len(self.draft.choices.get("wordlist", ())),
            "microphone": check and {"state": check.state, "detail": check.detail},
        }

    def change(self, change: ChangeDraft) -> None:
        if change.players is not None:
            self.seat(change.players)
        if change.game in self._games:
            self.draft.game = change.game
        self.draft.language = change.language or self.draft.language

    def seat(self, names: Sequence[str]) -> None:
        most = max(game.seats[1] for game in registry.games().values())
        if len(names) > most:
            raise Refused("full")
        try:
            nobody_yet = all(map(is_computer, names))
            self.draft.players = tuple(dict.fromkeys(names)) if nobody_yet else player_names(names, 1, most)
        except UserError as error:
            raise Refused("because", self._worded(error)) from None

    def read_upload(self, data: bytes, file_name: str) -> tuple[Card, ...]:
        """The sender's name for the file gives only its kind, and a name for it in a complaint."""
        suffix = next((suffix for suffix in _SUFFIXES if file_name.lower().endswith(suffix)), ".txt")
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, f"words{suffix}")
            path.write_bytes(data)
            try:
                return read_deck(path, self.draft.spoken_language)
            except UserError as error:
                raise Refused("because", self._worded(error).replace(str(path), file_name[:80])) from None

    def check_microphone(self) -> None:
        if not self.check or self.check.level is None:
            self.check = MicrophoneCheck(self.draft.settings.microphone, self._worded)

    def start(self, start: StartParty) -> None:
        draft = self.draft.copy()
        try:
            draft.questions.fill_in(draft, start.form)
            setup = draft.finish()
        except UserError as error:
            raise Refused("because", self._worded(error)) from None
        except ValidationError:
            raise Refused("form") from None
        self.close()
        # The terminal may have answered first.
        with contextlib.suppress(InvalidStateError):
            self.answer.set_result(setup)

    def close(self) -> None:
        if self.check:
            self.check.stop()

    def _worded(self, error: UserError) -> str:
        return languages.load(self.draft.spoken_language).text(error.message)
