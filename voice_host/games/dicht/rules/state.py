"""Where every card lies, and what the game is waiting for."""

from dataclasses import dataclass
from enum import StrEnum

from voice_host.games.dicht.rules.cards import (
    CARDS,
    RING_SIZE,
    ChilliTable,
    FreeSpace,
    free_space,
    remoteness,
)
from voice_host.games.dicht.rules.events import CycleScored, Fate, TurnPlayed
from voice_host.games.dicht.rules.moves import Cards


class Phase(StrEnum):
    """Each phase, with the move that it waits for."""

    SET_UP = "set_up"  # Deal, or LayRing
    CHOOSE = "choose"  # Pick, or Call
    REVEAL = "reveal"  # Reveal, after any TellChillies
    DECLARE = "declare"  # Declare: real cards only
    SCORE = "score"  # Score, after any TellChillies
    OVER = "over"  # AnotherCycle, if the table likes


@dataclass(frozen=True)
class Secrets:
    """The cards that the host holds in a dealt game. `drawn` is what each seat drew in the last turn."""

    hands: tuple[tuple[int, ...], ...]
    deck: tuple[int, ...]
    drawn: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Cycle:
    """One cycle. A chosen card still counts as in its hand until the reveal."""

    ring: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    deck_size: int
    collections: tuple[tuple[int, ...], ...]
    chosen: tuple[int | None, ...]
    # The hands as shown when the cycle has ended.
    shown: tuple[tuple[int, ...] | None, ...]
    secrets: Secrets | None
    out_of_play: tuple[int, ...] = ()
    turns: tuple[TurnPlayed, ...] = ()
    cut_short: bool = False

    @property
    def target_place(self) -> int:
        return (len(self.turns) + 1) % RING_SIZE

    @property
    def target(self) -> int:
        return self.ring[self.target_place]

    @property
    def free_space(self) -> FreeSpace:
        return free_space(self.ring, self.target_place)

    @property
    def unseen(self) -> frozenset[int]:
        """The cards that lie in a hand or the deck."""
        return frozenset(CARDS).difference(self.ring, self.out_of_play, *self.collections)

    @property
    def ended(self) -> bool:
        return self.cut_short or self.deck_size == 0 or 0 in self.hand_sizes


@dataclass(frozen=True)
class State:
    players: tuple[str, ...]
    cycles: int
    chillies: ChilliTable
    discard: bool
    cards: Cards
    scored: tuple[CycleScored, ...] = ()
    table: Cycle | None = None
    # How often the seats have changed.
    reseatings: int = 0
    # They have left, and their seats still stand.
    absent: frozenset[str] = frozenset()

    @property
    def phase(self) -> Phase:
        if self.table is None:
            return Phase.SET_UP if len(self.scored) < self.cycles else Phase.OVER
        if self.table.ended:
            return Phase.DECLARE if None in self.table.shown else Phase.SCORE
        return Phase.CHOOSE if None in self.table.chosen else Phase.REVEAL

    @property
    def cycle(self) -> int:
        """The cycle being set up or played, from 1; the last once the game is over."""
        return min(len(self.scored) + 1, self.cycles)

    @property
    def totals(self) -> tuple[int, ...]:
        """By seat. Someone who left and came back has kept their points."""
        latest = self.everyones_totals
        return tuple(latest.get(player, 0) for player in self.players)

    @property
    def everyones_totals(self) -> dict[str, int]:
        return {tally.player: tally.total for scored in self.scored for tally in scored.tallies}

    @property
    def winners(self) -> tuple[str, ...]:
        """Among those who stayed to the end."""
        if self.phase is not Phase.OVER:
            return ()
        totals = {
            name: total
            for name, total in zip(self.players, self.totals, strict=True)
            if name not in self.absent
        }
        return tuple(name for name, total in totals.items() if total == max(totals.values()))

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats yet to pick, call or declare."""
        if self.table is None:
            return ()
        answers = self.table.shown if self.table.ended else self.table.chosen
        return tuple(seat for seat, answer in enumerate(answers) if answer is None)

    @property
    def fates(self) -> dict[int, Fate]:
        """What the reveal will do with each card, in seat order. Empty until all have chosen."""
        if self.table is None or self.phase is not Phase.REVEAL:
            return {}
        target, free = self.table.target, self.table.free_space
        played = [card for card in self.table.chosen if card is not None]
        safe = Fate.DISCARDED if self.discard else Fate.ONTO_DECK
        fates = {card: safe if card in free else Fate.MISSED for card in played}
        fates[min(played, key=lambda card: remoteness(card, target))] = Fate.WON
        return fates

    @property
    def chillies_needed(self) -> tuple[int, ...]:
        """The cards whose chillies must be told before Reveal or Score."""
        if self.table is None:
            return ()
        if self.phase is Phase.REVEAL:
            # The target is asked about now, while it is still face up in front of everyone.
            cards = [self.table.target, *(card for card, fate in self.fates.items() if fate is Fate.MISSED)]
        else:
            cards = [card for hand in self.table.shown for card in hand or ()]
        return tuple(card for card in cards if self.chillies[card - 1] is None)

    def callable(self, seat: int | None = None) -> frozenset[int]:
        """The cards that could be named now, by what the whole table knows.

        Given a seat, its own call or declared hand stays callable, since it may be put right or repeated.
        """
        if self.table is None:
            return frozenset(CARDS if self.phase is Phase.SET_UP else ())
        named = {card for at, hand in enumerate(self.table.shown) if at != seat for card in hand or ()}
        if self.cards is Cards.REAL:
            named |= {card for at, card in enumerate(self.table.chosen) if at != seat and card is not None}
        return self.table.unseen - named
