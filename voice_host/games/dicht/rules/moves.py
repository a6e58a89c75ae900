"""All that can be done in a game. Journals store these by class and field name, so the names must last."""

from dataclasses import dataclass
from enum import StrEnum

from voice_host.games.dicht.rules.cards import HOUSE_CHILLIES, ChilliTable


class Cards(StrEnum):
    DEALT = "dealt"
    REAL = "real"


@dataclass(frozen=True)
class Begin:
    """`discard` sends free-space cards out of play rather than onto the deck."""

    players: tuple[str, ...]
    cycles: int = 2
    chillies: ChilliTable = HOUSE_CHILLIES
    discard: bool = False
    cards: Cards = Cards.DEALT


@dataclass(frozen=True)
class Deal:
    """Opens a dealt cycle. The ring runs clockwise from the 1, and the deck from its top."""

    ring: tuple[int, ...]
    hands: tuple[tuple[int, ...], ...]
    deck: tuple[int, ...]


@dataclass(frozen=True)
class LayRing:
    """Opens a cycle with real cards, clockwise from the 1. Until a card is called, another corrects it."""

    ring: tuple[int, ...]


@dataclass(frozen=True)
class Pick:
    """A secret choice from a dealt hand. Another replaces it, until all have picked."""

    seat: int
    card: int


@dataclass(frozen=True)
class Call:
    """A real card, as it was called. Calling again for a seat corrects it, until the reveal."""

    seat: int
    card: int


@dataclass(frozen=True)
class TellChillies:
    """Supplies or corrects what is printed on a real card."""

    card: int
    chillies: int


@dataclass(frozen=True)
class Reveal:
    """Settles the turn. `onto_deck` orders dealt free-space cards, top first; real ones have no order."""

    onto_deck: tuple[int, ...] = ()


@dataclass(frozen=True)
class EndCycle:
    """A real hand or deck has run out sooner than the host counted, because someone misdrew."""


@dataclass(frozen=True)
class Declare:
    """The real cards left in a hand. `insist` overrules the host's count, for a table that misdrew."""

    seat: int
    cards: tuple[int, ...]
    insist: bool = False


@dataclass(frozen=True)
class Score:
    """Closes the cycle. Until then, hands and chillies can be corrected."""


@dataclass(frozen=True)
class AnotherCycle:
    """The table agrees to play on, during the last cycle or after it."""


@dataclass(frozen=True)
class Reseat:
    """The new circle, and the old and new names of anyone renamed.

    Names can change at any time, and seats until a cycle's first reveal. The cycle then opens again.
    """

    players: tuple[str, ...]
    renamed: tuple[tuple[str, str], ...] = ()
    # A dealt cycle opens again however far it has got, even if nobody has changed seats.
    new_deal: bool = False


@dataclass(frozen=True)
class Leave:
    """During a cycle. Another plays this player's cards, until they are `back`."""

    player: str
    back: bool = False


Move = (
    Begin
    | Deal
    | LayRing
    | Pick
    | Call
    | TellChillies
    | Reveal
    | EndCycle
    | Declare
    | Score
    | AnotherCycle
    | Reseat
    | Leave
)


class Refusal(StrEnum):
    """Why a move is illegal."""

    NOT_NOW = "not_now"
    WRONG_WAY_OF_PLAY = "wrong_way_of_play"
    PLAYER_COUNT = "player_count"
    PLAYER_NAMES = "player_names"
    CYCLE_COUNT = "cycle_count"
    CHILLI_TABLE = "chilli_table"
    CHILLI_COUNT = "chilli_count"
    CHILLIES_NEEDED = "chillies_needed"
    BAD_RING = "bad_ring"
    BAD_DEAL = "bad_deal"
    BAD_SHUFFLE = "bad_shuffle"
    NO_SUCH_SEAT = "no_such_seat"
    NO_SUCH_CARD = "no_such_card"
    NOT_IN_HAND = "not_in_hand"
    IN_RING = "in_ring"
    IN_COLLECTION = "in_collection"
    OUT_OF_PLAY = "out_of_play"
    ALREADY_CALLED = "already_called"
    HAND_SIZE = "hand_size"
