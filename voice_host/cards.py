"""A word card, with the lists that the referee and the computer players read."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Card:
    word: str
    synonyms: tuple[str, ...] = ()
    translations: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    misleading: tuple[str, ...] = ()
    easy: bool = False
