"""When I Dream, as the host knows it."""

from voice_host.games.dream.conductor.conductor import DreamConductor
from voice_host.games.dream.intents import DreamIntent
from voice_host.games.dream.night_words import clash
from voice_host.games.dream.questions import DreamQuestions
from voice_host.games.dream.rules.rules import RULES
from voice_host.games.dream.rules.state import FEWEST_PLAYERS, MOST_PLAYERS
from voice_host.games.dream.setup import DreamSetup
from voice_host.games.dream.summary import SUMMARY
from voice_host.games.dream.terminal.screen import DreamScreen
from voice_host.manifest import Game

GAME = Game(
    seats=(FEWEST_PLAYERS, MOST_PLAYERS),
    rules=RULES,
    intents=DreamIntent,
    conductor=DreamConductor,
    summary=SUMMARY,
    setup=DreamSetup,
    questions=DreamQuestions(),
    terminal=DreamScreen,
    clash=clash,
)
