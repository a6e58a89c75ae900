"""What every scene has in common. A scene keeps nothing of its own, so any moment can be resumed."""

from collections.abc import Collection

from voice_host.games.dicht.conductor.calls import CalledNumbers, Cards
from voice_host.games.dicht.conductor.table import DichtTable
from voice_host.games.dicht.rules.state import Phase
from voice_host.languages.numbers import confusable


class CannotBe(Exception):
    """Something was said that cannot be so. The line says why."""

    def __init__(self, line: str, /, **values: object) -> None:
        super().__init__(line)
        self.line = line
        self.values = values


class DichtScene:
    """The host is not waiting for numbers."""

    help_line = "dicht.help.over"

    def __init__(self, table: DichtTable) -> None:
        self.table = table
        self.stage = table.stage

    def question(self) -> tuple[str, dict[str, object]] | None:
        """The line that asks for what the game is waiting for, and its values."""
        return None

    @property
    def asks_at_once(self) -> bool:
        """Otherwise the table knows what to do, and is asked only when it has been quiet for a while."""
        return False

    def possible(self, seat: int | None) -> Collection[int]:
        """The numbers that could rightly be said now, by that player if one was named."""
        return ()

    def take(self, call: CalledNumbers) -> None:
        """Numbers that are new. May raise `CannotBe`, having taken those that came before the fault."""

    def correct(self, call: CalledNumbers) -> None:
        """Put right what this scene was last told, though the game may have moved on since."""

    def put_right(self, call: CalledNumbers, said: Cards, cards: Cards) -> Cards:
        """A bare "no, thirteen" is about the last number, unless a list was read back with a thirty."""
        table = self.table
        half_said = table.unfinished.cards or (table.state.phase is Phase.CHOOSE and any(table.cycle.chosen))
        alike = confusable(cards[0], self.stage.language.code) & table.by_ear
        suspects = [card for card in said if card in alike] if self.stage.live and not half_said else []
        return call.put_right(said, cards, suspects)

    def fault(self, card: int, allowed: Collection[int], earlier: Collection[int]) -> CannotBe | None:
        """Why a real card cannot be in this player's hand, by what the whole table knows."""
        cycle = self.table.cycle
        if card in allowed and card not in earlier:
            return None
        if card in cycle.ring and card not in earlier:
            return CannotBe("dicht.in_ring", card=card)
        if any(card in collection for collection in cycle.collections):
            return CannotBe("dicht.in_collection", card=card)
        if card in cycle.out_of_play and card not in earlier:
            return CannotBe("dicht.out_of_play", card=card)
        return CannotBe("dicht.twice", card=card)

    def check(self, cards: Cards, allowed: Collection[int]) -> None:
        for index, card in enumerate(cards):
            if fault := self.fault(card, allowed, cards[:index]):
                raise fault
