"""The chance in When I Dream. Each shuffle has a seed of its own, so undoing or resuming changes no deal."""

import random
from collections.abc import Sequence

from voice_host.cards import Card
from voice_host.decks import shipped_deck
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.state import State, role_cards
from voice_host.host.setup import Setup, is_computer

# More than any party turns over, so a huge list need not be saved whole.
LARGEST_DECK = 2000


def _shuffled(words: Sequence[str], setup: Setup, occasion: str) -> tuple[str, ...]:
    if setup.in_order:
        return tuple(words)
    return tuple(random.Random(f"{setup.seed} {occasion}").sample(words, len(words)))


def usable_words(setup: Setup) -> tuple[Card, ...]:
    if setup.sheet:
        printed = {word for page in setup.sheet.pages for word in page.words}
        return tuple(card for card in setup.wordlist if card.word in printed)
    if len(setup.wordlist) <= LARGEST_DECK:
        return setup.wordlist
    cards = cards_of(setup)
    if setup.in_order or len(cards) <= LARGEST_DECK:
        return cards[:LARGEST_DECK]
    return tuple(random.Random(setup.seed).sample(cards, LARGEST_DECK))


def cards_of(setup: Setup) -> tuple[Card, ...]:
    cards = setup.wordlist or shipped_deck(setup.language)
    easy = tuple(card for card in cards if card.easy)
    cards = easy if setup.dream.children and easy and not setup.sheet else cards
    if setup.in_order or setup.sheet or not any(map(is_computer, setup.players)):
        return cards
    # Computer players have nothing to say about a word with no listed hints.
    return tuple(card for card in cards if card.hints) or cards


def begin(setup: Setup, recent: Sequence[str] = ()) -> moves.Begin:
    """`recent` are words from earlier parties, the latest first. They go to the bottom."""
    words = _shuffled([card.word for card in cards_of(setup)], setup, "deck")
    age = {word: index for index, word in reversed(list(enumerate(recent)))}
    deck = sorted(words, key=lambda word: -age.get(word, len(recent)))
    computers = tuple(filter(is_computer, setup.players))
    return moves.Begin(setup.players, tuple(deck), computers, setup.rounds)


def deal(setup: Setup, state: State) -> moves.Deal:
    night = len(state.scored)
    cards = role_cards(len(state.players))
    drawn = random.Random(f"{setup.seed} roles {night}").sample(cards, len(cards) - 1)
    seats = zip(state.circle_from(state.yet_to_dream[0]), drawn, strict=True)
    roles = (role if setup.cards == "dealt" or name in state.computers else None for name, role in seats)
    return moves.Deal(tuple(roles), _shuffled(state.used, setup, f"under {night}"))


def restock(setup: Setup, state: State) -> moves.Restock:
    occasion = f"restock {len(state.scored)} {len(state.night.plays)}"
    words = _shuffled([card.word for card in cards_of(setup)], setup, occasion)
    if state.night.plays and words[0] == state.night.plays[-1].word:
        words = words[1:] + words[:1]
    return moves.Restock(words)
