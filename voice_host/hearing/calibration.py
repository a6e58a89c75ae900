"""Turning a recogniser's raw figures into odds, by weights that `scripts/fit_hearing.py` has fitted.

Each question is a logistic regression of a few features. Its answer is the natural logarithm of how much
likelier the features are if the answer is yes than if it is no. How often it is yes is for the caller to add.
"""

import json
import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cache
from math import exp, log, log1p
from pathlib import Path

from voice_host.hearing.ear import Clip
from voice_host.hearing.likeness import letters
from voice_host.hearing.readings import Measure

FOLDER = Path(__file__).with_name("fitted")
Features = dict[str, float]

# Past these, a larger figure says nothing more.
_MOST_DOUBT, _MOST_LEAD, _QUIET_DB = 8.0, 8.0, 35.0
# Laughter, sighs and grunts as recognisers spell them. Hangul is taken apart into its sounds.
_MURMUR = re.compile(
    "([aeou]*h+[aeiou]*)+[mw]?|[hu]*m+|ug+h*|p?f+t?|a?hem|a?h?choo|[aeou]{2,}"
    "|(\u110b[\u1161\u1165\u1173]\u11b7?|[\u110f\u1112][\u1161-\u1175][\u11a8\u11ba\u11b7\u11bc]?)+"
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
        "doubt": log(doubt + 0.1),
        "letters": log1p(len(letters(text))),
        "seconds": log(clip.end - clip.start + 0.05),
        "clearness": log(min(max(clip.snr_db, 1.0), _QUIET_DB)),
    }


def of_sound(clip: Clip, text: str, doubt: float, signs: Mapping[str, float]) -> Features:
    murmured = _MURMUR.fullmatch(letters(text)) or not letters(text)
    return {
        **of_transcript(clip, text, doubt),
        **signs,
        "voice": clip.voice,
        "murmured": float(bool(murmured)),
    }


def of_wording(clip: Clip, measure: Measure) -> Features:
    return {
        "score": measure.score,
        "rarity": measure.rarity,
        "behind": log1p(max(0.0, measure.behind)),
        "doubt": min(measure.doubt, _MOST_DOUBT),
        "clearness": log(min(max(clip.snr_db, 1.0), _QUIET_DB)),
    }


def of_contest(clip: Clip, measure: Measure, evidence: float, rivals: Sequence[float]) -> Features:
    """A wording against others, by the evidence that each was said."""
    return {
        "evidence": _capped(evidence),
        "lead": _capped(evidence - max(rivals, default=-99.0)),
        **{
            name: value
            for name, value in of_wording(clip, measure).items()
            if name not in Measure._fields[:2]
        },
    }


def _capped(odds: float) -> float:
    return max(-_MOST_LEAD, min(odds, _MOST_LEAD))
