"""Setting up on the table screen. Every table screen and phone shares this one draft."""

import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from voice_host import languages, registry
from voice_host.decks import read_deck
from voice_host.errors import UserError
from voice_host.host.draft import Draft
from voice_host.host.setup import Setup, is_computer, player_names
from voice_host.screens.web.messages import ChangeDraft, Refused, StartParty, for_a_page
from voice_host.screens.web.microphone_check import MicrophoneCheck

_SUFFIXES = (".csv", ".tsv", ".xlsx", ".yaml", ".yml", ".json")


class SetUpForm:
    """`drafts` are by game, the chosen one first. Before the first game they are all the same draft."""

    def __init__(self, drafts: Mapping[str, Draft], begin: Callable[[Draft, Setup], None]) -> None:
        self.check: MicrophoneCheck | None = None
        self.game = next(iter(drafts))
        self._drafts = drafts
        self._begin = begin
        self._usual = {name: game.questions.form(drafts[name]) for name, game in registry.games().items()}
        self._forms = self._usual
        # Why the last word list was refused.
        self._list_trouble = ""
        self._list_remarks: list[str] = []
        self._remarked_on: object = None

    @property
    def draft(self) -> Draft:
        return self._drafts[self.game]

    def shown(self) -> dict[str, object]:
        check = self.check
        return {
            "game": self.game,
            "games": {
                name: {"seats": game.seats, "form": self._forms[name], "usual": self._usual[name]}
                for name, game in registry.games().items()
            },
            "words": len(self.draft.choices.get("wordlist", ())),
            "list_trouble": self._list_trouble,
            "list_remarks": self._remarks(),
            "microphone": check and {"state": check.state, "detail": check.detail},
        }

    def change(self, change: ChangeDraft) -> None:
        if change.game and change.game in self._drafts:
            self.game = change.game
        form = {name: change.form.get(name, value) for name, value in self._forms[self.game].items()}
        self._forms = {**self._forms, self.game: form}

    def seat(self, names: Sequence[str]) -> None:
        self.draft.players = tuple(dict.fromkeys(names)) if all(map(is_computer, names)) else self.tidy(names)

    def tidy(self, names: Sequence[str]) -> tuple[str, ...]:
        if len(names) > registry.most_players():
            raise Refused("full")
        try:
            return player_names(names, 1, registry.most_players())
        except UserError as error:
            raise Refused("because", self._worded(error)) from None

    def take_list(self, data: bytes, file_name: str) -> int:
        """Returns how many words it has. A list that is refused still takes the place of the last one.

        The sender's name for the file gives only its kind, and a name for it in a complaint.
        """
        suffix = next((suffix for suffix in _SUFFIXES if file_name.lower().endswith(suffix)), ".txt")
        draft = self.draft
        self.drop_list()
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, f"words{suffix}")
            path.write_bytes(data)
            try:
                draft.choices["wordlist"] = read_deck(path, draft.spoken_language)
            except UserError as error:
                self._list_trouble = self._worded(error).replace(str(path), file_name[:80])
                raise Refused("because", self._list_trouble) from None
        return len(draft.choices["wordlist"])

    def drop_list(self) -> None:
        self.draft.choices["wordlist"], self._list_trouble = (), ""

    def check_microphone(self) -> None:
        if not self.check or self.check.level is None:
            self.check = MicrophoneCheck(self.draft.settings.microphone, self._worded)

    def start(self, start: StartParty, players: tuple[str, ...]) -> None:
        draft = self.draft.copy()
        draft.game, draft.players = self.game, players
        try:
            draft.questions.fill_in(draft, start.form)
            setup = draft.finish()
        except UserError as error:
            raise Refused("because", self._worded(error)) from None
        except ValidationError:
            raise Refused("form") from None
        self.close()
        self._begin(draft, setup)

    def close(self) -> None:
        if self.check:
            self.check.stop()

    def _remarks(self) -> list[str]:
        """On the list, for the party as the form now stands. They are worked out only when that changes."""
        draft = self.draft.copy()
        words = draft.choices.get("wordlist", ())
        about = (words, draft.players, self.game, self._forms[self.game])
        if about != self._remarked_on:
            self._remarked_on, self._list_remarks = about, []
            # Seats that are still empty are reckoned as people's.
            empty = registry.game(self.game).seats[0] - len(draft.players)
            draft.game, draft.players = self.game, (*draft.players, *map(str, range(empty)))
            with suppress(UserError, ValidationError):
                draft.questions.fill_in(draft, self._forms[self.game])
                text = languages.load(draft.spoken_language).text
                self._list_remarks = [text(remark) for remark in draft.finish().remarks()] if words else []
        return self._list_remarks

    def _worded(self, error: UserError) -> str:
        return for_a_page(languages.load(self.draft.spoken_language).text(error.message))
