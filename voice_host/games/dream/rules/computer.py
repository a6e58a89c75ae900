"""Computer players. They know what a person in their seat would: their role, the card and the piles."""

from collections.abc import Callable
from random import Random

from voice_host.cards import Card
from voice_host.games.dream.rules.state import Place, Role
from voice_host.games.dream.rules.views import View

# The lists put their best hints first. Choosing among the top few keeps a card from always sounding the same.
_AMONG = 3


def choose_hint(seen: View, card: Card, allowed: Callable[[str], bool], chance: Random) -> str | None:
    """A hint that nobody has given tonight, or None to pass."""
    if seen.role is None:
        # It stands in for somebody who drew a real role card.
        return None
    given = {hint.text.casefold() for shown in seen.cards for hint in shown.hints}
    helpful, misleading = (
        [hint for hint in hints if hint.casefold() not in given and allowed(hint)]
        for hints in (card.hints, card.misleading)
    )
    if _wants_a_right_guess(seen):
        return chance.choice(helpful[:_AMONG]) if helpful else None
    # Out of false trails, the vaguest true hint gives less away than falling silent would.
    return chance.choice(misleading) if misleading else next(reversed(helpful), None)


def _wants_a_right_guess(seen: View) -> bool:
    if seen.role is not Role.SANDMAN:
        return seen.role is Role.FAIRY
    places = [card.place for card in seen.cards]
    return places.count(Place.YELLOW) <= places.count(Place.BLUE)
