"""Dicht dran, as the host knows it."""

from voice_host.games.dicht.conductor.conductor import DichtConductor
from voice_host.games.dicht.intents import DichtIntent
from voice_host.games.dicht.rules.rules import RULES
from voice_host.games.dicht.setup import SEATS, DichtQuestions, DichtSetup
from voice_host.games.dicht.summary import SUMMARY
from voice_host.games.dicht.terminal.screen import DichtScreen
from voice_host.manifest import Game

GAME = Game(
    seats=SEATS,
    rules=RULES,
    intents=DichtIntent,
    conductor=DichtConductor,
    summary=SUMMARY,
    setup=DichtSetup,
    questions=DichtQuestions(),
    terminal=DichtScreen,
)
