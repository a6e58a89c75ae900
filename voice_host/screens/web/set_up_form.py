"""Setting up on the table screen. Every table screen and phone shares this one draft."""

import contextlib
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, InvalidStateError
from contextlib import closing
from pathlib import Path

from pydantic import ValidationError

from voice_host import languages, registry
from voice_host.cards import Card
from voice_host.decks import read_deck
from voice_host.errors import UserError
from voice_host.host.draft import Draft
from voice_host.host.setup import Setup, is_computer, player_names
from voice_host.screens.web.messages import ChangeDraft, Refused, StartParty

_SUFFIXES = (".csv", ".tsv", ".xlsx", ".yaml", ".yml", ".json")
_SECONDS = 6.0
# On the microphone's scale, which spans 60 dB: speech should reach -36 dB and stand 12 dB above the room.
_LOUD_ENOUGH = 0.4
_ABOVE_THE_ROOM = 0.2


def outcome(levels: list[float]) -> str:
    if not any(levels):
        return "silent"
    if max(levels) < _LOUD_ENOUGH:
        return "quiet"
    room = sorted(levels)[len(levels) // 10]
    return "heard" if max(levels) - room >= _ABOVE_THE_ROOM else "noisy"


class MicrophoneCheck:
    """Listens for a few seconds on its own thread. No sound is kept."""

    def __init__(self, name: str | None, word: Callable[[UserError], str]) -> None:
        self._word = word
        # Ends the key of a label, `web.microphone.STATE`.
        self.state = "listening"
        self.detail = ""
        self.level: float | None = 0.0
        self._stop = threading.Event()
        threading.Thread(target=self._listen, args=(name,), name="microphone check", daemon=True).start()

    def stop(self) -> None:
        self._stop.set()

    def _listen(self, name: str | None) -> None:
        from voice_host.audio.devices import AudioError
        from voice_host.audio.microphone import Microphone

        levels = []
        try:
            with closing(Microphone(name)) as microphone:
                self.detail, end = microphone.name, time.monotonic() + _SECONDS
                while time.monotonic() < end and not self._stop.is_set():
                    if microphone.read(0.1):
                        self.level = microphone.level
                        levels.append(self.level)
        except AudioError as error:
            self.detail, self.state = self._word(error), "missing"
        else:
            self.state = outcome(levels)
        self.level = None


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
