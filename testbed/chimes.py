"""The host's chimes as a microphone gets them."""

import numpy as np
import soxr

from testbed.synthetic import silence
from voice_host.audio.sound import RATE, Samples
from voice_host.speaking.chimes import Chime, chime


def chime_samples(name: Chime) -> Samples:
    sound = chime(name)
    return np.asarray(soxr.resample(sound.samples, sound.rate, RATE), dtype=np.float32)


def over_a_chime(word: Samples) -> Samples:
    """The word begun just after an equally loud chime."""
    tone = chime_samples(Chime.NEXT_WORD)
    mixed = silence(0.6 + (len(word) + len(tone)) / RATE)
    mixed[RATE // 4 :][: len(tone)] += tone * np.abs(word).max() / np.abs(tone).max()
    mixed[RATE // 3 :][: len(word)] += word
    return mixed
