"""Turning a recogniser's raw figures into odds, by weights that `scripts/fit_hearing.py` has fitted.

Each question is a logistic regression of a few features. Its answer is the natural logarithm of how much
likelier the features are if the answer is yes than if it is no. How often it is yes is for the caller to add.
"""

import json
import re
from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from math import asinh, exp, log, log1p
from pathlib import Path

from voice_host.hearing.ear import Clip
from voice_host.hearing.likeness import letters
from voice_host.hearing.readings import Measure
from voice_host.languages.text import normalise

FOLDER = Path(__file__).with_name("fitted")
Features = dict[str, float]

# Past these, a larger figure says nothing more.
_MOST_BEHIND, _MOST_LEAD, _QUIET_DB = 15.0, 8.0, 35.0
# Laughter, sighs and grunts as recognisers spell them.
_MURMUR = re.compile(
    "([aeou]*h+[aeu]*)+m*|[hu]*m+|ug+h*|p?f+t?|a?hem|a?h?choo|[aeou]{2,}|[아어으음하허후휴흐흠헉크\u110f\u1112]*"
)


class Question(StrEnum):
    # Were there words, rather than a laugh, a cough, a clatter or a far murmur?
    SPOKEN = "spoken"
    # Is the transcript right?
    WRITTEN = "written"
    # Was this wording all that was said, rather than something unrelated?
    SAID = "said"
    # Was it this wording, rather than one that sounds nearly the same?
    EXACT = "exact"
    # Did the speech open with this wording?
    OPENS = "opens"
    # Was this word said at this place in running speech?
    TOLD = "told"
    # Was it the best fitting of the options, rather than another or none?
    CHOSEN = "chosen"


class Calibration:
    def __init__(self, weights: Mapping[str, Mapping[str, float]]) -> None:
        self._weights = weights

    def evidence(self, question: Question, features: Features) -> float:
        weights = self._weights[question]
        return weights["bias"] + sum(weights[name] * value for name, value in features.items())


@cache
def fitted(recognisers: tuple[str, ...], language: str) -> Calibration:
    """For these recognisers together. A language that they were not fitted on borrows another's weights."""
    by_language = json.loads((FOLDER / f"{'+'.join(recognisers)}.json").read_bytes())
    return Calibration(by_language.get(language) or next(iter(by_language.values())))


def chance(evidence: float, odds: float = 1.0) -> float:
    """Given the odds before anything was heard."""
    return odds / (odds + exp(min(-evidence, 50)))


def of_transcript(clip: Clip, text: str, doubt: float) -> Features:
    return {
        "doubt": log(max(doubt, 0) + 0.1),
        "letters": log1p(len(letters(text))),
        "seconds": log(clip.end - clip.start + 0.05),
        "clearness": _clearness(clip),
    }


def of_sound(clip: Clip, text: str, doubt: float, signs: Mapping[str, float]) -> Features:
    murmured = bool(_MURMUR.fullmatch(normalise(text).replace(" ", "")))
    return {**of_transcript(clip, text, doubt), **signs, "voice": clip.voice, "murmured": float(murmured)}


def of_wording(clip: Clip, measure: Measure) -> Features:
    """`asinh` is a logarithm that also takes zero and less, so that no extreme figure outweighs the rest."""
    return {
        "gain": asinh((measure.score + measure.rarity) / 3),
        "misfit": asinh(-measure.score),
        "behind": asinh(measure.behind),
        "far_behind": min(measure.behind, _MOST_BEHIND),
        "doubt": log(max(measure.doubt, 0) + 0.1),
        "clearness": _clearness(clip),
    }


def of_contest(clip: Clip, wording: str, measure: Measure, lead: float) -> Features:
    """`lead` is how much more evidence the wording has than the best of its rivals."""
    return {
        **of_wording(clip, measure),
        "lead": max(-_MOST_LEAD, min(lead, _MOST_LEAD)),
        "clearly_behind": asinh(measure.behind) * _clearness(clip),
        "letters": log1p(len(letters(wording))),
    }


def _clearness(clip: Clip) -> float:
    return log(min(max(clip.snr_db, 1.0), _QUIET_DB))
