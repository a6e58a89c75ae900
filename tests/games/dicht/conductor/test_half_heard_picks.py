"""A transcript that names a card which is not held, when the sound may well be one that is."""

from types import SimpleNamespace

import numpy as np
import pytest

from voice_host.games.dicht.conductor.weighing import weigh
from voice_host.hearing.ear import Clip, Heard


@pytest.mark.parametrize(("sure", "asked_about"), [(True, None), (False, 99)])
def test_the_held_card_is_asked_about_only_if_the_transcript_was_unclear(sure, asked_about):
    ear = SimpleNamespace(weigh=lambda clip, options: dict.fromkeys(options, 0.0) | {"99": 0.6})
    clip = Clip(0, 1.5, np.zeros(1, np.float32), 30)
    weighed = weigh(ear, clip, Heard("play number 9", sure), 9, {42, 99}, "en")
    assert (weighed.card, weighed.sure) == (asked_about, False)
