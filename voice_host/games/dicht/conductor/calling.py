"""With real cards, the players call what they have shown: in seat order, or by name in any order."""

from collections.abc import Collection, Mapping

from voice_host.games.dicht.conductor.calls import CalledNumbers, Cards
from voice_host.games.dicht.conductor.narration import is_brisk, listed, say_cards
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
        called, waiting, seats = self._called, self.table.state.waiting_for, len(self.table.state.players)
        if not (called or self.table.cycle.turns) and len(read_ring(call)) == RING_SIZE <= len(call.best):
            Ring(self.table).correct(call)
            return
        cards = call.cards(seats, len(waiting))
        if len(cards) == 1:
            call = call.by_voice(waiting)
        if called.keys() & set(call.seats):
            self.correct(call)
        elif called and len(cards) == seats and not call.seats:
            self._call_again(dict(enumerate(cards)), self.table.cycle.unseen)
        elif 0 < len(waiting) < len(cards) <= seats - waiting[0] and not call.seats:
            # They go round in seat order after all, and whoever called early calls again.
            self._call_again(called | dict(enumerate(cards, waiting[0])), self.table.cycle.unseen)
        else:
            self._call(_by_seat(call, cards, waiting))

    def correct(self, call: CalledNumbers) -> None:
        cycle, seats = self.table.cycle, len(self.table.state.players)
        called, allowed = self._calls_as_made(), cycle.unseen
        if not self._called:
            allowed = allowed.union(called.values())
        cards = call.cards(seats)
        if call.seats:
            called |= _by_seat(call, cards, range(seats))
        else:
            cards = self.put_right(call, tuple(called.values()), cards)
            order = range(seats) if len(call.best) == seats else dict.fromkeys([*called, *range(seats)])
            called = _by_seat(call, cards, order)
        self._call_again(called, allowed)
        if len(called) < seats:
            say_cards(self.stage, self._by_name)

    @property
    def _called(self) -> dict[int, int]:
        return {seat: card for seat, card in enumerate(self.table.cycle.chosen) if card is not None}

    @property
    def _by_name(self) -> dict[str, int]:
        return {self.table.state.players[seat]: card for seat, card in self._called.items()}

    def _calls_as_made(self) -> dict[int, int]:
        """Those of the turn under way, or else of the turn before."""
        made, first = self.table.party.moves, first_of_turn(self.table)
        since = made[next((at for at, move in enumerate(made) if move is first), len(made)) :]
        return {move.seat: move.card for move in since if isinstance(move, moves.Call)}

    def _call_again(self, calls: Mapping[int, int], allowed: Collection[int]) -> None:
        self.check(tuple(calls.values()), allowed)
        first = first_of_turn(self.table)
        assert first
        settled = not self._called
        self.table.take_back(first)
        if settled:
            self.stage.say("dicht.turn_again")
        self._call(calls)

    def _call(self, calls: Mapping[int, int]) -> None:
        table = self.table
        for seat, card in calls.items():
            if fault := self.fault(card, table.cycle.unseen, self._called.values()):
                raise fault
            table.play(moves.Call(seat, card))
        if table.state.phase is not Phase.REVEAL:
            self.stage.sound(Chime.NOTED)
        elif is_brisk(self.stage, table.state, turns_ahead=1):
            self.stage.say("dicht.brisk.played", cards=listed(list(self._called.values())))
        else:
            say_cards(self.stage, self._by_name)


def _by_seat(call: CalledNumbers, cards: Cards, seats: Collection[int]) -> dict[int, int]:
    """Each card goes to whoever was named for it, or else to the next of these seats."""
    if len(call.seats) == len(cards):
        return dict(zip(call.seats, cards, strict=True))
    following = [seat for seat in seats if call.seat is None or seat >= call.seat]
    if len(cards) > len(following):
        raise CannotBe("dicht.too_many")
    return dict(zip(following, cards, strict=False))
