"""The chance in When I Dream. Each shuffle has a seed of its own, so undoing or resuming changes no deal."""

import random
from collections.abc import Sequence

from voice_host.cards import Card
from voice_host.decks import shipped_deck
from voice_host.games.dream import moves
from voice_host.games.dream.state import State, role_cards
from voice_host.host.setup import Setup, is_computer

# More than any party turns over, so a huge list need not be saved whole.
LARGEST_DECK = 2000


def _shuffled(words: Sequence[str], setup: Setup, occasion: str) -> tuple[str, ...]:
    if setup.in_order:
        return tuple(words)
    return tuple(random.Random(f"{setup.seed} {occasion}").sample(words, len(words)))


def cards_of(setup: Setup) -> tuple[Card, ...]:
    cards = setup.wordlist or shipped_deck(setup.language)
    easy = tuple(card for card in cards if card.easy)
    return easy if setup.dream.children and easy else cards


def begin(setup: Setup, recent: Sequence[str] = ()) -> moves.Begin:
    """`recent` are words from earlier parties, the latest first. They go to the bottom."""
    words = _shuffled([card.word for card in cards_of(setup)], setup, "deck")
    age = {word: index for index, word in reversed(list(enumerate(recent)))}
    deck = sorted(words, key=lambda word: -age.get(word, len(recent)))
    computers = tuple(filter(is_computer, setup.players))
    return moves.Begin(setup.players, tuple(deck[:LARGEST_DECK]), computers, setup.rounds)


def deal(setup: Setup, state: State) -> moves.Deal:
    night = len(state.scored)
    cards = role_cards(len(state.players))
    roles = random.Random(f"{setup.seed} roles {night}").sample(cards, len(cards) - 1)
    return moves.Deal(tuple(roles), _shuffled(state.used, setup, f"under {night}"))


def restock(setup: Setup, state: State) -> moves.Restock:
    occasion = f"restock {len(state.scored)} {len(state.night.plays)}"
    words = _shuffled([card.word for card in cards_of(setup)], setup, occasion)
    if state.night.plays and words[0] == state.night.plays[-1].word:
        words = words[1:] + words[:1]
    return moves.Restock(words)
