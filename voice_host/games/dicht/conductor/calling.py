"""With real cards, the players call what they have shown, in seat order."""

from collections.abc import Collection

from voice_host.games.dicht.conductor.calls import CalledNumbers, Cards
from voice_host.games.dicht.conductor.narration import say_cards
from voice_host.games.dicht.conductor.ring import Ring, read_ring
from voice_host.games.dicht.conductor.scene import CannotBe, DichtScene
from voice_host.games.dicht.conductor.table import first_of_turn
from voice_host.games.dicht.rules import moves
from voice_host.games.dicht.rules.cards import RING_SIZE
from voice_host.games.dicht.rules.state import Phase
from voice_host.speaking.chimes import Chime


class Calling(DichtScene):
    help_line = "dicht.help.call"

    def question(self) -> tuple[str, dict[str, object]] | None:
        state = self.table.state
        if not state.waiting_for:
            return None
        name = state.players[state.waiting_for[0]]
        if self._called:
            return "dicht.ask_call", {"name": name}
        return "dicht.ask_calls", {"name": name, "target": self.table.cycle.target}

    def possible(self, seat: int | None) -> Collection[int]:
        return self.table.state.callable()

    def take(self, call: CalledNumbers) -> None:
        called, seats = self._called, len(self.table.state.players)
        if not (called or self.table.cycle.turns) and len(read_ring(call)) == RING_SIZE <= len(call.best):
            Ring(self.table).correct(call)
            return
        cards = call.cards(seats, seats - len(called))
        if call.seat is not None and call.seat < len(called):
            self.correct(call)
        elif called and len(cards) == seats:
            self._call_again(cards, self.table.cycle.unseen)
        elif call.seat not in (None, len(called)):
            raise CannotBe("dicht.seat_order")
        elif len(called + cards) > seats:
            raise CannotBe("dicht.too_many")
        else:
            self._call(cards)

    def correct(self, call: CalledNumbers) -> None:
        cycle, seats = self.table.cycle, len(self.table.state.players)
        called, allowed = self._called, cycle.unseen
        if not called:
            called = tuple(play.card for play in cycle.turns[-1].plays)
            allowed = allowed.union(called)
        cards = call.cards(seats)
        if call.seat is None:
            called = self.put_right(call, called, cards)
        elif call.seat <= len(called):
            called = (*called[: call.seat], *cards, *called[call.seat + len(cards) :])
        else:
            raise CannotBe("dicht.seat_order")
        if len(called) > seats:
            raise CannotBe("dicht.too_many")
        self._call_again(called, allowed)
        if len(called) < seats:
            say_cards(self.stage, dict(zip(self.table.state.players, called, strict=False)))

    @property
    def _called(self) -> Cards:
        return tuple(card for card in self.table.cycle.chosen if card is not None)

    def _call_again(self, cards: Cards, allowed: Collection[int]) -> None:
        self.check(cards, allowed)
        first = first_of_turn(self.table)
        assert first
        settled = not self._called
        self.table.take_back(first)
        if settled:
            self.stage.say("dicht.turn_again")
        self._call(cards)

    def _call(self, cards: Cards) -> None:
        table = self.table
        for card in cards:
            if fault := self.fault(card, table.cycle.unseen, self._called):
                raise fault
            table.play(moves.Call(len(self._called), card))
        if table.state.phase is Phase.REVEAL:
            say_cards(self.stage, dict(zip(table.state.players, self._called, strict=True)))
        else:
            self.stage.sound(Chime.NOTED)
