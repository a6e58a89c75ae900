"""From the wake phrase to the spoken scores through real sound streams, with no key and no screen."""

import time

import pytest
import yaml

from testbed import virtual_room
from testbed.live_table import FINISHED, live_table
from tests.command import needs_whisper, write
from tests.parlour import Parlour
from voice_host.languages.numbers import wordings

pytestmark = [
    pytest.mark.live,
    needs_whisper,
    pytest.mark.skipif(not virtual_room.AVAILABLE, reason="no PulseAudio"),
]

# Its cycle is a short one.
SEED = 1
SETTINGS = """
screen: {enabled: false}
voice: {engine: pyttsx3, rate: 3}
dream: {night_seconds: 12}
dicht: {computer: easy}
"""


def set_up(table, request):
    table.answer("When you want a game", request, "Who is playing?")
    table.answer(None, "my name is Jennifer", "Is that right?")
    table.answer(None, "yes", "lesson")
    table.answer(None, "no thanks", "Dream" if "Dream" in request else "Dicht dran!")


def test_when_i_dream(tmp_path):
    words = write(tmp_path / "words.txt", "elephant", "umbrella", "banana")
    with live_table(
        tmp_path, "kitchen", "--wordlist", words, "--in-order", "--rounds", 1, settings=SETTINGS
    ) as table:
        set_up(table, "Host, let's play When I Dream")
        table.answer("dream too", "no thanks", "stay awake")
        table.answer("Look away", "I'm ready", "Blindfold on!")
        table.expect("Night falls")
        while not any("hint" in entry for entry in table.entries("say")):
            table.quiet(0.2)
        table.answer(None, "my guess is elephant", "next word")
        table.answer("last guess", "next card", "the end")
        table.quiet()
        table.say("I was riding on an elephant")
        table.say("elephant")
        table.answer(None, "the end", "Blindfold off")
        table.expect("you scored 3 points")
        table.expect("A rematch, or the other game?")


def reply_to(table, speech):
    """The host's first line after it."""
    table.quiet(FINISHED)
    said = len(table.entries("say"))
    table.say(speech, pause=0)
    deadline = time.monotonic() + 30
    while len(table.entries("say")) == said and time.monotonic() < deadline:
        time.sleep(0.1)
    return next((line["text"] for line in table.entries("say")[said:]), "")


def play_a_card(table, card):
    """Says it once. If the host asks back, it gets its answer."""
    reply = reply_to(table, f"play number {wordings(card, 'en')[0]}")
    if reply == "Just the card you play, please.":
        reply = reply_to(table, wordings(card, "en")[0])
    if reply == f"Was that {card}?":
        reply = reply_to(table, "yes")
    assert reply.startswith(f"Jennifer, {card}."), (table.folder / "screen.txt").read_text()


def test_dicht_dran(tmp_path):
    # The same deal, played alongside, stands for the player's memory of their hand.
    memory = Parlour("dicht", ("Ann", "bot", "bot2"), seed=SEED, rounds=1, settings=yaml.safe_load(SETTINGS))
    with live_table(tmp_path, "kitchen", "--seed", SEED, "--rounds", 1, settings=SETTINGS) as table:
        set_up(table, "Host, let's play the chilli game")
        table.expect("Target")
        while not memory.entries("cycle"):
            seen = memory.view("Ann").game
            meant = min(
                (held.card for held in seen.hand.cards), key=lambda card: abs(card - seen.table.target)
            )
            play_a_card(table, meant)
            memory.say(f"play {meant}").wait(6)
        table.expect("The final scores")
        table.expect("A rematch, or the other game?")
    spoken, remembered = (each.entries("result")[0]["scores"] for each in (table, memory))
    assert list(spoken.values()) == list(remembered.values())
    played, meant = (
        [list(turn["played"].values()) for turn in each.entries("turn")] for each in (table, memory)
    )
    assert played == meant
