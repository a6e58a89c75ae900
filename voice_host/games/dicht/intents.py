"""Everything that a table can mean in Dicht dran, numbers aside, and when."""

from enum import IntFlag, auto

from voice_host.host.intents import NEVER, Intent, Span, Use


class Situation(IntFlag):
    """Several hold at once."""

    DEALT_CARDS = auto()
    REAL_CARDS = auto()
    # One person against the computer.
    ALONE = auto()
    # The table is being asked about a further cycle.
    OFFER = auto()
    # After the end, the last hands are being corrected.
    REOPENED = auto()


# Each wording costs the recogniser time and may be mistaken for a number, so it listens for few of them.
_UNVERIFIED = Use(listened=NEVER)
_VERIFIED_ALONE = Use(listened=Situation.ALONE)
_GRAVE = Use(listened=NEVER, grave=True, confirmed=True)


class DichtIntent(Intent):
    """Where a wording fits two of them, the earlier is meant."""

    MY_HAND = "my_hand", _VERIFIED_ALONE
    TARGET = "target", _VERIFIED_ALONE
    FREE_SPACE = "free_space", _VERIFIED_ALONE
    SAFE_CARDS = "safe_cards", _VERIFIED_ALONE
    MY_CHILLIES = "my_chillies", _UNVERIFIED
    RING = "ring", _UNVERIFIED
    LAST_TURN = "last_turn", _UNVERIFIED
    WHO_TOOK = "who_took", _UNVERIFIED
    DRAWS = "draws", _UNVERIFIED
    CARDS_LEFT = "cards_left", _UNVERIFIED
    COLLECTIONS = "collections", _UNVERIFIED

    ANOTHER_CYCLE = "another_cycle", Use(phones=Situation.OFFER, listened=Situation.OFFER, key="c-y")
    END_CYCLE = "end_cycle", _GRAVE
    THAT_IS_ALL = "that_is_all", Use(phones=Situation.REAL_CARDS, listened=NEVER, key="enter")
    NO_CARDS = "no_cards", _GRAVE
    GO_ON = (
        "go_on",
        Use(phones=Situation.OFFER | Situation.REOPENED, listened=Situation.REOPENED, key="enter"),
    )
    # It is about the card.
    PICK = "pick", Use(Situation.DEALT_CARDS, phones=Situation.DEALT_CARDS, spoken=False)
    # Numbers typed on a phone.
    SAY = "say", Use(NEVER, phones=Situation.REAL_CARDS, spoken=False, good_for=Span.PARTY)

    # In the kitchen, before the game.
    USE_CARDS = "use_cards", Use(NEVER)
