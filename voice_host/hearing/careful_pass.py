"""Hearing the dreamer's guess: was it the card, or something else?"""

from dataclasses import dataclass

from voice_host.hearing.cues import find_cue
from voice_host.hearing.ear import Expect, Heard, Sought
from voice_host.hearing.evidence import GARBLED, UNCLEAR, as_name, is_outheard, names_of, noise_allowance
from voice_host.hearing.likeness import letters, likeness, spans
from voice_host.hearing.recogniser import Fit, Listening
from voice_host.referee import Referee

# Chosen on the tuning half of `benchmarks.hearing`. Korean is heard less well, and is allowed more mistakes.
_ACCEPTED = {"en": -0.5, "ko": -1.5}
_SURE = 2.0
_SURE_BEHIND = 2.0
_WORTH_REVIEW = -3.0
_RIVAL_LEAD = 3.0
_LIKE_A_CUE = 0.8
_MOST_NAMES = 3
_MOST_RIVALS = 2
_NEAR_SOUNDS = 30
# At a live table every guess costs this many fits, right or wrong: more than any guess needs.
FITS = 10


@dataclass(frozen=True)
class _Reading:
    """A name of the card in the place of the guess, or of a part of it."""

    name: str
    text: str
    fit: Fit
    before: str = ""
    after: str = ""


def hear(listening: Listening, expect: Expect, referee: Referee) -> Heard:
    cued = find_cue(listening, expect)
    said = cued.rest if cued else listening.text
    if not expect.sought:
        return Heard(said or UNCLEAR)
    if cued:
        cue = cued.cue
    elif cue := _stopped_after(listening, expect, expect.sought, referee):
        said = ""
    elif listening.doubt > GARBLED:
        # A cue may be there although the transcript is too garbled to show it.
        cue = next(iter(expect.cues), "")
    return _verify(listening, cue, said, expect.sought, referee)


def _stopped_after(listening: Listening, expect: Expect, sought: Sought, referee: Referee) -> str:
    """The cue, if the transcript ends at the pause after it and so says nothing of the guess."""
    cue = max(expect.cues, key=lambda each: likeness(listening.text, each), default="")
    is_cue = likeness(listening.text, cue) >= _LIKE_A_CUE
    return cue if is_cue and not sought.is_named_by(listening.text) else ""


def _verify(listening: Listening, cue: str, said: str, sought: Sought, referee: Referee) -> Heard:
    accepted = _ACCEPTED.get(referee.language, max(_ACCEPTED.values()))
    if sought.is_named_by(said):
        return Heard(said, sure=listening.fit(said, listening.text.removesuffix(said)).evidence >= accepted)
    readings = _readings(listening, said, sought, referee)
    if cue and (after_cue := _after_cue(listening, cue, sought)):
        readings.append(after_cue)
    best = max(readings, key=lambda reading: reading.fit.evidence, default=None)
    if best is None or best.fit.evidence < _WORTH_REVIEW:
        return Heard(said or UNCLEAR, sure=bool(said))
    if best.fit.evidence < accepted or is_outheard(best.fit, listening):
        return Heard(said or UNCLEAR, sure=False)
    if rival := _rival(listening, best, sought, referee):
        return Heard(rival, sure=False)
    return Heard(best.text, sure=best.fit.evidence >= _SURE and best.fit.behind <= _SURE_BEHIND)


def _readings(listening: Listening, said: str, sought: Sought, referee: Referee) -> list[_Reading]:
    readings = [
        _Reading(name, name, fit) for name, fit in names_of(sought, listening, _MOST_NAMES, sought.synonyms)
    ]
    cue = listening.text.removesuffix(said)
    # After a cue, or with an article or a polite ending, the word is only a part of what was said.
    parts = [
        (span.likeness, name, span.before, span.after)
        for name in (sought.word, *sought.synonyms)
        for span in spans(said, name)[:1]
        if span.likeness >= 0.5 and sought.is_named_by(span.filled(name))
    ]
    places = [part[1:] for part in sorted(parts, reverse=True)[:1]]
    for name, before, after in dict.fromkeys([*places, (sought.word, "", "")]):
        if letters(cue + before + after):
            fit = as_name(sought, name, listening.fit(name, cue + before, after))
            readings.append(_Reading(name, f"{before}{name}{after}", fit, cue + before, after))
    return readings


def _after_cue(listening: Listening, cue: str, sought: Sought) -> _Reading | None:
    """The card's word after the cue as it should be written, rather than as it was transcribed."""
    whole = f"{cue} {sought.word}"
    if not listening.shortlist([whole], 1):
        return None
    fit = listening.fit(sought.word, before=f"{cue} ")
    # Without the cue in the sound, the word alone has already been tried.
    return (
        _Reading(sought.word, sought.word, fit, f"{cue} ") if listening.fit(whole).evidence >= _SURE else None
    )


def _rival(listening: Listening, best: _Reading, sought: Sought, referee: Referee) -> str | None:
    """A common word that sounds nearly the same, and fits clearly better."""
    near = referee.near_sounds(best.name, _NEAR_SOUNDS)
    written = [word for word in near if letters(best.before + word + best.after) == letters(listening.text)]
    bare = not best.before and not best.after
    for word in written or (listening.shortlist(near, _MOST_RIVALS) if bare else []):
        lead = best.fit.behind - listening.fit(word, best.before, best.after).behind
        if lead > _RIVAL_LEAD + listening.doubt + noise_allowance(listening) and not sought.is_named_by(word):
            return word
    return None
