"""What can happen in When I Dream. Saved parties store these by class and field name.

Chance and verdicts arrive inside moves, so a party replays the same after the decks or the referee change.
`card` counts this night's cards from 0, and `hint` the hints on that card.
"""

from dataclasses import dataclass

from voice_host.games.dream.rules.state import Certainty, Role
from voice_host.referee.rulings import Reason, Verdict


@dataclass(frozen=True)
class Begin:
    players: tuple[str, ...]
    deck: tuple[str, ...]
    computers: tuple[str, ...] = ()
    most_nights: int | None = None
    computers_dream: bool = False
    solo_nights: int = 1


@dataclass(frozen=True)
class LetComputersDream:
    """From the next night on."""

    wanted: bool


@dataclass(frozen=True)
class Reseat:
    """Between nights: the new circle, and the old and new names of anyone renamed."""

    players: tuple[str, ...]
    computers: tuple[str, ...] = ()
    renamed: tuple[tuple[str, str], ...] = ()
    # Other roles are dealt, even if nobody has changed seats.
    new_deal: bool = False
    # It only clears the seats of those who left during the night.
    by_host: bool = False


@dataclass(frozen=True)
class Leave:
    """During a night. The computer gives this player's hints, until they are `back`."""

    player: str
    back: bool = False


@dataclass(frozen=True)
class Deal:
    """Roles clockwise from the dreamer's left, and the order in which the used words go under the deck.

    None is a person who draws a real card.
    """

    roles: tuple[Role | None, ...]
    under: tuple[str, ...] = ()


@dataclass(frozen=True)
class Restock:
    """Another copy of a list that has run out."""

    words: tuple[str, ...]


@dataclass(frozen=True)
class TurnPage:
    """A page of a printed sheet takes the place of the deck."""

    words: tuple[str, ...]


@dataclass(frozen=True)
class StartNight:
    pass


@dataclass(frozen=True)
class GiveHint:
    card: int
    text: str
    verdict: Verdict
    reason: Reason
    talk: bool = False
    # By default, whoever was due. The turn follows another player only if they were told by voice.
    player: str | None = None
    # The text is the recogniser's best try, so the host never says it back.
    half_heard: bool = False
    certainty: Certainty = Certainty.BY_TURN
    # It was more likely the dreamer who spoke.
    keeps_turn: bool = False


@dataclass(frozen=True)
class DoubtHint:
    """Heard again, a hint that was let through may have been a foul."""

    card: int
    hint: int
    text: str
    reason: Reason


@dataclass(frozen=True)
class Pass:
    # Silence passed the turn, rather than the player.
    silent: bool = False
    # By default, whoever was due.
    player: str | None = None


@dataclass(frozen=True)
class MakeGuess:
    card: int
    text: str


@dataclass(frozen=True)
class JudgeGuess:
    card: int
    text: str
    right: bool
    unsure: bool = False
    # The host cannot see the table's own card, so it goes by the guess from here on.
    names_card: bool = False


@dataclass(frozen=True)
class GiveUp:
    pass


@dataclass(frozen=True)
class SetAside:
    """The card goes on neither pile, and a new word follows."""


@dataclass(frozen=True)
class RingBell:
    pass


@dataclass(frozen=True)
class Tell:
    text: str


@dataclass(frozen=True)
class EndStory:
    pass


@dataclass(frozen=True)
class JudgeStory:
    text: str
    found: tuple[int, ...]
    unsure: tuple[int, ...] = ()


@dataclass(frozen=True)
class RuleOnHint:
    """The table calls, confirms or withdraws a foul, or says whose hint it was, or both."""

    card: int
    hint: int
    foul: bool | None
    player: str | None = None


@dataclass(frozen=True)
class TakeAsGuess:
    """What was taken for a hint came from the dreamer."""

    card: int
    hint: int


@dataclass(frozen=True)
class TakeAsHint:
    """What was taken for a guess came from this player. The card goes on neither pile."""

    card: int
    player: str


@dataclass(frozen=True)
class RuleOnGuess:
    card: int
    right: bool


@dataclass(frozen=True)
class RuleOnStory:
    whole: bool


@dataclass(frozen=True)
class Declare:
    """A real role card is shown. None takes a claim back."""

    player: str
    role: Role | None


@dataclass(frozen=True)
class Score:
    pass


Move = (
    Reseat
    | LetComputersDream
    | Leave
    | Deal
    | Restock
    | TurnPage
    | StartNight
    | GiveHint
    | DoubtHint
    | Pass
    | MakeGuess
    | JudgeGuess
    | GiveUp
    | SetAside
    | RingBell
    | Tell
    | EndStory
    | JudgeStory
    | RuleOnHint
    | TakeAsGuess
    | TakeAsHint
    | RuleOnGuess
    | RuleOnStory
    | Declare
    | Score
)
