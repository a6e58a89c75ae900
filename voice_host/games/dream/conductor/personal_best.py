"""The best score of someone who dreams alone."""

from pydantic import BaseModel, Field

from voice_host.files.remembered import Remembered
from voice_host.games.dream.rules.computer import Difficulty
from voice_host.games.dream.rules.state import State
from voice_host.games.dream.setup import DreamSetup
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal

_NOTE = "personal_best"


class _Bests(BaseModel):
    scores: dict[str, int] = Field(default_factory=dict)


def announce_personal_best(
    stage: Stage, setup: DreamSetup, state: State, points: int, journal: Journal
) -> None:
    memory, name = Remembered("bests", _Bests), state.people[0]
    contest, scores = _contest(setup, len(state.scored), name), memory.read().scores
    best = scores.get(contest, 0)
    # This game's score has been announced before, and may since have been corrected.
    if (earlier := journal.notes.get(_NOTE)) and best == max(earlier):
        best = earlier[0]
    journal.note(_NOTE, [best, points])
    if max(best, points) != scores.get(contest, 0):
        memory.update(scores={**scores, contest: max(best, points)})
    key = ("first" if points > 0 else "none") if best <= 0 else "new" if points > best else "stands"
    stage.say(f"dream.best.{key}", name=name, points=points, best=best)


def _contest(setup: DreamSetup, nights: int, name: str) -> str:
    """A longer game, an easier deck or other hints make another contest."""
    settings = setup.dream
    length = f"{settings.night_seconds:g}" + (f"x{nights}" if nights > 1 else "")
    hints = "" if settings.difficulty is Difficulty.MEDIUM else f"+{settings.difficulty}"
    return f"{setup.language} {length} {'easy' if settings.children else 'all'}{hints} {name}"
