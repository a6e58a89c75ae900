"""What the kitchen's questions have to hand, and what it remembers from one party to the next."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pydantic import BaseModel, ConfigDict

from voice_host.files.remembered import Remembered
from voice_host.host.intents import ALWAYS, Intent, Span, Use
from voice_host.host.stage import Stage
from voice_host.settings import Rate, Volume


class KitchenIntent(Intent):
    """Each game adds the phrases `play_GAME`, which asks for it, and `game_GAME`, its names."""

    PLAY = "play", Use()
    TEACH = "teach", Use(between_games=True)
    SLEEP = "sleep", Use(between_games=True)
    REMATCH = "rematch", Use(phones=ALWAYS, key="c-a", good_for=Span.PARTY)
    # From a page it names the game.
    OTHER_GAME = "other_game", Use(phones=ALWAYS, key="c-o", good_for=Span.PARTY)
    CORRECT = "correct_scores", Use(phones=ALWAYS, key="c-z", good_for=Span.PARTY)
    CHANGE_PLAYERS = "change_players", Use()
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
    # The evening began at a terminal or a table screen, where secrets can be shown and the host can be quit.
    has_screen: bool = False
