"""The words that are taken for hints at night, and those that would be taken for a phrase."""

from functools import cache

from voice_host import languages
from voice_host.decks import shipped_deck
from voice_host.games.dream.intents import DreamIntent
from voice_host.languages.phrases import Menu, Phrasebook
from voice_host.referee.nouns import keys_of, nouns

# No card or name should sound like one of these.
_RESERVED = (
    *(DreamIntent.PASS, DreamIntent.NEXT_CARD, DreamIntent.RULE_BROKEN, DreamIntent.WAS_FINE),
    *(DreamIntent.WAS_GUESS, DreamIntent.WAS_HINT, DreamIntent.READY, DreamIntent.GO_ON, DreamIntent.WAIT),
)


@cache
def listed_hints(language: str) -> frozenset[str]:
    """Those of every card, so that this says nothing of the one in play, and the everyday nouns."""
    cards = shipped_deck(language)
    things = keys_of(sense.names[0] for sense in nouns(language))
    things -= keys_of(languages.load(language).phrases.phrases["exclaimed_nouns"])
    return frozenset(
        things | keys_of(word for card in cards for word in (*card.hints, *card.misleading, card.word))
    )


@cache
def _reserved(book: Phrasebook) -> Menu[DreamIntent]:
    return book.menu(_RESERVED)


def clash(book: Phrasebook, word: str) -> str | None:
    """The phrase that a card's word, a hint or a name would be taken for at night."""
    if meaning := _reserved(book).match(word):
        return book.phrases[meaning.intent][0]
    cues = (book.phrases[DreamIntent.GUESS], book.phrases["short_guess"])
    return next((openings[0] for openings in cues if book.after(word, openings)), None)
