"""Four synthetic people who sound unlike each other."""

from functools import cache

import numpy as np
import pytest
import soxr

from testbed.listeners import clips_in
from testbed.synthetic import espeak
from voice_host.audio.sound import RATE
from voice_host.hearing.voiceprints import MODEL
from voice_host.models import store

needs_encoder = pytest.mark.skipif(not store.installed(MODEL), reason="run `voice-host models fetch`")

# An eSpeak voice, and how much faster it is played, which changes the size of the speaker.
VOICES = {"Ann": ("en-us", 1), "Bo": ("en-us+f2", 1.12), "Cy": ("en-us+klatt2", 1), "Dee": ("en-us+m1", 0.8)}
INTRODUCTION = (
    "Hello I am {} and this morning I walked my dog along the river and bought some bread for everyone"
)


@cache
def speech(name, text, language="en"):
    voice, pace = VOICES[name]
    sound = espeak(text, voice.replace("en-us", "ko") if language == "ko" else voice, round(160 / pace))
    return soxr.resample(sound, RATE * pace, RATE)


@cache
def clip(name, text):
    return max(clips_in(np.pad(speech(name, text), RATE // 2)), key=lambda each: len(each.samples))


def introduction(name, like=None):
    return clip(like or name, INTRODUCTION.format(name))
