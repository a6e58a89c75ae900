"""One person against the computer plays to beat their own score."""

from pydantic import BaseModel, Field

from voice_host.files.remembered import Remembered
from voice_host.games.dream.setup import DreamSetup
from voice_host.host.stage import Stage


class _Bests(BaseModel):
    scores: dict[str, int] = Field(default_factory=dict)


def announce_personal_best(stage: Stage, setup: DreamSetup, name: str, points: int) -> None:
    memory = Remembered("bests", _Bests)
    # A longer night or an easier deck is another contest.
    contest = (
        f"{setup.language} {setup.dream.night_seconds:g} {'easy' if setup.dream.children else 'all'} {name}"
    )
    scores = memory.read().scores
    best = scores.get(contest)
    if best is None or points > best:
        memory.update(scores={**scores, contest: points})
    key = "first" if best is None else "new" if points > best else "stands"
    stage.say(f"dream.best.{key}", name=name, points=points, best=best or 0)
