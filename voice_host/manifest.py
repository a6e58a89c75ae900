"""What a game gives the host.

Beside its manifest, its folder holds what is read without loading it: `settings.py`, `lines/` and `web/`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from voice_host.host.conductor import Conductor
from voice_host.host.draft import SetUpQuestions
from voice_host.host.intents import Intent
from voice_host.host.setup import Setup
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.journal.saved import Summary
from voice_host.languages.lines import Lines
from voice_host.languages.phrases import Phrasebook
from voice_host.rules import Rules
from voice_host.screens.terminal.game_screen import GameScreen


@dataclass(frozen=True)
class Game:
    # The fewest players, and the most.
    seats: tuple[int, int]
    rules: Rules[Any, Any, Any]
    intents: type[Intent]
    # Takes up the party in the journal, or begins one if it is empty.
    conductor: Callable[[Stage, Any, Journal], Conductor]
    summary: Summary
    # What a party of it is started with.
    setup: type[Setup] = Setup
    questions: SetUpQuestions = field(default_factory=SetUpQuestions)
    terminal: Callable[[Lines], GameScreen] = GameScreen
    # The phrase, if any, that a listed word or a player's name would be mistaken for in play.
    clash: Callable[[Phrasebook, str], str | None] = lambda book, word: None
