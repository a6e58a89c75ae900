"""With real cards, the table reads out the ring."""

from collections.abc import Collection

from voice_host.games.dicht.conductor.calls import CalledNumbers, Cards
from voice_host.games.dicht.conductor.narration import listed
from voice_host.games.dicht.conductor.scene import CannotBe, DichtScene
from voice_host.games.dicht.rules import moves
from voice_host.games.dicht.rules.cards import CARDS, RING_SIZE, ring_of
from voice_host.speaking.chimes import Chime

# Each fixed card, and how many of the four others lie between the 1 and it.
_FIXED = {CARDS[0]: 0, CARDS[-1]: 2}
_LOOSE = RING_SIZE - len(_FIXED)


def _loose(cards: Cards) -> Cards:
    return tuple(card for card in cards if card not in _FIXED)


def ring_from(said: Cards) -> Cards | None:
    """The ring, read clockwise from anywhere, with or without the 1 and 100. None while it lacks a card."""
    for index, card in enumerate(said):
        if card in said[:index]:
            raise CannotBe("dicht.twice", card=card)
    loose = _loose(said)
    starts = _starts(said)
    if len(starts) > 1 or len(loose) > _LOOSE:
        raise CannotBe("dicht.bad_ring")
    start = min(starts, default=0)
    return ring_of(loose[start:] + loose[:start]) if len(loose) == _LOOSE else None


def _starts(said: Cards) -> set[int]:
    """Which of the loose cards follows the 1, by each fixed card that was said."""
    return {
        (len(_loose(said[: said.index(card)])) - after) % _LOOSE
        for card, after in _FIXED.items()
        if card in said
    }


def places_so_far(said: Cards) -> tuple[int | None, ...]:
    """Where the cards that have been read out lie, clockwise from the 1."""
    loose, start = (*_loose(said), *[None] * _LOOSE)[:_LOOSE], min(_starts(said), default=0)
    first, second, third, fourth = loose[start:] + loose[:start]
    return CARDS[0], first, second, CARDS[-1], third, fourth


def read_ring(call: CalledNumbers, so_far: Cards = ()) -> Cards:
    whole = RING_SIZE if _FIXED.keys() & {*so_far, *call.best} or len(call.best) > _LOOSE else _LOOSE
    return call.cards(whole, whole - len(so_far))


class Ring(DichtScene):
    help_line = "dicht.help.ring"

    def question(self) -> tuple[str, dict[str, object]]:
        so_far = self.table.unfinished.cards
        return ("dicht.ring_so_far", {"cards": listed(so_far)}) if so_far else ("dicht.ask_ring", {})

    @property
    def asks_at_once(self) -> bool:
        return not self.table.unfinished.cards

    def possible(self, seat: int | None) -> Collection[int]:
        return CARDS

    def take(self, call: CalledNumbers) -> None:
        so_far = self.table.unfinished.cards
        cards = read_ring(call, so_far)
        starts_again = len(_loose(cards)) >= _LOOSE or cards[:1] == so_far[:1]
        self._read(cards if starts_again else so_far + cards)

    def correct(self, call: CalledNumbers) -> None:
        cards = read_ring(call)
        if len(_loose(cards)) >= _LOOSE:
            self._read(cards)
        elif so_far := self.table.unfinished.cards:
            self._read(self.put_right(call, so_far, cards))
        else:
            ring = self.table.cycle.ring
            self._read(self.put_right(call, ring if _FIXED.keys() & set(cards) else _loose(ring), cards))

    def _read(self, said: Cards) -> None:
        try:
            ring = ring_from(said)
        except CannotBe as refused:
            # There is no telling which card was the wrong one.
            if refused.line == "dicht.bad_ring":
                self.table.hold(())
            raise
        if ring:
            self.table.play(moves.LayRing(ring))
            if not self.table.state.scored:
                self.stage.say("dicht.call", name=self.table.state.players[0])
        else:
            self.table.hold(said)
            self.stage.sound(Chime.NOTED)
