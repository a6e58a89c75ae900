"""What an ear is told of a language's words."""

from voice_host import languages
from voice_host.decks import shipped_deck
from voice_host.referee.referee import Referee


class TableVocabulary(Referee):
    def everyday_words(self) -> set[str]:
        """The shipped deck's words and hints, and every phrase of the host's."""
        cards = shipped_deck(self.language)
        phrases = languages.load(self.language).phrases.phrases.values()
        return {
            *(word for card in cards for word in (card.word, *card.synonyms, *card.hints, *card.misleading)),
            *(wording for wordings in phrases for wording in wordings if "{" not in wording),
        }
