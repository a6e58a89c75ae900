"""What a party is started with. It is saved with the party, so a resumed one plays by the same rules."""

import re
import secrets
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from voice_host import registry
from voice_host.errors import UserError
from voice_host.files.text import quoted
from voice_host.journal import shelf
from voice_host.journal.journal import Journal
from voice_host.languages.grammar import COMPUTER
from voice_host.languages.lines import Message
from voice_host.languages.phrases import Phrasebook
from voice_host.settings import Settings

LONGEST_NAME = 60


class Setup(BaseModel):
    """A game adds fields of its own. One that is named as the game is gets its section of the settings."""

    model_config = ConfigDict(frozen=True)

    game: str
    language: str
    players: tuple[str, ...]
    seed: int = Field(default_factory=lambda: secrets.randbits(48))
    # The seed was asked for, so earlier parties must not change the deal.
    seeded: bool = False
    rounds: int | None = None

    def checked(self) -> Self:
        """As it will be played, or a UserError."""
        return self

    def remarks(self) -> list[Message]:
        """For whoever set the party up. They may name cards, so they are written and never said."""
        return []

    @classmethod
    def shown_by(cls, first_move: Mapping[str, Any]) -> dict[str, Any]:
        """The fields that can be told from a party's first move, should the note of them be lost."""
        return {}

    def note_in(self, journal: Journal) -> None:
        journal.note("setup", self.model_dump(mode="json"))


def new_setup(settings: Settings, game: str, players: Sequence[str], **choices: Any) -> Setup:
    """The settings, with the table's `choices` over them, or a UserError. A game ignores fields it lacks."""
    manifest = registry.game(game)
    fields = {"game": game, "players": player_names(players, *manifest.seats), **choices}
    return manifest.setup.model_validate(_from_settings(settings, game) | fields).checked()


def take_up(party: str | None, settings: Settings) -> tuple[Setup, Journal]:
    """That party, or the latest unfinished. `settings` stand in for any of its own that were lost."""
    saved, journal = shelf.take_up(party)
    kind, noted = registry.game(saved.game).setup, saved.notes.get("setup")
    fields: dict[str, Any] = dict(noted) if isinstance(noted, dict) else {}
    try:
        setup = kind.model_validate(fields)
    except ValidationError as error:
        unreadable = {problem["loc"][0] for problem in error.errors()}
    else:
        if setup.game == saved.game:
            return setup, journal
        unreadable = set()
    stand_ins = _from_settings(settings, saved.game) | kind.shown_by(saved.entries[0].data)
    readable = {name: value for name, value in fields.items() if name not in unreadable}
    setup = kind.model_validate(
        {"players": saved.standing.players, **stand_ins, **readable, "game": saved.game}
    )
    setup.note_in(journal)
    journal.warnings.insert(0, Message("setup.lost"))
    return setup, journal


def _from_settings(settings: Settings, game: str) -> dict[str, Any]:
    return {"language": settings.language, game: settings.section(registry.settings(game))}


def is_computer(name: str) -> bool:
    return COMPUTER.fullmatch(name) is not None


def split_names(text: str) -> list[str]:
    return [name.strip() for name in re.split("[,，、]", text) if name.strip()]


def player_names(names: Sequence[str], fewest: int, most: int) -> tuple[str, ...]:
    """Tidied, or a UserError that says what is wrong with them."""
    tidy = tuple(" ".join(unicodedata.normalize("NFC", name).split()) for name in names if name.strip())
    if not fewest <= len(tidy) <= most:
        raise UserError(Message("setup.how_many", fewest=fewest, most=most, count=len(tidy)))
    for index, name in enumerate(tidy):
        if len(name) > LONGEST_NAME:
            raise UserError(Message("setup.long_name", name=quoted(name), longest=LONGEST_NAME))
        if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
            raise UserError(Message("setup.control_character", name=quoted(name)))
        if name.casefold() in (earlier.casefold() for earlier in tidy[:index]):
            raise UserError(Message("setup.same_name", name=quoted(name)))
    if all(map(is_computer, tidy)):
        raise UserError(Message("setup.no_person"))
    return tidy


def clash(book: Phrasebook, word: str) -> str | None:
    """The phrase that a listed word or a name would be mistaken for, in any game."""
    phrases = (game.clash(book, word) for game in registry.games().values())
    return next(filter(None, phrases), book.host_names[0] if book.after(word, book.host_names) else None)
