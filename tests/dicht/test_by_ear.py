"""Numbers through the microphone: what is taken, asked back and passed over."""

from random import Random

import numpy as np
import pytest
import soundfile

from benchmarks.synthetic import silence, speakers
from tests.command import needs_whisper, read_transcript
from tests.dicht.real_deck import NAMES, RealCycle, in_words, kept, records
from tests.parlour import Parlour
from voice_host.audio.sound import RATE
from voice_host.cli.main import main
from voice_host.hearing.ear import Clip, Heard
from voice_host.host.hearing import Hearing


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
    assert table.say("16", {16: 0.6}).say("16", {16: 0.6}).called == [14, 50, 16]


def test_a_card_in_the_ring_gives_way_to_one_that_could_be_called():
    table = Speakers().say("30", {13: 0.99})
    assert table.called == [13]
    assert "30" not in table.options
    assert "The 67 is in the ring." in table.say("67").parlour.lines


def test_table_talk_is_not_taken_and_an_unanswered_doubt_passes():
    table = Speakers().say("Happy", {20: 0.5}).say("Oh no", {4: 0.99}).say("Pass me the crisps", {6: 0.99})
    assert "Was that" not in " ".join(table.parlour.lines)
    assert table.say("Hey", {8: 0.4}, sure=False).last_line == "Was that 8?"
    table.parlour.wait(11)
    assert "Call your cards, Ann first" in table.last_line
    assert table.say("Yes").called == []


def test_a_pause_inside_a_number_or_a_correction_does_not_split_it():
    table = Speakers().clearly(60).clearly(3, after=0.3).say("30, 2", {32: 0.9})
    assert table.called == [63, 32]
    assert table.say("No").clearly(33, after=0.5).called == [63, 33]
    assert table.say("Oh no").clearly(50, after=0.5).called == [63, 33, 50]


def test_a_bare_correction_finds_the_call_that_was_misheard():
    table = Speakers().clearly(40, 5, 77).say("No, 14", {14: 0.99})
    assert table.called == [14, 5, 77]
    assert "No 14" in table.options["14"]


def test_a_live_table_hears_its_numbers_back_before_anyone_draws():
    table = Speakers(live=True).clearly(4, 32, 63, 71)
    assert table.last_line == "Ann, 4. Bo, 32. Cy, 63. Dee, 71."
    table.say("No", after=0.5).say("70", {70: 0.99}, after=0.8).parlour.wait(2)
    assert [line for line in table.parlour.lines if "takes" in line] == [
        "Dee takes the 67, and puts the 70 in its place."
    ]


def test_alone_only_the_hand_is_listened_for():
    table = Speakers(("Ann", "bot", "bot2"), "dealt")
    hand = [held.card for held in table.parlour.view("Ann").game.hand.cards]
    table.say(f"Play {hand[1]}", {hand[1]: 0.99})
    assert list(map(int, table.options)) == hand
    assert table.parlour.entries("turn")[0]["played"]["Ann"] == hand[1]


def test_among_secret_hands_a_number_in_passing_picks_nothing():
    table = Speakers(NAMES[:3], "dealt")
    card, said = table.parlour.view("Ann").game.hand.cards[0].card, len(table.parlour.lines)
    assert table.clearly(card, 99).parlour.view("Ann").game.hand.pick is None
    assert table.say(f"Play {card}", {card: 0.5}).parlour.lines[said:] == ["Say that card again, please."]
    assert table.clearly(card).parlour.view("Ann").game.hand.pick == card


@needs_whisper
def test_a_whole_game_from_a_recording_of_synthetic_voices(tmp_path):
    kind, voices = speakers("en")
    if kind != "Piper":
        pytest.skip("a recording cannot answer the questions that eSpeak's voice raises")
    cycles = (RealCycle(NAMES[:3], Random(seed)) for seed in range(999))
    cycle = next(each for each in cycles if len(each.turns) == 8 and sum(map(len, each.hands.values())) < 5)
    said = [in_words(card) for cards in cycle.lists(six=False) for card in cards]
    slip = next(card for card in range(41, 99) if all(card not in cards for cards in cycle.lists()))
    said[8:9] = [in_words(slip), f"No, {said[8]}"]
    sound = [part for n, text in enumerate(said) for part in (voices[n % 2](text), silence(1.2))]
    soundfile.write(tmp_path / "game.wav", np.concatenate([silence(0.5), *sound]), RATE)
    files = ["--input", str(tmp_path / "game.wav"), "--transcript", str(tmp_path / "out.jsonl"), "--mute"]
    assert main(["play", "dicht", "--cards", "real", "--rounds", "1", "--players", "Ann,Bo,Cy", *files]) == 0
    assert kept(read_transcript(tmp_path / "out.jsonl")) == records([cycle])
