"""With dealt cards, each player picks one: in secret on a screen, or aloud."""

from collections.abc import Collection
from random import Random

from voice_host.games.dicht.conductor.calls import CalledNumbers
from voice_host.games.dicht.conductor.scene import CannotBe, DichtScene
from voice_host.games.dicht.conductor.table import DichtTable, last_told
from voice_host.games.dicht.rules import computer, moves
from voice_host.games.dicht.rules.state import Phase
from voice_host.games.dicht.rules.views import view
from voice_host.speaking.chimes import Chime

_PLAYERS: dict[str, computer.Player] = {"easy": computer.easy, "strong": computer.strong}


def computer_pick(table: DichtTable) -> moves.Pick | None:
    """The same situation always gives the same pick, so an undo or a resume changes nothing."""
    state = table.state
    seat = next((seat for seat in state.waiting_for if seat not in table.people), None)
    if seat is None or state.phase is not Phase.CHOOSE:
        return None
    rng = Random(f"pick {table.setup.seed} {state.cycle} {len(table.cycle.turns)} {seat}")
    return moves.Pick(seat, _PLAYERS[table.setup.dicht.computer](view(state, seat), rng))


class Picking(DichtScene):
    @property
    def help_line(self) -> str:  # type: ignore[override]
        return "dicht.help.pick" if self.table.alone is None else "dicht.help.alone"

    def question(self) -> tuple[str, dict[str, object]] | None:
        state = self.table.state
        if not state.waiting_for:
            return None
        if self.table.alone is not None:
            return "dicht.ask_pick", {"target": self.table.cycle.target}
        return "dicht.waiting_for", {"names": [state.players[seat] for seat in state.waiting_for]}

    def possible(self, seat: int | None) -> Collection[int]:
        # What the host asks back would give away a hand that others must not know.
        alone = self.table.alone
        return self.table.cycle.unseen if alone is None else self._hand(alone)

    def take(self, call: CalledNumbers) -> None:
        """Picks said aloud go to the people yet to pick, in seat order, unless one is named."""
        seats = self.table.state.waiting_for
        if call.seat is not None:
            seats = (call.seat, *(seat for seat in seats if seat > call.seat))
        cards = call.cards(len(seats)) if len(call.best) > 1 else call.best
        if len(cards) > len(seats):
            raise CannotBe("dicht.one_card")
        for seat, card in zip(seats, cards, strict=False):
            self.pick(seat, card)

    def correct(self, call: CalledNumbers) -> None:
        last, cycle = last_told(self.table), self.table.cycle
        assert isinstance(last, moves.Pick)
        seat, (card, *more) = last.seat if call.seat is None else call.seat, call.cards(1)
        if more:
            raise CannotBe("dicht.one_card")
        if cycle.chosen[last.seat] is not None and self.table.state.phase is Phase.CHOOSE:
            self.pick(seat, card)
            return
        revealed = cycle.chosen[last.seat] is None
        # Once the cards are shown, only a person playing alone has nobody to cheat.
        if seat != last.seat or (revealed and self.table.alone is None):
            raise CannotBe("dicht.too_late")
        drawn = cycle.secrets.drawn[seat] if revealed and cycle.secrets else ()
        if card == last.card:
            return
        if card not in self._hand(seat) or card in drawn:
            raise CannotBe("dicht.not_in_hand")
        self.table.take_back(last)
        if revealed:
            self.stage.say("dicht.turn_again")
        self.pick(seat, card)

    def pick(self, seat: int, card: int) -> None:
        if seat not in self.table.people:
            raise CannotBe("dicht.computer_picks")
        # The line leaves the number out: it may be in someone else's hand.
        if card not in self._hand(seat):
            raise CannotBe("dicht.not_in_hand")
        self.table.play(moves.Pick(seat, card))
        if self.table.state.waiting_for:
            self.stage.sound(Chime.NOTED)

    def _hand(self, seat: int) -> tuple[int, ...]:
        assert self.table.cycle.secrets
        return self.table.cycle.secrets.hands[seat]
