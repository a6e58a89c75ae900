"""Which of many options a clip holds, such as a number from 1 to 100."""

from collections.abc import Mapping, Sequence
from math import exp, inf
from typing import NamedTuple

from voice_host.hearing import calibration
from voice_host.hearing.calibration import Features, Question, chance
from voice_host.hearing.evidence import MAYBE, Evidence

_MOST_WORDINGS = 14
# The odds that a sound is speech, when the host has asked for something.
_SPEECH = 3.0
# The odds of "none of these", against an option with no evidence either way.
_NONE = 20.0
# The odds of a word that only sounds like the best option, against that option.
_NEAR_MISS = 1 / 10


class Ranking(NamedTuple):
    # The evidence for each option that was tried, the best first.
    options: dict[str, float]
    # Of the best.
    features: Features
    wording: str


def rank(evidence: Evidence, options: Mapping[str, Sequence[str]]) -> Ranking:
    """Empty if no option comes near."""
    owners = {wording: option for option, wordings in options.items() for wording in wordings}
    lines = [evidence.whole(each) for each in evidence.shortlist(list(owners), _MOST_WORDINGS)]
    if not lines:
        return Ranking({}, {}, "")
    evidence.measure(lines)
    lines.sort(key=lambda line: -evidence.evidence(Question.SAID, line))
    ranked: dict[str, float] = {}
    for line in lines:
        ranked.setdefault(owners[line.wording], evidence.evidence(Question.SAID, line))
    best, *others = ranked.values()
    lead, (measure,) = best - max(others, default=-inf), evidence.measure(lines[:1])
    features = calibration.of_contest(evidence.clip, lines[0].wording, measure, lead)
    return Ranking(ranked, features, lines[0].wording)


def weigh(evidence: Evidence, options: Mapping[str, Sequence[str]]) -> dict[str, float]:
    chances, (ranked, features, wording) = dict.fromkeys(options, 0.0), rank(evidence, options)
    if not ranked:
        return chances
    best, *others = ranked
    spoken = min(1.0, 2 * evidence.spoken(_SPEECH))
    chances[best] = spoken * chance(evidence.weights.evidence(Question.CHOSEN, features))
    if chances[best] >= MAYBE:
        # "Fork" has all the evidence for four that "four" has.
        line = evidence.whole(wording)
        chances[best] *= chance(evidence.exact(line), 1 / _NEAR_MISS)
    # The others share the rest with "none of these", but none of them passes the best.
    odds = {option: exp(min(ranked[option], 50)) for option in others}
    share = (spoken - chances[best]) / (sum(odds.values()) + _NONE)
    return chances | {option: min(share * each, 0.99 * chances[best]) for option, each in odds.items()}
