"""What a table is likely to say, for a recogniser that needs a vocabulary."""

from voice_host import languages
from voice_host.decks import shipped_deck


def everyday_words(language: str) -> set[str]:
    """The shipped deck's words and hints, and every phrase of the host's."""
    cards = shipped_deck(language)
    phrases = languages.load(language).phrases.phrases.values()
    return {
        *(word for card in cards for word in (card.word, *card.synonyms, *card.hints, *card.misleading)),
        *(wording for wordings in phrases for wording in wordings if "{" not in wording),
    }
