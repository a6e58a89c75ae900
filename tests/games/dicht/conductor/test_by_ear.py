"""Numbers through the microphone: what is taken, asked back and passed over."""

from random import Random

import numpy as np
import pytest
import soundfile

from testbed.conditions import SPEECH, load, recordings
from testbed.live_table import read_transcript
from testbed.synthetic import silence
from tests.command import needs_recordings, needs_whisper
from tests.games.dicht.real_deck import NAMES, RealCycle, kept, records
from tests.parlour import Parlour
from voice_host.audio.sound import RATE
from voice_host.cli.main import main
from voice_host.hearing.ear import Clip, Heard
from voice_host.hearing.hearing import Hearing
from voice_host.languages.numbers import confusable, parse_numbers


class Speakers:
    """People at the table, and an ear that gives the transcript and the odds that it is told to."""

    def __init__(self, players=NAMES[:4], cards="real", **choices):
        self.parlour = Parlour("dicht", players, cards=cards, hearing=Hearing(self), **choices)
        if cards == "real":
            self.parlour.say("67 30 12 85")

    def hear(self, clip, expect):
        return self._heard

    def weigh(self, clip, options):
        self.options = options
        return {option: self._odds.get(int(option), 0.0) for option in options}

    def say(self, text, odds=None, sure=True, after=2.0):
        self._heard, self._odds = Heard(text, sure), odds or {}
        now = self.parlour.wait(after + 0.5).stage.real
        self.parlour.host.listen(Clip(now - 0.5, now, np.zeros(1, np.float32), 30))
        self.parlour.wait(0)
        return self

    def clearly(self, *cards, after=2.0):
        for card in cards:
            self.say(str(card), {card: 0.99}, after=after)
        return self

    @property
    def called(self):
        return [card for card in self.parlour.view().game.table.called if card]

    @property
    def last_line(self):
        return self.parlour.lines[-1]


def test_two_cards_that_sound_alike_are_asked_about():
    close = {14: 0.55, 40: 0.45}
    table = Speakers().say("14", close)
    assert (table.last_line, table.called) == ("Was that 14?", [])
    assert table.say("Yes").called == [14]
    assert table.say("15", {15: 0.5, 50: 0.5}).say("No").last_line == "Once more, please."
    assert table.say("No, 50", {50: 0.99}).called == [14, 50]
    assert table.say("16", {16: 0.6, 60: 0.4}).say("16", {16: 0.6, 60: 0.4}).called == [14, 50, 16]


@pytest.mark.parametrize(("live", "called"), [(True, [77]), (False, [14, 77])])
def test_only_in_a_recording_does_an_unanswered_card_stand(live, called):
    assert Speakers(live=live).say("14", {14: 0.55, 40: 0.45}).clearly(77).called == called
    assert Speakers(live=live).say("14", {14: 0.55, 40: 0.45}).clearly(40).called == [40]


def test_a_card_in_the_ring_gives_way_to_one_that_could_be_called():
    table = Speakers().say("30", {13: 0.99}, sure=False)
    assert table.called == [13]
    assert "The 67 is in the ring." in table.say("67").parlour.lines


@pytest.mark.parametrize(("text", "card"), [("Fifty", 15), ("Fork", 4), ("30", 13)])
def test_what_was_clearly_something_else_is_not_played_unasked(text, card):
    table = Speakers().say(text, {card: 0.99})
    assert (table.called, table.last_line) == ([], f"Was that {card}?")


def test_a_digit_that_is_not_made_out_is_asked_for_in_a_longer_form():
    table = Speakers().say("Hey", {8: 0.2, 3: 0.1}, sure=False)
    assert table.last_line == 'Which card? Say "number" before it.'
    assert table.say("Number 8", {8: 0.99}).called == [8]


def test_table_talk_is_not_taken_and_an_unanswered_doubt_passes():
    table = Speakers().say("Happy", {20: 0.4}).say("Oh no", {4: 0.99}).say("Pass me the crisps", {6: 0.99})
    assert "Was that" not in " ".join(table.parlour.lines)
    assert table.say("Hey there", {18: 0.4}, sure=False).last_line == "Was that 18?"
    table.parlour.wait(11)
    assert "Call your cards, Ann first" in table.last_line
    assert table.say("Yes").called == []


def test_a_pause_inside_a_number_or_a_correction_does_not_split_it():
    table = Speakers().clearly(60).clearly(3, after=0.3).say("30, 2", {32: 0.9})
    assert table.called == [63, 32]
    assert Speakers().say("3rd 8", {38: 0.99}, sure=False).say("11 11", {11: 0.9}).called == [38, 11]
    assert table.say("No").clearly(33, after=0.5).called == [63, 33]
    assert table.say("Oh no").clearly(50, after=0.5).called == [63, 33, 50]


def test_a_bare_correction_after_the_reading_back_finds_the_misheard_call():
    assert Speakers(live=True).clearly(40, 5, 77).say("No, 14", {14: 0.99}).called == [40, 5, 14]
    table = Speakers(live=True).clearly(40, 5, 77, 8).say("No, 14", {14: 0.99}, after=0.5)
    assert table.called == [14, 5, 77, 8]
    assert "no 14" in table.options["14"]


def test_a_live_table_hears_its_numbers_back_before_anyone_draws():
    table = Speakers(live=True).clearly(4, 32, 63, 71)
    assert table.last_line == "Ann, 4. Bo, 32. Cy, 63. Dee, 71."
    table.say("No", after=0.5).say("70", {70: 0.99}, after=0.8).parlour.wait(2)
    assert [line for line in table.parlour.lines if "takes" in line] == [
        "Dee takes the 67, and puts the 70 in its place."
    ]


def test_alone_only_the_hand_and_what_sounds_like_it_are_listened_for():
    table = Speakers(("Ann", "bot", "bot2"), "dealt")
    hand = [held.card for held in table.parlour.view("Ann").game.hand.cards]
    table.say(f"Play {hand[1]}", {hand[1]: 0.99})
    assert set(map(int, table.options)) == set(hand).union(*(confusable(card, "en") for card in hand))
    assert table.parlour.entries("turn")[0]["played"]["Ann"] == hand[1]


def test_among_secret_hands_a_number_in_passing_picks_nothing():
    table = Speakers(NAMES[:3], "dealt")
    card, said = table.parlour.view("Ann").game.hand.cards[0].card, len(table.parlour.lines)
    assert table.clearly(card, 99).parlour.view("Ann").game.hand.pick is None
    assert table.say(f"Play {card}", {card: 0.5}).parlour.lines[said:] == ["Say that card again, please."]
    assert table.clearly(card).parlour.view("Ann").game.hand.pick == card


@needs_whisper
@needs_recordings
def test_a_whole_game_from_a_recording(tmp_path):
    english = recordings(SPEECH / "en-numbers")
    clips = {(parse_numbers(each.text, "en") or [0])[0]: each.path for each in english}

    def is_spliced(card):
        return clips[card].name.startswith("spliced")

    def spoken(cycle):
        return [card for cards in cycle.lists(six=False) for card in cards]

    # As few as can be of the numbers that were joined from two recordings.
    cycles = (RealCycle(NAMES[:3], Random(seed), at_the_bottom=is_spliced) for seed in range(1000))
    cycle = min(cycles, key=lambda each: sum(map(is_spliced, spoken(each))))
    said = spoken(cycle)
    sound = [part for card in said for part in (silence(1.2), load(clips[card]))]
    soundfile.write(tmp_path / "game.wav", np.concatenate([*sound, silence(11)]), RATE)
    files = ["--input", str(tmp_path / "game.wav"), "--transcript", str(tmp_path / "out.jsonl"), "--mute"]
    assert main(["play", "dicht", "--cards", "real", "--rounds", "1", "--players", "Ann,Bo,Cy", *files]) == 0
    assert kept(read_transcript(tmp_path / "out.jsonl")) == records([cycle])
