"""Finding an expected opening, such as a cue or the listener's name, when more speech follows it."""

from collections.abc import Sequence
from typing import NamedTuple

from voice_host.hearing.calibration import Question, chance
from voice_host.hearing.evidence import Evidence
from voice_host.hearing.likeness import letters, opening
from voice_host.hearing.readings import Line


class Opening(NamedTuple):
    wording: str
    chance: float


def opening_lines(evidence: Evidence, wordings: Sequence[str]) -> list[Line]:
    """Each promising wording, in the place of whatever opens the transcript."""
    spans = ((each, opening(evidence.text, each)) for each in evidence.shortlist(wordings, len(wordings)))
    return [span.holding(wording) for wording, span in spans if span]


def likeliest_opening(evidence: Evidence, wordings: Sequence[str], odds: float) -> Opening:
    lines = opening_lines(evidence, wordings)
    evidence.measure(lines)
    found = (Opening(line.wording, chance(evidence.evidence(Question.OPENS, line), odds)) for line in lines)
    return max(found, key=lambda each: each.chance, default=Opening("", 0.0))


def following(evidence: Evidence, wording: str) -> str:
    """What was said after the wording, with the space or mark between, or nothing.

    A recogniser may stop writing at the pause after a cue, so it is made to write the cue and go on.
    """
    span = opening(evidence.text, wording)
    if span and letters(span.written) == letters(wording):
        return span.after
    rests = (reading.following(wording) for reading in reversed(evidence.readings))
    return next((rest for rest in rests if letters(rest)), "")
