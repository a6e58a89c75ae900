import itertools

import numpy as np
import pytest

from voice_host.audio.conversion import resampled
from voice_host.audio.sound import RATE
from voice_host.hearing.detector import Detector
from voice_host.speaking.chimes import Chime, chime

# Well under the detector's usual 0.5, since it is set more keenly to catch single words.
SPEECH = 0.3


@pytest.fixture
def detector():
    return Detector()


def most_like_speech(samples, detector):
    detector.reset()
    frames = samples[: len(samples) // 512 * 512].reshape(-1, 512)
    return max(map(detector.voice, frames))


def in_a_room(samples, gain, echo_seconds, random):
    echo = random.normal(0, 0.02, round(echo_seconds * RATE) + 1)
    echo *= np.exp(-7 * np.linspace(0, 1, len(echo)))
    echo[0] = 1
    heard = np.pad(gain * np.convolve(samples, echo), (random.integers(3000, 3512), 2000))
    return (heard + random.normal(0, 0.001, len(heard))).clip(-1, 1)


@pytest.mark.parametrize("name", Chime)
def test_no_chime_is_taken_for_speech(name, detector):
    random = np.random.default_rng(0)
    samples = resampled(chime(name), RATE)
    for gain, echo_seconds in itertools.product((1, 0.3, 0.05), (0, 0.4)):
        assert most_like_speech(in_a_room(samples, gain, echo_seconds, random), detector) < SPEECH


@pytest.mark.parametrize("name", Chime)
def test_chimes_are_short_and_neither_click_nor_clip(name):
    sound = chime(name)
    assert sound.seconds < {Chime.DAWN: 2, Chime.FANFARE: 2, Chime.FOUL: 0.2}.get(name, 0.4)
    assert 0.1 < np.abs(sound.samples).max() < 0.9
    assert np.abs(sound.samples[[0, -1]]).max() < 0.001


def test_no_two_chimes_are_alike():
    def picture(name):
        samples = resampled(chime(name), RATE)
        frames = np.pad(samples, (0, 2 * RATE - len(samples))).reshape(-1, 640)
        spectrogram = np.abs(np.fft.rfft(frames * np.hanning(640))).ravel()
        return spectrogram / np.linalg.norm(spectrogram)

    for one, other in itertools.combinations(Chime, 2):
        assert picture(one) @ picture(other) < 0.7, (one, other)
