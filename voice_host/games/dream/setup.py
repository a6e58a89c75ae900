"""What a party of When I Dream is started with, and the cards that follow from it."""

import random
from collections.abc import Mapping
from typing import Any, Literal, Self

from voice_host.cards import Card
from voice_host.decks import shipped_deck
from voice_host.decks.sheet import WordSheet
from voice_host.errors import UserError
from voice_host.games.dream.settings import DreamSettings
from voice_host.host.setup import Setup, is_computer
from voice_host.languages.lines import Message

# More than any party turns over, so a huge list need not be saved whole.
LARGEST_DECK = 2000


class DreamSetup(Setup):
    in_order: bool = False
    # The players' own word list, if they brought one.
    wordlist: tuple[Card, ...] = ()
    dream: DreamSettings = DreamSettings()
    # The unseen pages of a printed sheet, if the words come from one.
    sheet: WordSheet | None = None
    # Who has the role cards.
    cards: Literal["dealt", "real"] = "dealt"

    @property
    def deck(self) -> tuple[Card, ...]:
        cards = self.wordlist or shipped_deck(self.language)
        easy = tuple(card for card in cards if card.easy)
        cards = easy if self.dream.children and easy and not self.sheet else cards
        if self.in_order or self.sheet or not any(map(is_computer, self.players)):
            return cards
        # Computer players have nothing to say about a word with no listed hints.
        return tuple(card for card in cards if card.hints) or cards

    def checked(self) -> Self:
        """Refuses what cannot be played, and keeps only as much of a word list as the party could use."""
        people = sum(not is_computer(name) for name in self.players)
        if self.sheet and len(self.sheet.pages) < min(people, self.rounds or people):
            raise UserError(Message("dream.too_few_pages"))
        if people == 1 and self.wordlist and not any(card.hints for card in self.wordlist):
            raise UserError(Message("dream.no_hints"))
        return self.model_copy(update={"wordlist": self._usable_words()})

    @classmethod
    def shown_by(cls, first_move: Mapping[str, Any]) -> dict[str, Any]:
        return {"language": "ko" if any("가" <= word[:1] <= "힣" for word in first_move["deck"]) else "en"}

    def _usable_words(self) -> tuple[Card, ...]:
        if self.sheet:
            printed = {word for page in self.sheet.pages for word in page.words}
            return tuple(card for card in self.wordlist if card.word in printed)
        if len(self.wordlist) <= LARGEST_DECK:
            return self.wordlist
        cards = self.deck
        if self.in_order or len(cards) <= LARGEST_DECK:
            return cards[:LARGEST_DECK]
        return tuple(random.Random(self.seed).sample(cards, LARGEST_DECK))
