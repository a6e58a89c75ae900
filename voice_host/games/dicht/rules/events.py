"""What happened. Every event is public: the room may hear all of it."""

from dataclasses import dataclass
from enum import StrEnum

from voice_host.games.dicht.rules.cards import FreeSpace


class Fate(StrEnum):
    WON = "won"
    ONTO_DECK = "onto_deck"
    DISCARDED = "discarded"
    MISSED = "missed"


@dataclass(frozen=True)
class Play:
    """`owed` is a missed card's chillies; `drew` is less when the deck ran short."""

    seat: int
    player: str
    card: int
    fate: Fate
    owed: int
    drew: int


@dataclass(frozen=True)
class Tally:
    """One player's cycle: `gained` chillies in the collection, `lost` in the hand; `total` for the game."""

    player: str
    collection: tuple[int, ...]
    hand: tuple[int, ...]
    gained: int
    lost: int
    total: int

    @property
    def points(self) -> int:
        return self.gained - self.lost


@dataclass(frozen=True)
class CycleBegan:
    cycle: int
    ring: tuple[int, ...]


@dataclass(frozen=True)
class TurnBegan:
    turn: int
    target: int
    free_space: FreeSpace


@dataclass(frozen=True)
class Picked:
    seat: int
    changed: bool


@dataclass(frozen=True)
class Called:
    seat: int
    card: int
    instead_of: int | None


@dataclass(frozen=True)
class ChilliesLearnt:
    card: int
    chillies: int


@dataclass(frozen=True)
class TurnPlayed:
    """`ring` is as it was before the turn, and `plays` are in seat order."""

    ring: tuple[int, ...]
    target: int
    target_chillies: int
    free_space: FreeSpace
    plays: tuple[Play, ...]

    @property
    def winner(self) -> Play:
        return next(play for play in self.plays if play.fate is Fate.WON)

    @property
    def misses(self) -> list[Play]:
        """In the order of drawing."""
        return sorted((play for play in self.plays if play.fate is Fate.MISSED), key=lambda play: play.card)


@dataclass(frozen=True)
class CycleEnded:
    empty_handed: tuple[int, ...]
    deck_ran_out: bool


@dataclass(frozen=True)
class HandDeclared:
    seat: int
    cards: tuple[int, ...]


@dataclass(frozen=True)
class CycleScored:
    cycle: int
    tallies: tuple[Tally, ...]
    last_turn: TurnPlayed


@dataclass(frozen=True)
class GameEnded:
    scores: tuple[tuple[str, int], ...]
    winners: tuple[str, ...]


@dataclass(frozen=True)
class CycleAdded:
    cycles: int


Event = (
    CycleBegan
    | TurnBegan
    | Picked
    | Called
    | ChilliesLearnt
    | TurnPlayed
    | CycleEnded
    | HandDeclared
    | CycleScored
    | GameEnded
    | CycleAdded
)
