"""What the whole room may learn from a move. Before dawn, none holds a word or a verdict on a guess."""

from dataclasses import dataclass

from voice_host.games.dream.rules.state import Night


@dataclass(frozen=True)
class RolesDealt:
    night: int
    dreamer: str


@dataclass(frozen=True)
class NightFell:
    first: str


@dataclass(frozen=True)
class TurnPassed:
    silent: bool


@dataclass(frozen=True)
class FoulCalled:
    pass


@dataclass(frozen=True)
class CardChanged:
    pass


@dataclass(frozen=True)
class StoryBegan:
    dreamer: str


@dataclass(frozen=True)
class DawnBroke:
    pass


@dataclass(frozen=True)
class NightScored:
    night: Night
    points: dict[str, int]


@dataclass(frozen=True)
class GameEnded:
    scores: dict[str, int]
    winners: tuple[str, ...]


Event = (
    RolesDealt
    | NightFell
    | TurnPassed
    | FoulCalled
    | CardChanged
    | StoryBegan
    | DawnBroke
    | NightScored
    | GameEnded
)
