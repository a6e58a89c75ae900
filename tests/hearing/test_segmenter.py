import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from testbed.conditions import Rooms, trimmed
from testbed.listeners import clips_in
from testbed.synthetic import silence
from voice_host.audio.sound import RATE
from voice_host.hearing.segmenter import LONGEST_SECONDS, Segmenter


@pytest.fixture(scope="module")
def two_words(say):
    return np.concatenate(
        [silence(1), trimmed(say("window")), silence(0.3), trimmed(say("garden")), silence(1)]
    )


def test_two_words_300_ms_apart_are_two_clips_on_the_streams_clock(two_words):
    first, second = Segmenter().feed(two_words)
    assert first.start == pytest.approx(1, abs=0.15)
    assert second.start - first.end == pytest.approx(0.3, abs=0.15)


@settings(max_examples=8)
@given(size=st.integers(50, 20_000))
def test_the_size_of_the_blocks_changes_nothing(two_words, size):
    segmenter = Segmenter()
    clips = [
        clip for at in range(0, len(two_words), size) for clip in segmenter.feed(two_words[at : at + size])
    ]
    assert [(clip.start, clip.end) for clip in clips] == [
        (clip.start, clip.end) for clip in clips_in(two_words)
    ]
    assert segmenter.now == len(two_words) / RATE


@pytest.mark.parametrize("gain", [0.01, 1, 4])
def test_quiet_and_loud_speakers_are_heard(two_words, gain):
    assert len(clips_in(np.clip(two_words * gain, -1, 1))) == 2


def test_open_speech_can_be_followed_and_a_skip_closes_it(two_words):
    segmenter = Segmenter()
    assert segmenter.speaking_since is None and segmenter.so_far() is None
    assert segmenter.feed(two_words[: int(1.35 * RATE)]) == []
    so_far = segmenter.so_far()
    assert segmenter.speaking_since == pytest.approx(1, abs=0.15)
    (clip,) = segmenter.skip(2)
    assert clip.start == so_far.start
    assert segmenter.now == pytest.approx(3.35)
    assert segmenter.speaking_since is None


@pytest.mark.parametrize("deaf", [lambda s: s.skip(20), lambda s: s.feed(silence(20))])
def test_being_deaf_does_not_spoil_the_noise_estimate(two_words, deaf):
    noisy = two_words + np.random.default_rng(0).normal(0, 0.005, len(two_words)).astype(np.float32)
    segmenter = Segmenter()
    before = segmenter.feed(noisy)
    deaf(segmenter)
    after = segmenter.feed(noisy)
    assert [clip.snr_db for clip in after] == pytest.approx([clip.snr_db for clip in before], abs=2)
    assert after[0].snr_db < 40


def test_speech_without_a_pause_is_cut_and_none_is_lost(say):
    talk = trimmed(say("and then we all ran along the river " * 12))
    clips = clips_in(talk)
    assert max(len(clip.samples) for clip in clips) <= LONGEST_SECONDS * RATE
    assert sum(clip.end - clip.start for clip in clips) > 0.95 * len(talk) / RATE


@pytest.mark.parametrize("value", [0, 1, np.nan, np.inf])
def test_a_broken_microphone_gives_no_speech(value):
    assert clips_in(np.full(RATE, value, np.float32)) == []


@pytest.mark.parametrize("condition", ["clean", "kitchen"])
def test_short_words_with_a_late_consonant_stay_whole(speech, word, condition):
    rooms = Rooms(speech)
    for turn, text in enumerate(["box", "desk", "clock", "hut", "ice"]):
        assert len(clips_in(rooms.mix(word(text), condition, turn))) == 1, text


def test_the_clip_at_a_pause_is_the_one_given_out_unless_the_speech_goes_on(say):
    first, second = trimmed(say("window")), trimmed(say("garden"))
    sound, segmenter = np.concatenate([silence(1), first, silence(0.2), second, silence(1)]), Segmenter()
    paused, clips = [], []
    for at in range(0, len(sound), 512):
        clips += segmenter.feed(sound[at : at + 512])
        paused += [segmenter.paused] if segmenter.paused and segmenter.paused not in paused else []
    assert len(paused) == 2 and clips == paused[1:]
