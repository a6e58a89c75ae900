"""When I Dream's section of the settings."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from voice_host.games.dream.rules.computer import Difficulty
from voice_host.referee.rulings import FoulKind
from voice_host.settings import Folded, Section, Switch, folded, with_decimal_point

LONGEST_NIGHT = 1200


def _time(value: Any) -> Any:
    return 0 if folded(value) == "off" else with_decimal_point(value)


def _unless_ask(value: Any) -> Any:
    return None if folded(value) == "ask" else value


# Zero is "off". The longest are ten times the rules' own.
NightSeconds = Annotated[float, Field(ge=0, le=LONGEST_NIGHT), BeforeValidator(_time)]
TurnSeconds = Annotated[float, Field(ge=0, le=50), BeforeValidator(_time)]


class Fouls(Section):
    word: Switch = True
    meaning: Switch = True
    sound: Switch = True
    translation: Switch = True
    part: Switch = True

    @property
    def kinds(self) -> frozenset[FoulKind]:
        return frozenset(FoulKind(kind) for kind, called in self if called)


class DreamSettings(Section):
    night_seconds: NightSeconds = 120
    turn_seconds: TurnSeconds = 5
    turn_seconds_for: dict[str, TurnSeconds] = Field(default_factory=dict)
    children: Switch = False
    bare_word_is_guess: Switch = False
    difficulty: Annotated[Difficulty, Folded] = Difficulty.MEDIUM
    # None is "ask".
    computers_dream: Annotated[Switch | None, BeforeValidator(_unless_ask)] = None
    fouls: Fouls = Fouls()


SECTION = DreamSettings
