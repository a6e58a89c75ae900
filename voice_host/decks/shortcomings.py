"""What a whole list lacks for a party: words enough, the right language, synonyms and hints."""

from collections.abc import Iterator, Sequence

from voice_host.cards import Card
from voice_host.decks.word_list import language_of
from voice_host.languages.lines import Message
from voice_host.referee.referee import Referee

# A lively table turns over a word about this often.
_SECONDS_A_WORD = 12
_USUAL_ROUND = 120


def words_needed(rounds: int, seconds: float = _USUAL_ROUND) -> int:
    """A round with no clock is reckoned as a usual one."""
    return round(rounds * (seconds or _USUAL_ROUND) / _SECONDS_A_WORD)


def other_language(cards: Sequence[Card], language: str) -> str | None:
    """That of most of the words, if it is not the game's."""
    scripts = [language_of(card.word) for card in cards]
    others = [script for script in scripts if script not in (language, None)]
    return others[0] if len(others) > scripts.count(language) else None


def shortcomings(
    cards: Sequence[Card], language: str, needed: int, most: int, most_named: int
) -> Iterator[Message]:
    """They name some of the words, so they are for the list's owner and never for the room.

    Only the first `most` are looked up in the table of nouns, which takes a millisecond each.
    """
    if found := other_language(cards, language):
        names = {"found": Message(f"words.language.{found}"), "wanted": Message(f"words.language.{language}")}
        yield Message("words.wrong_language", **names)
        return
    if len(cards) < needed:
        yield Message("words.too_short", count=len(cards), needed=needed)
    referee, looked_at = Referee(language), cards[:most]
    lacking: dict[str, list[str]] = {"synonyms": [], "hints": []}
    for card in looked_at:
        if not referee.synonyms(card):
            lacking["synonyms"].append(card.word)
        if not referee.hints(card):
            lacking["hints"].append(card.word)
    for what, words in lacking.items():
        if words:
            named = ", ".join([*words[:most_named], *["…"] * (len(words) > most_named)])
            yield Message(f"words.without.{what}", count=len(words), of=len(looked_at), words=named)
