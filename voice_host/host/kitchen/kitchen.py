"""What the kitchen's questions have to hand, and what it remembers from one party to the next."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pydantic import BaseModel, ConfigDict

from voice_host.files.remembered import Remembered
from voice_host.host.intents import Intent, Use
from voice_host.host.stage import Stage
from voice_host.settings import Rate, Volume


class KitchenIntent(Intent):
    """Each game adds the phrases `play_GAME`, which asks for it, and `game_GAME`, its names."""

    PLAY = "play", Use()
    TEACH = "teach", Use(between_games=True)
    SLEEP = "sleep", Use(between_games=True)
    REMATCH = "rematch", Use()
    OTHER_GAME = "other_game", Use()
    EVERYONE = "everyone", Use()
    USE_PHONES = "use_phones", Use()
    NO_PHONES = "no_phones", Use()


class Habits(BaseModel):
    """Settings that were never changed by voice are None. Games keep their own beside these."""

    model_config = ConfigDict(extra="allow")

    people: tuple[str, ...] = ()
    game: str | None = None
    taught: tuple[str, ...] = ()
    rate: Rate | None = None
    volume: Volume | None = None
    chime_volume: Volume | None = None


@dataclass(frozen=True)
class Kitchen:
    stage: Stage
    phones_can_join: Callable[[], bool]
    memory: Remembered[Habits] = field(default_factory=lambda: Remembered("kitchen", Habits))
