"""The hundred cards, and what the ring makes of one that is played."""

from dataclasses import dataclass

CARDS = range(1, 101)
CHILLI_COUNTS = (1, 2, 3)
RING_SIZE = 6
HAND_SIZE = 8
PLAYER_COUNTS = range(3, 6)

# Entry n - 1 is card n's chillies. None: printed on a real card that nobody has read out yet.
ChilliTable = tuple[int | None, ...]
HOUSE_CHILLIES = tuple(1 + (card + 1) % 3 for card in CARDS)


@dataclass(frozen=True)
class FreeSpace:
    """The numbers strictly between the target's two neighbours."""

    low: int
    high: int

    def __contains__(self, card: int) -> bool:
        return self.low < card < self.high


def free_space(ring: tuple[int, ...], place: int) -> FreeSpace:
    return FreeSpace(*sorted((ring[place - 1], ring[(place + 1) % RING_SIZE])))


def remoteness(card: int, target: int) -> tuple[int, int]:
    """Sorts the winning card first: the closest, and of two as close the higher."""
    return abs(card - target), -card


def ring_of(four: tuple[int, ...]) -> tuple[int, ...]:
    """The opening ring, clockwise from the 1, with the 100 facing it."""
    return (CARDS[0], *four[:2], CARDS[-1], *four[2:])
