"""What the host was unsure of, for the table to settle at dawn."""

from dataclasses import dataclass
from enum import StrEnum

from voice_host.games.dream.rules.state import Night
from voice_host.referee.rulings import Verdict


class Matter(StrEnum):
    FOUL = "foul"
    DOUBT = "doubt"
    GUESS = "guess"
    STORY = "story"


@dataclass(frozen=True)
class Query:
    matter: Matter
    card: int = -1
    hint: int = -1


def queries(night: Night) -> list[Query]:
    """In the order of play. Only what could still change the score is asked."""
    found = []
    for card, play in enumerate(night.plays):
        matter, verdict = (Matter.FOUL, Verdict.FOUL) if play.foul else (Matter.DOUBT, Verdict.DOUBTFUL)
        found += [
            Query(matter, card, index)
            for index, hint in enumerate(play.hints)
            if hint.verdict is verdict and not hint.settled
        ]
        if play.guess and play.guess.unsure and not play.foul:
            found.append(Query(Matter.GUESS, card))
    if night.story_ruling is None and night.left_out and all(play.maybe_in_story for play in night.left_out):
        found.append(Query(Matter.STORY))
    return found
