from dataclasses import dataclass
from enum import IntFlag, auto
from types import MappingProxyType
from typing import Literal

from tests.third_game.race.rules import RULES, Add, Begin
from tests.third_game.race.settings import RaceSettings
from voice_host.host.asking import Question
from voice_host.host.conductor import Conductor
from voice_host.host.draft import SetUpQuestions
from voice_host.host.intents import Command, Intent, Use
from voice_host.host.scores import announce_result
from voice_host.host.setup import Setup
from voice_host.journal.party import Party
from voice_host.journal.saved import Standing, Summary
from voice_host.manifest import Game
from voice_host.screens.terminal.game_screen import GameScreen


class Seat(IntFlag):
    DUE = auto()
    WAITING = auto()


class RaceIntent(Intent):
    ADD_ONE = "add_one", Use(phones=Seat.DUE, key="left")
    ADD_TWO = "add_two", Use(phones=Seat.DUE, key="right")


class RaceSetup(Setup):
    length: Literal["short", "long"] = "short"
    race: RaceSettings = RaceSettings()


class RaceQuestions(SetUpQuestions):
    choices = MappingProxyType({"length": ("short", "long")})


@dataclass(frozen=True)
class RaceView:
    count: int
    goal: int
    due: str


class RaceConductor(Conductor):
    def __init__(self, stage, setup, journal):
        super().__init__(stage, setup.game)
        first = Begin(setup.players, setup.race.long_goal if setup.length == "long" else 4)
        self.party = Party(RULES, journal, lambda: first)

    @property
    def players(self):
        return self.party.state.players

    @property
    def finished(self):
        return bool(self.party.state.winners)

    def phase(self, seat=None):
        return Seat.DUE if seat in (None, self.party.state.due) else Seat.WAITING

    def open(self, resumed):
        self.stage.asking.begin(self.play())

    def play(self):
        while not (state := self.party.state).winners:
            answer = yield Question("race.turn", {"count": state.count, "name": state.due}, tuple(RaceIntent))
            self.party.play(Add(1 if answer.intent is RaceIntent.ADD_ONE else 2))
        announce_result(self.stage, state.scores, state.winners)

    def act(self, action):
        if action.intent is Command.HELP:
            self.give_help("lesson.race.1")
        super().act(action)

    def view(self, audience):
        state = self.party.state
        return RaceView(state.count, state.goal, state.due)


class RaceScreen(GameScreen):
    def facts(self, board, audience):
        return {"count": self.labels("race.count", count=board.view.count, goal=board.view.goal)}


def standing(state):
    return Standing(state.players, 1, 1, state.turns > 0, bool(state.winners), state.scores, state.winners)


GAME = Game(
    seats=(2, 3),
    rules=RULES,
    intents=RaceIntent,
    conductor=RaceConductor,
    summary=Summary(standing),
    setup=RaceSetup,
    questions=RaceQuestions(),
    terminal=RaceScreen,
)
