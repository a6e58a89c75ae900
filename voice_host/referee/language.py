"""What the referee needs to know of a language. All text here is already normalised."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Protocol

from voice_host.referee.rulings import Reason


class Tie(IntEnum):
    """How firmly two words are tied. A sure tie makes a foul; a loose one is for the table."""

    NONE = 0
    LOOSE = 1
    SURE = 2

    @staticmethod
    def of(sure: object = False, loose: object = False) -> "Tie":
        return Tie.SURE if sure else Tie.LOOSE if loose else Tie.NONE


class WordKnowledge(Protocol):
    def load(self) -> None: ...

    def readings(self, text: str) -> list[str]:
        """The text with its digits spelled out, in each way that they may be read."""

    def pieces(self, said: str) -> list[str]:
        """The words of a hint that carry meaning."""

    def answers(self, said: str) -> list[str]:
        """A guess as it stands, then with more and more of the words round it taken off."""

    def is_thing(self, word: str) -> bool | None:
        """Is it the sort of word that a card shows? None if the word is unknown."""

    def plain_forms(self, said: str) -> set[str]:
        """As a dictionary may list it: with no plural, ending or spaces."""

    def roots(self, said: str) -> set[str]:
        """The words that it is a form of, or failing that those that it is made of."""

    def may_be_rare(self, said: str) -> bool:
        """Could it be some thing's less usual name?"""

    def broader(self, word: str) -> set[str]:
        """What a dictionary says that this plain form is a kind of."""

    def same(self, word: str, said: str) -> Tie:
        """Does it name the very same thing, allowing for plurals, endings and spellings?"""

    def form(self, word: str, said: str) -> Tie:
        """As `same`, but any inflection or derivation counts."""

    def part(self, part: str, whole: str) -> Tie: ...

    def share_a_part(self, word: str, said: str) -> bool: ...

    def same_meaning(self, word: str, said: str) -> bool:
        """By a dictionary, for synonyms that the card does not list."""

    def homophone(self, word: str, said: str) -> Tie: ...

    def sound(self, word: str, said: str) -> tuple[Tie, Reason]: ...

    def translation(self, word: str, listed: Sequence[str], said: str) -> Tie:
        """Is it one of these foreign words, however spelled? Loose if it is an everyday word here too."""

    def holds(self, speech: Sequence[str], word: str, any_form: bool) -> bool: ...

    def near_sounds(self, word: str) -> list[str]:
        """Common words nearly like it, commonest first."""


def squash(text: str) -> str:
    return text.replace(" ", "")


def trimmings(said: str, before: Sequence[str], after: Sequence[str]) -> list[str]:
    """The text, and all that is left as listed phrases come off either end. Never empty text."""
    found = [said]
    for text in found:
        shorter = [text.removeprefix(phrase.replace("_", " ") + " ") for phrase in before]
        shorter += [text.removesuffix(" " + phrase.replace("_", " ")) for phrase in after]
        found += [each for each in dict.fromkeys(shorter) if each not in found]
    return found
