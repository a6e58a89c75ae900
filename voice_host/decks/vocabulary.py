"""What an ear is told of a language's words."""

from functools import lru_cache

from voice_host import languages
from voice_host.cards import Card
from voice_host.decks import shipped_deck
from voice_host.languages.text import normalise
from voice_host.referee.referee import Referee
from voice_host.referee.rulings import Verdict


class TableVocabulary(Referee):
    def everyday_words(self) -> set[str]:
        """The shipped deck's words and hints, and every phrase of the host's."""
        cards = shipped_deck(self.language)
        phrases = languages.load(self.language).phrases.phrases.values()
        return {
            *(word for card in cards for word in (card.word, *card.synonyms, *card.hints, *card.misleading)),
            *(wording for wordings in phrases for wording in wordings if "{" not in wording),
        }

    def near_sounds(self, word: str, limit: int = 8) -> list[str]:
        return list(_near_sounds(self.language, word, limit))

    def is_word(self, text: str) -> bool:
        return self.is_thing(normalise(text)) is not None

    def is_same(self, word: str, text: str) -> bool:
        return self.guess(Card(word), text).verdict is Verdict.RIGHT


@lru_cache(maxsize=1024)
def _near_sounds(language: str, word: str, limit: int) -> list[str]:
    return Referee(language).near_sounds(word, limit)
