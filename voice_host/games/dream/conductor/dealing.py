"""The chance in When I Dream. Each shuffle has a seed of its own, so undoing or resuming changes no deal."""

import random
from collections.abc import Sequence
from dataclasses import replace

from voice_host.decks.sheet import SheetPage, WordSheet
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.state import State, role_cards
from voice_host.games.dream.setup import DreamSetup
from voice_host.host.setup import is_computer
from voice_host.journal import shelf

_SOLO_NIGHTS = 3


def _shuffled(words: Sequence[str], setup: DreamSetup, occasion: str) -> tuple[str, ...]:
    if setup.in_order:
        return tuple(words)
    return tuple(random.Random(f"{setup.seed} {occasion}").sample(words, len(words)))


def begin(setup: DreamSetup, live: bool) -> moves.Begin:
    """Words from earlier parties go to the bottom, the latest lowest, unless the deal was fixed."""
    earlier = [] if setup.seeded or setup.in_order else shelf.recent_notes("words")
    recent = [word for shown in earlier for word in reversed(shown)]
    words = _shuffled([card.word for card in setup.deck], setup, "deck")
    age = {word: index for index, word in reversed(list(enumerate(recent)))}
    deck = sorted(words, key=lambda word: -age.get(word, len(recent)))
    computers = tuple(filter(is_computer, setup.players))
    # A script's solo game is one night, whatever it asks for.
    solo_nights = (setup.rounds or _SOLO_NIGHTS) if live and len(setup.players) - len(computers) == 1 else 1
    dreaming = bool(setup.dream.computers_dream)
    return moves.Begin(setup.players, tuple(deck), computers, setup.rounds, dreaming, solo_nights)


def deal(setup: DreamSetup, state: State) -> moves.Deal:
    night = len(state.scored)
    cards = role_cards(len(state.players))
    drawn = random.Random(f"{setup.seed} roles {night}" + "+" * state.redeals).sample(cards, len(cards) - 1)
    seats = zip(state.circle_from(state.yet_to_dream[0]), drawn, strict=True)
    roles = (role if setup.cards == "dealt" or name in state.computers else None for name, role in seats)
    return moves.Deal(tuple(roles), _shuffled(state.used, setup, f"under {night}"))


def restock(setup: DreamSetup, state: State) -> moves.Restock:
    occasion = f"restock {len(state.scored)} {len(state.night.plays)}"
    words = _shuffled([card.word for card in setup.deck], setup, occasion)
    if state.night.plays and words[0] == state.night.plays[-1].word:
        words = words[1:] + words[:1]
    return moves.Restock(words)


def next_page(sheet: WordSheet, state: State) -> SheetPage:
    """If the nights have run through every page, what is left of the least used one."""
    nights = (*state.scored, *filter(None, [state.tonight]))
    seen = {play.word for night in nights for play in night.plays}
    page = min(sheet.pages, key=lambda page: len(seen.intersection(page.words)))
    return replace(page, words=tuple(word for word in page.words if word not in seen) or page.words)
