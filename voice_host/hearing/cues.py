"""Finding a cue, which is an expected opening, when more speech follows it."""

from dataclasses import dataclass

from voice_host.hearing.ear import Expect
from voice_host.hearing.evidence import Decoding, is_outheard
from voice_host.hearing.likeness import Span, letters, likeness, opening

# Chosen on `benchmarks.hearing_phrases`, and on the lone words of `benchmarks.hearing`.
_ALIKE = 0.4
_SUSPECT_EVIDENCE = -1.0
_LIKELY_EVIDENCE = 1.5
_PLAIN_BEHIND = 1.5
# So many words are no accident, however they were spelt.
_PLAIN_WORDS = 3
_SEQUEL_LETTERS = 5
_SHOWN = 0.5
# Chosen on `benchmarks.wordings --spoken` and `benchmarks.table_talk`.
_NAME_ALIKE, _NAME_EVIDENCE = 0.4, -0.5


@dataclass(frozen=True)
class FoundCue:
    cue: str
    # The transcript around the cue.
    span: Span
    likely: bool
    # So clear that no second hearing is needed.
    plain: bool

    @property
    def text(self) -> str:
        return f"{self.cue} {self.rest}"

    @property
    def rest(self) -> str:
        return self.span.after.lstrip(" ,.:!?")


def find_cue(decoding: Decoding, expect: Expect) -> FoundCue | None:
    """The cue that may open the clip. The sought word plays no part in this."""
    openings = [(cue, span) for cue in expect.cues if (span := opening(decoding.text, cue))]
    if not openings:
        return None
    # 정답은행 may be 정답 은행 or 정답은 행, and a cut at a space is the likelier.
    cue, span = max(
        openings, key=lambda each: (each[1].likeness, not each[1].after[0].isalnum(), -len(each[0]))
    )
    whole = max(likeness(decoding.text, each) for each in expect.wordings)
    # The whole may itself be a phrase that opens like a cue, as 정답 통과 does.
    if span.likeness < _ALIKE or (whole >= span.likeness and whole > 0.8):
        return None
    if letters(span.filled(cue)) == letters(decoding.text):
        return FoundCue(cue, span, likely=True, plain=True)
    fit = decoding.fit(cue, after=span.after)
    if fit.evidence < _SUSPECT_EVIDENCE:
        return None
    likely = fit.evidence >= _LIKELY_EVIDENCE and not is_outheard(fit, decoding)
    return FoundCue(
        cue, span, likely, plain=likely and (fit.behind <= _PLAIN_BEHIND or len(cue.split()) >= _PLAIN_WORDS)
    )


def with_sequel(wording: str, decoding: Decoding, expect: Expect) -> str:
    """A cue that seemed to stand alone, with whatever the sound shows to have followed it."""
    longer = len(letters(decoding.text)) >= len(letters(wording)) + _SEQUEL_LETTERS
    if wording not in expect.cues or not longer or not (span := opening(decoding.text, wording)):
        return wording
    # A cue alone fits well even when more followed it, so a transcript that shows the cue is believed first.
    followed = (span.likeness > _SHOWN and not span.after[0].isalnum()) or (
        decoding.fit(wording, after=span.after).behind < decoding.fit(wording).behind
    )
    return FoundCue(wording, span, likely=True, plain=False).text if followed else wording


def with_name(decoding: Decoding, name: str) -> str:
    """The transcript, with the listener's name in place of a word like it, if the sound bears that out."""
    span = opening(decoding.text, name) if name and " " in decoding.text else None
    if not span or not _NAME_ALIKE <= span.likeness < 1 or span.after[0].isalnum():
        return decoding.text
    rest = span.after.lstrip(" ,.:!?-")
    fit = decoding.fit(name, after=f", {rest}")
    return f"{name}, {rest}" if fit.evidence >= _NAME_EVIDENCE else decoding.text
