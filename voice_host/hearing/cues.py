"""Finding the cue that marks a guess, such as "my guess is", when more speech follows it."""

from dataclasses import dataclass

from voice_host.hearing.ear import Expect
from voice_host.hearing.evidence import is_outheard
from voice_host.hearing.likeness import Span, letters, likeness, opening
from voice_host.hearing.recogniser import Listening

# Chosen on `benchmarks.hearing_phrases`, and on the hints of `benchmarks.hearing`.
_ALIKE = 0.4
_SUSPECT_EVIDENCE = -1.0
_LIKELY_EVIDENCE = 1.5
_PLAIN_BEHIND = 1.5
# So many words are no accident, however they were spelt.
_PLAIN_WORDS = 3
_SEQUEL_LETTERS = 5
_SHOWN = 0.5


@dataclass(frozen=True)
class Cued:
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


def find_cue(listening: Listening, expect: Expect) -> Cued | None:
    """The cue that may open the clip. The card plays no part in this."""
    openings = [(cue, span) for cue in expect.cues if (span := opening(listening.text, cue))]
    if not openings:
        return None
    # 정답은행 may be 정답 은행 or 정답은 행, and a cut at a space is the likelier.
    cue, span = max(
        openings, key=lambda each: (each[1].likeness, not each[1].after[0].isalnum(), -len(each[0]))
    )
    whole = max(likeness(listening.text, each) for each in (*expect.phrases, *expect.grave, *expect.cues))
    # The whole may itself be a phrase that opens like a cue, as 정답 통과 does.
    if span.likeness < _ALIKE or (whole >= span.likeness and whole > 0.8):
        return None
    if letters(span.filled(cue)) == letters(listening.text):
        return Cued(cue, span, likely=True, plain=True)
    fit = listening.fit(cue, after=span.after)
    if fit.evidence < _SUSPECT_EVIDENCE:
        return None
    likely = fit.evidence >= _LIKELY_EVIDENCE and not is_outheard(fit, listening)
    return Cued(
        cue, span, likely, plain=likely and (fit.behind <= _PLAIN_BEHIND or len(cue.split()) >= _PLAIN_WORDS)
    )


def with_sequel(wording: str, listening: Listening, expect: Expect) -> str:
    """A cue that seemed to stand alone, with whatever the sound shows to have followed it."""
    longer = len(letters(listening.text)) >= len(letters(wording)) + _SEQUEL_LETTERS
    if wording not in expect.cues or not longer or not (span := opening(listening.text, wording)):
        return wording
    # Stopping early costs little, so the fit is asked only when the transcript shows no cue of its own.
    followed = (span.likeness > _SHOWN and not span.after[0].isalnum()) or (
        listening.fit(wording, after=span.after).behind < listening.fit(wording).behind
    )
    return Cued(wording, span, likely=True, plain=False).text if followed else wording
