"""Phrases that reach the host as two clips."""

import numpy as np
import pytest

from tests.parlour import Parlour
from voice_host.hearing.ear import Clip, Heard
from voice_host.hearing.hearing import Hearing


class Transcripts(list):
    def hear(self, clip, expect):
        return Heard(self.pop(0))


def cards_shown(language, texts, gap):
    words = ("elephant", "violin") if language == "en" else ("코끼리", "바이올린")
    party = Parlour(language=language, words=words, hearing=Hearing(Transcripts(texts)))
    party.say("ready" if language == "en" else "준비").wait(2)
    for _ in texts:
        now = party.wait(gap + 0.3).stage.real
        party.host.listen(Clip(now - 0.3, now, np.zeros(1, np.float32), 30))
    return 1 + sum(entry["text"] == "next word" for entry in party.wait(2).entries("sound"))


@pytest.mark.parametrize(("language", "texts"), [("en", ["Rule.", "Broken"]), ("ko", ["규칙", "위반"])])
def test_two_halves_are_one_phrase_only_if_they_are_close(language, texts):
    assert cards_shown(language, texts, gap=0.3) == 2
    assert cards_shown(language, texts, gap=1.0) == 1


def test_two_quick_hints_stay_two_hints():
    assert cards_shown("en", ["rule", "book"], gap=0.3) == 1
