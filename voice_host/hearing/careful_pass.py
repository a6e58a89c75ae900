"""The careful pass: were the words after a cue the sought word, or something else?"""

from dataclasses import dataclass

from voice_host.hearing.cues import find_cue
from voice_host.hearing.ear import Expect, Heard, Sought, Vocabulary
from voice_host.hearing.evidence import (
    GARBLED,
    UNCLEAR,
    Decoding,
    Fit,
    as_name,
    is_outheard,
    names_of,
    noise_allowance,
)
from voice_host.hearing.likeness import letters, likeness, spans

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
# At a live table every careful pass does this many fits, which is more than any needs.
FITS = 10


@dataclass(frozen=True)
class _Reading:
    """A name of the sought word in the place of what was said, or of a part of it."""

    name: str
    text: str
    fit: Fit
    before: str = ""
    after: str = ""


def hear(decoding: Decoding, expect: Expect, vocabulary: Vocabulary) -> Heard:
    cued = find_cue(decoding, expect)
    said = cued.rest if cued else decoding.text
    if not expect.sought:
        return Heard(said or UNCLEAR)
    if cued:
        cue = cued.cue
    elif cue := _stopped_after(decoding, expect, expect.sought, vocabulary):
        said = ""
    elif decoding.doubt > GARBLED:
        # A cue may be there although the transcript is too garbled to show it.
        cue = next(iter(expect.cues), "")
    return _verify(decoding, cue, said, expect.sought, vocabulary)


def _stopped_after(decoding: Decoding, expect: Expect, sought: Sought, vocabulary: Vocabulary) -> str:
    """The cue, if the transcript ends at the pause after it and so says nothing of what followed."""
    cue = max(expect.cues, key=lambda each: likeness(decoding.text, each), default="")
    is_cue = likeness(decoding.text, cue) >= _LIKE_A_CUE
    return cue if is_cue and not sought.is_named_by(decoding.text) else ""


def _verify(decoding: Decoding, cue: str, said: str, sought: Sought, vocabulary: Vocabulary) -> Heard:
    accepted = _ACCEPTED.get(vocabulary.language, max(_ACCEPTED.values()))
    if sought.is_named_by(said):
        return Heard(said, sure=decoding.fit(said, decoding.text.removesuffix(said)).evidence >= accepted)
    readings = _readings(decoding, said, sought, vocabulary)
    if cue and (after_cue := _after_cue(decoding, cue, sought)):
        readings.append(after_cue)
    best = max(readings, key=lambda reading: reading.fit.evidence, default=None)
    if best is None or best.fit.evidence < _WORTH_REVIEW:
        return Heard(said or UNCLEAR, sure=bool(said))
    if best.fit.evidence < accepted or is_outheard(best.fit, decoding):
        return Heard(said or UNCLEAR, sure=False)
    if rival := _rival(decoding, best, sought, vocabulary):
        return Heard(rival, sure=False)
    return Heard(best.text, sure=best.fit.evidence >= _SURE and best.fit.behind <= _SURE_BEHIND)


def _readings(decoding: Decoding, said: str, sought: Sought, vocabulary: Vocabulary) -> list[_Reading]:
    readings = [
        _Reading(name, name, fit) for name, fit in names_of(sought, decoding, _MOST_NAMES, sought.synonyms)
    ]
    cue = decoding.text.removesuffix(said)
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
            fit = as_name(sought, name, decoding.fit(name, cue + before, after))
            readings.append(_Reading(name, f"{before}{name}{after}", fit, cue + before, after))
    return readings


def _after_cue(decoding: Decoding, cue: str, sought: Sought) -> _Reading | None:
    """The sought word after the cue as it should be written, rather than as it was transcribed."""
    whole = f"{cue} {sought.word}"
    if not decoding.shortlist([whole], 1):
        return None
    fit = decoding.fit(sought.word, before=f"{cue} ")
    # Without the cue in the sound, the word alone has already been tried.
    return (
        _Reading(sought.word, sought.word, fit, f"{cue} ") if decoding.fit(whole).evidence >= _SURE else None
    )


def _rival(decoding: Decoding, best: _Reading, sought: Sought, vocabulary: Vocabulary) -> str | None:
    """A common word that sounds nearly the same, and fits clearly better."""
    near = vocabulary.near_sounds(best.name, _NEAR_SOUNDS)
    written = [word for word in near if letters(best.before + word + best.after) == letters(decoding.text)]
    bare = not best.before and not best.after
    for word in written or (decoding.shortlist(near, _MOST_RIVALS) if bare else []):
        lead = best.fit.behind - decoding.fit(word, best.before, best.after).behind
        if lead > _RIVAL_LEAD + decoding.doubt + noise_allowance(decoding) and not sought.is_named_by(word):
            return word
    return None
