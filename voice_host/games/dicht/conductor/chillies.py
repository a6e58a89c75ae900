"""With a deck whose chillies the host does not know, it asks about each card when it first matters."""

from collections.abc import Collection
from typing import Annotated

from pydantic import BaseModel, Field

from voice_host.files.remembered import Remembered
from voice_host.games.dicht.conductor.calls import CalledNumbers
from voice_host.games.dicht.conductor.scene import CannotBe, DichtScene
from voice_host.games.dicht.conductor.table import last_told
from voice_host.games.dicht.rules import moves
from voice_host.games.dicht.rules.cards import CARDS, CHILLI_COUNTS, HOUSE_CHILLIES, ChilliTable
from voice_host.games.dicht.setup import DichtSetup


class OwnDeck(BaseModel):
    """What the table has said is printed on its cards."""

    chillies: dict[int, Annotated[int, Field(ge=min(CHILLI_COUNTS), le=max(CHILLI_COUNTS))]] = {}


def own_deck() -> Remembered[OwnDeck]:
    return Remembered("chillies", OwnDeck)


def chilli_table(setup: DichtSetup) -> ChilliTable:
    chosen = setup.dicht.chillies
    if isinstance(chosen, tuple):
        return chosen
    # Nobody can be asked what is printed on a dealt card.
    if chosen == "house" or setup.cards == "dealt":
        return HOUSE_CHILLIES
    return tuple(map(own_deck().read().chillies.get, CARDS))


class Chillies(DichtScene):
    help_line = "dicht.help.chillies"

    def question(self) -> tuple[str, dict[str, object]]:
        return "dicht.ask_chillies", {"card": self.table.state.chillies_needed[0]}

    @property
    def asks_at_once(self) -> bool:
        return True

    def possible(self, seat: int | None) -> Collection[int]:
        return CHILLI_COUNTS

    def take(self, call: CalledNumbers) -> None:
        needed = self.table.state.chillies_needed
        counts = call.cards(len(needed))
        if len(call.best) == 2 and call.best[0] in needed and call.best[0] not in CHILLI_COUNTS:
            self.tell(*call.best)
        elif set(counts) <= set(CHILLI_COUNTS) and len(counts) <= len(needed):
            for card, count in zip(needed, counts, strict=False):
                self.tell(card, count)
        else:
            raise CannotBe("dicht.chilli_count")

    def correct(self, call: CalledNumbers) -> None:
        last = last_told(self.table)
        assert isinstance(last, moves.TellChillies)
        self.tell(last.card, call.best[-1])

    def tell(self, card: int, count: int) -> None:
        """If the last turn's draws hung on it, that turn is settled again."""
        table, cycle = self.table, self.table.state.table
        if count not in CHILLI_COUNTS:
            raise CannotBe("dicht.chilli_count")
        known = table.state.chillies[card - 1]
        missed = [play.card for turn in cycle.turns[-1:] for play in turn.misses] if cycle else []
        played = [move for move in table.party.moves if not isinstance(move, moves.TellChillies)]
        if known != count and card in missed and isinstance(played[-1], moves.Reveal):
            table.take_back(played[-1])
            self.stage.say("dicht.turn_again")
        table.play(moves.TellChillies(card, count))
        if table.setup.dicht.chillies == "ask":
            deck = own_deck()
            deck.update(chillies={**deck.read().chillies, card: count})
        self.stage.say("dicht.chillies", card=card, count=count)
