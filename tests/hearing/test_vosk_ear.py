import unicodedata
from dataclasses import replace

import pytest

from testbed.hearing_accuracy import measure, part_of
from testbed.listeners import clips_in
from voice_host.cards import Card
from voice_host.hearing.ear import Expect
from voice_host.referee.rulings import Verdict


@pytest.mark.parametrize("word", ["사과", "육십칠", "다음 카드", unicodedata.normalize("NFD", "사과")])
def test_any_hangul_word_can_be_heard(korean_vosk, word):
    assert korean_vosk.ear.knows(word)


@pytest.mark.parametrize("word", ["", "?", "zzqxv", "猫"])
def test_a_card_that_it_cannot_say_is_never_heard(korean_vosk, say, word):
    assert not korean_vosk.ear.knows(word)
    korean_vosk.play(say("고양이", "ko"))
    assert korean_vosk.guess(Card(word))[0].verdict is Verdict.WRONG


def test_following_speech_does_not_change_what_is_heard(korean_vosk, say):
    ear = korean_vosk.ear
    (clip,), (other,) = clips_in(say("위반 아니야", "ko")), clips_in(say("고양이", "ko"))
    unfollowed = ear.hear(replace(clip), Expect())
    assert unfollowed.text
    for followed in (clip, other):
        for length in (100, 8000, 12_000):
            ear.follow(replace(followed, samples=followed.samples[:length]))
        assert ear.hear(replace(clip), Expect()).text == unfollowed.text


def test_accuracy_on_a_few_held_out_recordings(korean_vosk, speech):
    folder = speech / "ko-talks"
    scores = measure(korean_vosk, folder, "clean", part_of(folder, "held-out")[:16], others=3)
    assert scores.accepted.hits >= 10
    assert scores.unrelated_accepted.hits <= 2
    assert scores.unrelated_called.hits <= 1
