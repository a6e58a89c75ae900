"""With real cards, each player reads out what is left in their hand."""

from collections.abc import Collection
from itertools import accumulate

from voice_host.games.dicht.conductor.calls import CalledNumbers, Cards
from voice_host.games.dicht.conductor.narration import listed
from voice_host.games.dicht.conductor.scene import CannotBe, DichtScene
from voice_host.games.dicht.conductor.table import last_told
from voice_host.games.dicht.rules import moves
from voice_host.speaking.chimes import Chime


class Hands(DichtScene):
    help_line = "dicht.help.hands"

    def question(self) -> tuple[str, dict[str, object]] | None:
        if (seat := self._seat) is None:
            return None
        so_far, size = self.table.unfinished.cards, self.table.cycle.hand_sizes[seat]
        values = {"name": self.table.state.players[seat], "count": size, "cards": listed(so_far)}
        if len(so_far) > size:
            return "dicht.miscount", {**values, "heard": len(so_far)}
        return ("dicht.hand_so_far" if so_far else "dicht.ask_hand"), values

    @property
    def asks_at_once(self) -> bool:
        seat, so_far = self._seat, self.table.unfinished.cards
        return seat is not None and not 0 < len(so_far) <= self.table.cycle.hand_sizes[seat]

    def possible(self, seat: int | None) -> Collection[int]:
        return self.table.state.callable(seat)

    def take(self, call: CalledNumbers) -> None:
        if not self.table.unfinished.cards and call.voice is not None:
            # One player may read out for another, so a hand is the speaker's only if its size is theirs.
            size = self.table.cycle.hand_sizes[call.voice]
            call = call.by_voice(self.table.state.waiting_for) if len(call.cards(size)) == size else call
        seat = self._seat if call.seat is None else call.seat
        if seat is None:
            return
        sizes = self.table.cycle.hand_sizes
        so_far = self.table.unfinished.cards if seat == self.table.unfinished.seat else ()
        cards = call.cards(sizes[seat], sizes[seat] - len(so_far))
        starts_again = len(cards) >= sizes[seat] or len(so_far) > sizes[seat] or cards[:1] == so_far[:1]
        cards = cards if starts_again else so_far + cards
        # Several hands in one breath, if the count comes out.
        seats = [seat, *(later for later in self.table.state.waiting_for if later > seat)]
        if not sizes[seat] or len(cards) not in accumulate(sizes[each] for each in seats):
            seats = [seat]
        for each in seats:
            if cards:
                size = len(cards) if each == seats[-1] else sizes[each]
                self._read(each, cards[:size], keep=True)
                cards = cards[size:]

    def correct(self, call: CalledNumbers) -> None:
        table, last = self.table, last_told(self.table)
        if table.unfinished.cards and call.seat in (None, table.unfinished.seat):
            seat, said = table.unfinished.seat, table.unfinished.cards
        elif holder := [seat for seat, hand in enumerate(table.cycle.shown) if call.wrong in (hand or ())]:
            seat, said = holder[0], table.cycle.shown[holder[0]] or ()
        elif isinstance(last, moves.Declare) and call.seat in (None, last.seat):
            seat, said = last.seat, last.cards
        elif call.seat is not None:
            seat, said = call.seat, table.cycle.shown[call.seat] or ()
        else:
            raise CannotBe("dicht.too_late")
        cards = self.put_right(call, said, call.cards(len(said)))
        if len(cards) == len(table.cycle.shown[seat] or ()):
            self.check(cards, self.possible(seat))
            table.play(moves.Declare(seat, cards, insist=True))
        else:
            self._read(seat, cards, keep=False)

    def that_is_all(self) -> None:
        """The table outranks the host's count: someone drew too many cards, or too few."""
        unfinished = self.table.unfinished
        if unfinished.cards:
            self.table.play(moves.Declare(unfinished.seat, unfinished.cards, insist=True))

    def no_cards(self, seat: int | None) -> None:
        """Whoever went out may say so, which must not empty the next player's hand."""
        if seat is None and 0 not in self.table.cycle.hand_sizes:
            seat = self._seat
        if seat is not None and self.table.cycle.shown[seat] != ():
            self.table.play(moves.Declare(seat, (), insist=True))

    @property
    def _seat(self) -> int | None:
        unfinished = self.table.unfinished
        return unfinished.seat if unfinished.cards else next(iter(self.table.state.waiting_for), None)

    def _another_is_reading(self, seat: int) -> bool:
        return bool(self.table.unfinished.cards) and self.table.unfinished.seat != seat

    def _read(self, seat: int, cards: Cards, *, keep: bool) -> None:
        """With `keep`, the cards before a fault stand."""
        for index, card in enumerate(cards):
            if fault := self.fault(card, self.possible(seat), cards[:index]):
                if keep and not self._another_is_reading(seat) and index < self.table.cycle.hand_sizes[seat]:
                    self.table.hold(cards[:index], seat)
                raise fault
        if len(cards) == self.table.cycle.hand_sizes[seat]:
            another = self.table.unfinished if self._another_is_reading(seat) else None
            self.table.play(moves.Declare(seat, cards))
            if another:
                self.table.hold(another.cards, another.seat)
        else:
            self.table.hold(cards, seat)
            self.stage.sound(Chime.NOTED)
