"""Whisper may stop writing at the pause after a cue. These transcripts are ones that it gave."""

from dataclasses import dataclass, field

import pytest

from voice_host.cards import Card
from voice_host.hearing import careful_pass
from voice_host.hearing.cues import with_sequel
from voice_host.hearing.ear import Expect, Heard
from voice_host.hearing.evidence import NO_FIT, Fit
from voice_host.languages.text import UNCLEAR
from voice_host.referee.referee import Referee, SoughtCard

CUES = ("정답", "정답은")


@dataclass
class Transcript:
    text: str
    fits: dict = field(default_factory=dict)
    doubt: float = 1.0
    snr_db: float = 40.0

    def shortlist(self, wordings, most):
        return list(wordings)[:most]

    def fit(self, wording, before="", after=""):
        return self.fits.get(before + wording + after, NO_FIT)


@pytest.mark.parametrize(
    ("written", "kept"), [("전다. 그리고", "정답 그리고"), ("좋은 일장", "정답"), ("전답", "정답")]
)
def test_what_was_written_after_a_cue_is_kept_though_the_cue_alone_fits_better(written, kept):
    assert with_sequel("정답", Transcript(written, {"정답": Fit(0, 5)}), Expect(cues=CUES)) == kept


def test_a_transcript_that_stops_at_the_cue_is_not_taken_for_a_wrong_guess():
    listening, referee = Transcript("전답", {"정답 사과": Fit(1, 5)}), Referee("ko")
    assert (
        careful_pass.hear(listening, Expect(SoughtCard(Card("사과"), referee), cues=CUES), referee).text
        == "사과"
    )
    assert careful_pass.hear(
        listening, Expect(SoughtCard(Card("지붕"), referee), cues=CUES), referee
    ) == Heard(UNCLEAR, sure=False)
