"""From the wake phrase to the spoken scores through real sound streams, with no key and no screen."""

import pytest
import yaml

from benchmarks.live_table import live_table
from tests import virtual_room
from tests.command import needs_whisper, write
from tests.parlour import Parlour
from voice_host.languages.numbers import wordings

pytestmark = [needs_whisper, pytest.mark.skipif(not virtual_room.AVAILABLE, reason="no PulseAudio")]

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
    with live_table(tmp_path, "kitchen", "--wordlist", words, "--in-order", settings=SETTINGS) as table:
        set_up(table, "Host, let's play When I Dream")
        table.answer("Look away", "ready", "Blindfold on!")
        table.expect("Night falls")
        while not any("hint" in entry for entry in table.entries("say")):
            table.quiet(0.2)
        table.answer(None, "my guess is elephant", "next word")
        table.answer("last guess", "next card", "the end")
        table.quiet()
        table.say("I was riding on an elephant")
        table.answer(None, "the end", "Blindfold off")
        table.expect("you scored 3 points")
        table.expect("A rematch, or the other game?")


def rehearsed():
    """The cards that a player who stays close to the target would play in this seed's game."""
    party = Parlour(
        "dicht", ("Jennifer", "bot", "bot2"), seed=SEED, rounds=1, settings=yaml.safe_load(SETTINGS)
    )
    while (seen := party.view("Jennifer").game).hand and not party.entries("cycle"):
        held = min(seen.hand.cards, key=lambda held: abs(held.card - seen.table.target))
        party.say(f"play {held.card}").wait(6)
    return [turn["played"]["Jennifer"] for turn in party.entries("turn")]


def test_dicht_dran(tmp_path):
    cards = rehearsed()
    with live_table(tmp_path, "kitchen", "--seed", SEED, "--rounds", 1, settings=SETTINGS) as table:
        set_up(table, "Host, let's play the chilli game")
        for card in cards:
            table.expect("Target")
            turns = len(table.entries("turn"))
            for _ in range(3):
                table.quiet(1.6)
                table.say(f"play {wordings(card, 'en')[0]}", pause=2)
                if len(table.entries("turn")) > turns:
                    break
        table.expect("The final scores")
        table.expect("A rematch, or the other game?")
    name = next(iter(table.entries("result")[0]["scores"]))
    assert [turn["played"][name] for turn in table.entries("turn")] == cards
