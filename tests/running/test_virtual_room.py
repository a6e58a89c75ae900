"""Whole nights through real sound streams, with the host's voice fed back into its microphone."""

import signal
import time

import pytest

from testbed import virtual_room
from testbed.live_table import FINISHED, live_table
from tests.command import PLAYERS, needs_whisper, write
from voice_host.audio.sound import RATE
from voice_host.decks.vocabulary import TableVocabulary
from voice_host.hearing.ear import Clip, Expect
from voice_host.hearing.engines import EarChoice

pytestmark = [
    pytest.mark.live,
    needs_whisper,
    pytest.mark.skipif(not virtual_room.AVAILABLE, reason="no PulseAudio"),
]

SETTINGS = """
learn_voices: false
screen: {this_machine_only: true}
voice: {engine: pyttsx3, rate: %s}
dream: {night_seconds: %s, turn_seconds: off}
"""


def test_a_night_from_the_microphone_to_the_spoken_score(tmp_path):
    words = write(tmp_path / "words.txt", "elephant", "umbrella", "banana", "guitar", "window")
    game = ["play", "dream", *PLAYERS, "--wordlist", words, "--in-order", "--rounds", 1, "--seed", 1]
    with live_table(tmp_path, *game, settings=SETTINGS % (1.2, 30)) as table:
        table.expect('ay "ready"')
        table.quiet(FINISHED)
        assert not table.heard("Blindfold on!", within=2), "the host obeyed its own voice"
        table.answer(None, "I'm ready", "Blindfold on!")
        table.expect("Bo")
        table.quiet()
        table.say("enormous")
        table.answer(None, "my guess is elephant", "next word", pause=0.1)
        table.quiet(1.5)
        table.say("umbrella")
        table.expect("Rule broken!")
        table.quiet(1)
        table.say("my guess is telephone")
        table.answer("last guess", "next card", "the end")
        table.quiet()
        table.say("I was riding on an elephant")
        table.say("elephant")
        table.answer(None, "the end", "Blindfold off")
        table.answer("A foul on umbrella, by Cy", "go on", "right, 1 missed")
        table.expect("Ann dreamt")
        spoken_from = len(table.tape.sound.samples)
        table.expect("rematch")
        spoken = table.tape.sound.samples[spoken_from - RATE // 4 :][: 4 * RATE].copy()
    (night,) = table.entries("round")
    assert (night["yellow"], night["blue"], night["recalled"]) == (["elephant"], ["banana"], True)
    assert night["fouls"] == [{"player": "Cy", "card": "umbrella"}]
    assert table.entries("result")[0]["scores"] == {"Ann": 3, "Bo": 1, "Cy": 2, "Dee": 3}
    # What came out of the loudspeaker, as a recogniser hears it.
    text = EarChoice(TableVocabulary("en"), "whisper").open().hear(Clip(0, 4, spoken, 60), Expect()).text
    assert "3 point" in text.replace("three", "3")


def test_an_unplugged_microphone_and_a_sleep_each_stop_the_clock(tmp_path):
    with live_table(tmp_path, "play", "dream", *PLAYERS, settings=SETTINGS % (3, 14)) as table:
        table.answer('ay "ready"', "I'm ready", "Blindfold on!")
        table.expect("nightfall")
        table.room.unplug()
        table.expect("lost the microphone")
        table.room.replug()
        table.expect("microphone is back")
        table.answer("Paused", "host, resume", "on")
        table.process.send_signal(signal.SIGSTOP)
        time.sleep(15)
        table.process.send_signal(signal.SIGCONT)
        table.expect("dozed off")
        assert not table.heard("bell", within=2)


def test_a_silent_microphone_and_a_vanished_loudspeaker_are_named(tmp_path):
    with live_table(
        tmp_path, "play", "dream", *PLAYERS, "--mute", settings=SETTINGS % (3, 14), hiss=False
    ) as table:
        table.expect("gives only silence")
    with live_table(
        tmp_path, "play", "dream", *PLAYERS, settings=SETTINGS % (3, 14), stereo_48k=True
    ) as table:
        table.expect("Dreamer:")
        table.room.unplug("loudspeaker")
        table.expect("lost the loudspeaker")
        # With no loudspeaker the end of the host's lines cannot be heard, but the transcript has their times.
        table.expect('ay "ready"')
        while table.heard("", within=4):
            pass
        table.say("I'm ready")
        table.expect("Blindfold on!")
