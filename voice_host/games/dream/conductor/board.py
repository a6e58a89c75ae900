"""What the screens are given of When I Dream."""

from dataclasses import dataclass

from voice_host.games.dream.conductor.dawn import Dawn
from voice_host.games.dream.conductor.declaring import Declaring
from voice_host.games.dream.conductor.night import NightScene
from voice_host.games.dream.conductor.table import DreamScene, DreamTable
from voice_host.games.dream.intents import Moment
from voice_host.games.dream.rules.computer import Difficulty
from voice_host.games.dream.rules.review import Query
from voice_host.games.dream.rules.views import View, view
from voice_host.rules import Audience


@dataclass(frozen=True)
class DreamBoard:
    """A view of the game, and what the host adds to it. Seconds are counted from when the board was made."""

    game: View
    night_seconds: float
    # The viewer's own, or everyone's. Zero is no limit, here and above.
    turn_seconds: float
    seconds_left: float | None
    countdown: float | None
    # The next thing said will be taken as the guess.
    cued: bool
    # The table holds the role cards, and at dawn says who had which.
    real_roles: bool
    declaring: bool
    # In the review.
    question: str
    asked: Query | None
    # The table has asked for the scores to wait.
    held: bool
    # Otherwise it is a computer's turn, which nobody can pass.
    person_is_due: bool
    # To call it again would only be joining in.
    just_called_foul: bool
    # So nobody presses the dreamer's buttons.
    computer_dreams: bool
    difficulty: Difficulty


def board_for(table: DreamTable, scene: DreamScene, audience: Audience) -> DreamBoard:
    return DreamBoard(
        game=view(table.state, audience),
        night_seconds=table.settings.night_seconds,
        turn_seconds=table.turn_seconds(audience),
        seconds_left=table.seconds_left,
        countdown=table.stage.asking.seconds_left if scene.moment is Moment.COUNTDOWN else None,
        cued=isinstance(scene, NightScene) and scene.cued,
        real_roles=table.setup.cards == "real",
        declaring=isinstance(scene, Declaring),
        question=scene.question,
        asked=scene.asked if isinstance(scene, Dawn) else None,
        just_called_foul=isinstance(scene, NightScene) and scene.just_called_foul,
        computer_dreams=table.state.computer_dreams,
        difficulty=table.settings.difficulty,
        held=isinstance(scene, Dawn) and scene.held,
        person_is_due=isinstance(scene, NightScene) and table.speakers.due == table.night.turn,
    )
