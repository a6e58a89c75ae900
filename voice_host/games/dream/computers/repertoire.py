"""The hints that a computer player has for a card: true ones at three levels, and false trails."""

from collections.abc import Iterable
from functools import cache
from random import Random

from voice_host import paths
from voice_host.cards import Card
from voice_host.decks import shipped_deck
from voice_host.games.dream.rules.computer import Repertoire
from voice_host.referee.nouns import Sense, key_of, keys_of, nouns
from voice_host.referee.referee import Referee
from voice_host.referee.tables import coarse_words

Levels = tuple[tuple[str, ...], ...]

_DECOYS = 4


@cache
def graded_hints(language: str) -> dict[str, Levels]:
    """For each card of the shipped deck: easy, medium and hard."""
    lines = paths.shipped(f"wordlists/hints/{language}.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split("|") for line in lines if not line.startswith("#"))
    return {
        key_of(word): tuple(tuple(hint.strip() for hint in level.split(",")) for level in levels)
        for word, *levels in rows
    }


@cache
def _shipped_hints(language: str) -> dict[str, tuple[str, ...]]:
    return {key_of(card.word): card.hints for card in shipped_deck(language)}


def repertoire(card: Card, referee: Referee, chance: Random) -> Repertoire:
    """`chance` picks the wrong answer that the false trails lead to."""
    key, hints = key_of(card.word), referee.hints(card)
    # With other hints, the word may be meant in another sense.
    is_shipped = card.hints == _shipped_hints(referee.language).get(key)
    easy, medium, hard = graded_hints(referee.language)[key] if is_shipped else _by_rank(hints)
    easy = (*hints[:3], *easy)
    true = keys_of((*easy, *medium, *hard, *hints))
    from_decoy = [
        hint for hint in _decoy_hints(card, hints, true, referee, chance) if key_of(hint) not in true
    ]
    misleading = [*card.misleading, *(from_decoy if is_shipped or not card.misleading else ())]
    medium, hard = (tuple(hint for hint in level if hint not in hints[:3]) for level in (medium, hard))
    return Repertoire(*map(_sayable, (easy, medium, hard, misleading)))


def _by_rank(hints: tuple[str, ...]) -> Levels:
    third = -(-len(hints) // 3)
    return hints[:third], hints[third : 2 * third], hints[2 * third :]


def _sayable(hints: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(hint for hint in hints if " " not in hint and hint not in coarse_words()))


def _decoy_hints(
    card: Card, hints: Iterable[str], true: set[str], referee: Referee, chance: Random
) -> tuple[str, ...]:
    """Those of a thing that is easily taken for the card."""
    own = keys_of((card.word, *referee.synonyms(card)))
    table = nouns(referee.language)
    topics = {sense.topic for sense in referee.meaning(card).senses} - {""}
    others = {sense for hint in hints for sense in table.listing(hint)}
    others |= {sense for topic in topics for sense in table.listing(f"{topic}|")}

    def likeness(sense: Sense) -> tuple[int, tuple[str, ...], tuple[str, ...]]:
        return (
            min(len(keys_of(sense.hints) & true), 3) + 2 * (sense.topic in topics),
            sense.names,
            sense.hints,
        )

    decoys = sorted((each for each in others if own.isdisjoint(keys_of(each.names))), key=likeness)[-_DECOYS:]
    return chance.choice(decoys).hints if decoys else ()
