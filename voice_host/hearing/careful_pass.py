"""The careful pass: was the guess in a clip the sought word, or something else?

A right guess and a wrong one take the same steps, so that the work done says nothing of which it was.
"""

from math import exp
from typing import NamedTuple

from voice_host.hearing.calibration import Question, chance
from voice_host.hearing.cues import following, likeliest_opening
from voice_host.hearing.ear import Expect, Heard, Sought
from voice_host.hearing.evidence import LIKELY, MAYBE, SURE, Evidence
from voice_host.hearing.likeness import letters, likeness, spans
from voice_host.hearing.readings import Line
from voice_host.hearing.word_search import places
from voice_host.languages.text import UNCLEAR

# The odds that a guess is the word, another name for it, or a word that only sounds like it.
_SOUGHT_WORD, _OTHER_NAME, _NEAR_MISS = 1 / 2, 1 / 8, 1 / 16
# The clip is known to be a guess, so it is likelier than others to open with a cue.
_CUE = 1 / 2
# A guess that is accepted comes up for review, unless it has this chance against a near miss at even odds.
_PLAINLY_NO_NEAR_MISS = 0.88
# A guess that is refused does, from this chance of being right.
_WORTH_REVIEW = 0.08
_ALIKE, _ALIKE_A_CUE = 0.45, 0.8
_MOST_OTHER_NAMES = 2


class _Found(NamedTuple):
    line: Line
    # Without the cue.
    text: str
    odds: float


def hear(evidence: Evidence, expect: Expect) -> Heard:
    cue, said = _cue_and_rest(evidence, expect)
    sought = expect.sought
    if not sought:
        return Heard(said or UNCLEAR, sure=evidence.trusted)
    if evidence.spoken(odds=1) < LIKELY:
        return Heard(UNCLEAR, sure=False)
    tried = _tries(evidence, cue, said, sought)
    evidence.measure([each.line for each in tried])
    best = max(tried, key=lambda each: each.odds * exp(min(evidence.evidence(Question.SAID, each.line), 50)))
    exact = evidence.exact(best.line, sought)
    right = evidence.said(best.line, best.odds, sought, _NEAR_MISS) * evidence.credit
    if right >= LIKELY:
        return Heard(best.text, sure=right >= SURE and chance(exact) >= _PLAINLY_NO_NEAR_MISS)
    among_others = _among_other_words(evidence, sought) * evidence.credit
    if among_others >= SURE:
        return Heard(sought.word, sure=False)
    if not letters(said) or not evidence.trusted or sought.is_named_by(said):
        said = UNCLEAR
    # Two people at once leave a garbled transcript.
    may_be_right = right >= _WORTH_REVIEW or among_others >= MAYBE or evidence.garbled
    return Heard(said, sure=not may_be_right)


def _cue_and_rest(evidence: Evidence, expect: Expect) -> tuple[str, str]:
    """The cue keeps the space or mark after it."""
    found = likeliest_opening(evidence, expect.cues, _CUE)
    cue = found.wording if found.chance >= LIKELY else ""
    if not cue:
        # The transcript may end at the pause after the cue, and so say nothing of what followed.
        cue = next((each for each in expect.cues if likeness(evidence.text, each) >= _ALIKE_A_CUE), "")
    if not cue:
        return "", evidence.text
    rest = following(evidence, cue)
    said = rest.lstrip(" ,.:!?")
    return cue + (rest.removesuffix(said) or " "), said


def _tries(evidence: Evidence, cue: str, said: str, sought: Sought) -> list[_Found]:
    others = evidence.shortlist(sought.synonyms, _MOST_OTHER_NAMES)
    tries = [_Found(evidence.whole(name), name, _OTHER_NAME) for name in others]
    tries.append(_Found(evidence.whole(sought.word), sought.word, _SOUGHT_WORD))
    tries.append(_Found(Line(sought.word, said, cue), sought.word, _SOUGHT_WORD))
    if sought.is_named_by(said) and (cue or " " not in said):
        tries.append(_Found(Line(said, said, cue), said, _OTHER_NAME))
    # With an article, a polite ending or a question's shape, the word is only a part of what was said.
    for name in (sought.word, *sought.synonyms):
        filled = (span.holding(name) for span in spans(said, name) if span.likeness >= _ALIKE)
        for line in [each for each in filled if each.text != name and sought.is_named_by(each.text)][:1]:
            odds = _SOUGHT_WORD if name == sought.word else _OTHER_NAME
            tries.append(_Found(line._replace(before=cue + line.before), line.text, odds))
    return tries


def _among_other_words(evidence: Evidence, sought: Sought) -> float:
    """The chance that it was said while somebody else spoke too."""
    lines = [line for line in places(evidence, sought.word) if letters(line.before + line.after)]
    evidence.measure(lines)
    return max((chance(evidence.evidence(Question.TOLD, line), _SOUGHT_WORD) for line in lines), default=0.0)
