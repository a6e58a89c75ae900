"""The stages, with a host that only keeps what it is given."""

from dataclasses import replace

import numpy as np

from tests.parlour import Parlour
from voice_host.hearing import hearing, stages
from voice_host.hearing.ear import Clip, Expect, Heard, Whose
from voice_host.hearing.hearing import Hearing
from voice_host.hearing.stages import HearingTrouble, When
from voice_host.host.narrator import Narrator


class Parrot:
    def hear(self, clip, expect):
        return Heard("purple")


class Keeper:
    now, own_sounds = 5.0, Narrator()

    def __init__(self):
        self.given = []
        self.understand = self.tell_of = self.given.append

    def whose(self, clip):
        return Whose()

    def expect(self, start, whose):
        return Expect()


def clip(start):
    return Clip(start, start + 0.5, np.zeros(1, np.float32), 30)


def test_speech_is_unheard_until_the_host_has_been_given_it():
    ears, host = Hearing(Parrot()), Keeper()
    ears.listen(clip(1), host)
    ears.listen(clip(3), host)
    for since, given in ((1, []), (3, [1])):
        assert (ears.unheard_since, [each.start for each in host.given]) == (since, given)
        ears.inbox.take()()
    assert (ears.unheard_since, len(host.given), ears.inbox.take()) == (None, 2, None)


def test_with_no_ear_the_host_is_told_and_nothing_stays_unheard():
    ears, host = Hearing(), Keeper()
    ears.listen(clip(1), host)
    ears.inbox.take()()
    assert (host.given, ears.unheard_since) == ([HearingTrouble.FAILED], None)


def test_a_speaker_named_by_a_new_stage_reaches_the_conductor(monkeypatch):
    naming = (When.ON_THE_QUICK_LANE, lambda said, context: replace(said, whose=Whose({"Bo": 1.0}, "Bo")))
    monkeypatch.setattr(hearing, "new_stages", lambda: [naming, *stages.new_stages()])
    party, given = Parlour(hearing=Hearing(Parrot())).wait(2), []
    monkeypatch.setattr(party.host.conductor, "hear", given.append)
    party.host.listen(clip(1))
    party.wait(0)
    assert [(each.heard.text, each.whose.sure) for each in given] == [("purple", "Bo")]
