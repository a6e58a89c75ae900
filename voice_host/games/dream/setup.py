"""What a party of When I Dream is started with, and the cards that follow from it."""

import random
from collections.abc import Mapping
from typing import Any, Literal, Self

from voice_host.cards import Card
from voice_host.decks import shipped_deck
from voice_host.decks.sheet import WordSheet
from voice_host.decks.shortcomings import shortcomings, words_needed
from voice_host.errors import UserError
from voice_host.games.dream.settings import DreamSettings
from voice_host.host.setup import Setup, is_computer
from voice_host.languages.lines import Message
from voice_host.referee.referee import Referee

# More than any party turns over, so a huge list need not be saved whole.
LARGEST_DECK = 2000
_MOST_LOOKED_UP, _MOST_NAMED = 300, 12


class DreamSetup(Setup):
    in_order: bool = False
    # The players' own word list, if they brought one.
    wordlist: tuple[Card, ...] = ()
    dream: DreamSettings = DreamSettings()
    # The unseen pages of a printed sheet, if the words come from one.
    sheet: WordSheet | None = None
    # Who has the role cards.
    cards: Literal["dealt", "real"] = "dealt"
    # The table turns over cards or slips of its own, so the host does not know the words.
    own_cards: bool = False

    @property
    def deck(self) -> tuple[Card, ...]:
        cards = self.wordlist or shipped_deck(self.language)
        easy = tuple(card for card in cards if card.easy)
        return easy if self.dream.children and easy and not self.sheet else cards

    @property
    def nights(self) -> int:
        """As far as can be told before the table has been asked anything."""
        dreamers = sum(bool(self.dream.computers_dream) or not is_computer(name) for name in self.players)
        return min(dreamers, self.rounds or dreamers)

    def checked(self) -> Self:
        """Refuses what cannot be played, and keeps only as much of a word list as the party could use."""
        people = sum(not is_computer(name) for name in self.players)
        if self.sheet and len(self.sheet.pages) < min(people, self.rounds or people):
            raise UserError(Message("dream.too_few_pages"))
        if self.own_cards and (people == 1 or self.sheet or self.wordlist):
            raise UserError(Message("dream.own_cards_alone" if people == 1 else "dream.own_cards_and_list"))
        words, referee = self._usable_words(), Referee(self.language)
        if people == 1 and words and not any(referee.hints(card) for card in words):
            raise UserError(Message("dream.no_hints"))
        return self.model_copy(update={"wordlist": words})

    def remarks(self) -> list[Message]:
        if not self.wordlist or self.sheet:
            return []
        needed = words_needed(self.nights, self.dream.night_seconds)
        lacking = shortcomings(self.deck, self.language, needed, _MOST_LOOKED_UP, _MOST_NAMED)
        has_computers = any(map(is_computer, self.players))
        return [each for each in lacking if has_computers or each.key != "words.without.hints"]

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
