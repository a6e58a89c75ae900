"""What a party is started with. It is saved with the party, so a resumed one plays by the same rules."""

import re
import secrets
import unicodedata
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from voice_host.cards import Card
from voice_host.decks.sheet import Sheet
from voice_host.errors import UserError
from voice_host.files.text import quoted
from voice_host.settings import DichtSettings, DreamSettings

LONGEST_NAME = 60


class Setup(BaseModel):
    model_config = ConfigDict(frozen=True)

    game: Literal["dream", "dicht"]
    language: str
    players: tuple[str, ...]
    seed: int = Field(default_factory=lambda: secrets.randbits(48))
    # The seed was asked for, so earlier parties must not change the deal.
    seeded: bool = False
    rounds: int | None = None
    in_order: bool = False
    # The players' own word list, if they brought one.
    wordlist: tuple[Card, ...] = ()
    dream: DreamSettings = DreamSettings()
    # The unseen pages of a printed sheet, if the words come from one.
    sheet: Sheet | None = None
    # Who has the cards of Dicht dran, or the role cards of When I Dream.
    cards: Literal["dealt", "real"] = "dealt"
    dicht: DichtSettings = DichtSettings()


def is_computer(name: str) -> bool:
    return re.fullmatch(r"bot\d*", name) is not None


def player_names(names: Sequence[str], fewest: int, most: int) -> tuple[str, ...]:
    """Tidied, or a UserError that says what is wrong with them."""
    tidy = tuple(" ".join(unicodedata.normalize("NFC", name).split()) for name in names if name.strip())
    if not fewest <= len(tidy) <= most:
        raise UserError(
            f"This game needs {fewest} to {most} players, not {len(tidy)}. "
            "Put commas between the names; bot and bot2 are computer players."
        )
    for index, name in enumerate(tidy):
        if len(name) > LONGEST_NAME:
            raise UserError(f"The name {quoted(name)} is over {LONGEST_NAME} characters. Shorten it.")
        if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
            raise UserError(f"The name {quoted(name)} holds a control character. Type it again.")
        if name.casefold() in (earlier.casefold() for earlier in tidy[:index]):
            raise UserError(f"Two players are called {quoted(name)}. Give one of them another name.")
    if all(map(is_computer, tidy)):
        raise UserError("Every seat is a computer player. Give at least one to a person.")
    return tidy
