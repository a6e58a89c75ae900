"""The host's own voice, and speech that takes time, on a virtual clock."""

from concurrent.futures import Future

import numpy as np
import pytest

from tests.parlour import Parlour
from voice_host.audio.sound import Sound
from voice_host.games.dream.rules.state import Phase, Place
from voice_host.hearing.ear import Clip, Heard, WordsFound
from voice_host.hearing.hearing import Hearing
from voice_host.host.narrator import Narrator

WORDS = ("cat", "sofa", "egg")
ECHO = 0.35


class SteadyVoice:
    """Takes two seconds over every line, or never answers."""

    def __init__(self, hangs=False):
        self.hangs = hangs

    def render(self, text, **options):
        future = Future()
        if not self.hangs:
            future.set_result(Sound(np.zeros(200, np.float32), 100))
        return future


class Told:
    def __init__(self):
        self.heard = {}

    def hear(self, clip, expect):
        return self.heard[clip]

    hear_carefully = hear


class Table(Parlour):
    def __init__(self, **options):
        self.ear = Told()
        super().__init__(words=WORDS, hearing=Hearing(self.ear), **options)

    def run_to(self, moment, speaking_since=None):
        while self.stage.real < moment:
            self.host.advance(min(moment, self.stage.real + 0.05), speaking_since, speaking_since is not None)
        return self

    def speak(self, start, end, text, **how):
        clip = Clip(start, end, np.zeros(1, np.float32), 30)
        self.ear.heard[clip] = Heard(text, **how)
        self.run_to(start).run_to(end + 0.3, start).host.listen(clip)
        return self.wait(0)

    @property
    def places(self):
        return [card.place for card in self.view().game.cards]


def night():
    return Table().say("ready", every=0)


def test_the_clock_stops_and_the_microphone_is_ignored_while_the_host_speaks():
    narrator = Narrator(SteadyVoice())
    table = (
        Table(narrator=narrator).run_to(20).say("ready", every=0).run_to(30).say("cat", every=0).run_to(40)
    )
    assert table.view().seconds_left == pytest.approx(120 - 20 + 2 * (2 + ECHO), abs=0.15)
    assert [narrator.deaf(at, at + 0.01) for at in (29.9, 30.1, 32.3, 32.5)] == [False, True, True, False]


def test_a_key_cuts_a_speech_off_and_the_rest_is_still_shown():
    table = Table(narrator=Narrator(SteadyVoice())).run_to(1).act("hush").run_to(1.5)
    assert (len(table.lines), table.stage.narrator.busy) == (1, False)
    assert '"ready"' in table.stage.captions[-1].text


def test_a_long_speech_leaves_a_gap_and_waits_for_whoever_takes_it():
    narrator = Narrator(SteadyVoice(), live=True)
    table = Table(narrator=narrator, live=True).run_to(7)
    assert len(table.lines) == 3
    assert not narrator.deaf(7, 7.5)
    assert len(table.run_to(9, speaking_since=7).lines) == 3
    assert len(table.run_to(9.1).lines) == 4


def test_the_tail_of_the_hosts_own_line_is_not_obeyed():
    table = Table(narrator=Narrator(SteadyVoice(), live=True), live=True)
    while table.stage.narrator.busy:
        table.run_to(table.stage.real + 0.05)
    assert (
        "Blindfold on!" not in table.speak(table.stage.real, table.stage.real + 0.3, "ready").run_to(14).lines
    )
    assert "Blindfold on!" in table.speak(15, 15.5, "ready").lines


def test_a_voice_that_hangs_does_not_stop_the_game():
    table = Table(narrator=Narrator(SteadyVoice(hangs=True), live=True), live=True).run_to(5)
    assert '"ready"' in table.lines[-1]
    assert table.say("ready").run_to(20).view().game.word == "cat"


def test_a_hint_begun_in_time_keeps_its_turn_however_late_it_is_heard():
    assert night().speak(4.9, 6, "cat").view().game.cards[0].hints[0].player == "Bo"


def test_a_guess_begun_before_the_bell_counts_and_ends_the_night():
    table = night().speak(119.5, 121, "my guess is cat")
    assert (table.places, table.view().game.phase) == ([Place.YELLOW], Phase.STORY)


def test_a_hint_is_judged_against_the_card_showing_when_it_began():
    table = night().run_to(3).act("next_card")
    assert table.speak(2.5, 3.2, "sofa").places == [Place.BLUE, Place.SHOWING]
    assert not table.view().game.cards[1].hints


def test_unclear_speech_accuses_nobody_and_ends_nothing():
    table = night().speak(2, 3, "cat", sure=False).speak(4, 5, "next card", sure=False)
    assert table.speak(6, 7, "host quit", sure=False).places == [Place.SHOWING]
    assert [hint.verdict for hint in table.view().game.cards[0].hints] == ["doubtful"]
    assert not table.host.ending


def test_an_unclear_guess_comes_up_at_dawn():
    table = night().speak(2, 3, "guess cat", sure=False).wait(120).say("next card", "the end")
    assert table.lines[-1] == 'For cat, I think I heard "cat". Was the guess right?'


def test_the_table_is_told_once_that_it_is_hard_to_hear():
    table = night()
    for second in range(2, 20, 2):
        table.speak(second, second + 0.5, "purple", noisy=True)
    assert sum("microphone closer" in line for line in table.lines) == 1


def test_speech_that_waited_too_long_is_dropped_and_the_table_told():
    table = night().run_to(30)
    table.host.listen(Clip(2, 3, np.zeros(1, np.float32), 30))
    assert "falling behind" in table.wait(0).lines[-1]


def test_quitting_a_live_game_is_asked_about_first():
    table = Parlour(live=True).say("host, quit", "no")
    assert (table.host.ending, table.host.paused) == (False, False)
    assert table.say("host quit", "yes please").host.finished


def test_repeat_says_the_last_speech_again():
    table = Parlour()
    speech = list(table.lines)
    assert table.say("host, faster", "host, repeat").lines == [*speech, "A little faster, then.", *speech]


def test_half_heard_phrases_start_no_night_and_change_no_score():
    table = Table(live=True).speak(1, 2, "ready", sure=False).run_to(9)
    assert (table.view().game.word, table.lines[-1]) == (None, 'Say "ready" when the blindfold is on.')
    table.say("ready").wait(4).say("guess cat", "end the night", "next card", "the end")
    now = table.stage.real
    assert table.speak(now, now + 1, "cat was wrong", sure=False).places[0] is Place.YELLOW


def test_a_half_heard_ending_counts_only_if_the_dreamer_then_stays_silent():
    table = (
        night()
        .say("end the night", "next card")
        .speak(6, 7, "the end", sure=False)
        .speak(9, 10, "of the road")
    )
    assert table.run_to(20).view().game.phase is Phase.STORY
    table.ear.find_words = lambda clips, words: WordsFound("")
    assert table.speak(21, 22, "the end", sure=False).run_to(27).view().game.phase is Phase.REVIEW


class Unheard:
    lost = False

    def play(self, sound, volume):
        pass


@pytest.mark.parametrize(("after", "seconds", "hints"), [(0.1, 0.2, 0), (0.1, 0.4, 1), (1.0, 0.2, 1)])
def test_only_a_blip_within_a_chime_is_taken_for_the_chime(after, seconds, hints):
    table = Table(narrator=Narrator(loudspeaker=Unheard(), live=True)).say("ready", every=0).run_to(2)
    turn = table.say("next card", every=0).view().game.turn
    table.speak(2 + after, 2 + after + seconds, "soft")
    assert (table.view().game.turn != turn) == bool(hints)


@pytest.mark.parametrize(("again_at", "begun"), [(8, True), (40, False)])
def test_a_half_heard_phrase_counts_when_it_is_soon_said_again(again_at, begun):
    table = Table(live=True).speak(1, 1.5, "ready", sure=False).run_to(7)
    assert "nightfall" not in table.sounds
    table.speak(again_at, again_at + 0.5, "ready", sure=False).run_to(again_at + 6)
    assert ("nightfall" in table.sounds) == begun


def test_saying_it_again_does_not_make_a_grave_phrase_clear():
    table = night().speak(2, 2.5, "next card", sure=False).speak(4, 4.5, "next card", sure=False)
    assert "next word" not in table.sounds
