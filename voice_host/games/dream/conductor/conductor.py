"""Hosts When I Dream: changes the scene as the game moves on, and answers questions about it."""

import contextlib
import math
import threading
from dataclasses import dataclass, replace
from functools import partial

from pydantic import ValidationError

from voice_host.errors import UserError
from voice_host.games.dream.conductor import dealing
from voice_host.games.dream.conductor.dawn import Dawn
from voice_host.games.dream.conductor.declaring import Declaring
from voice_host.games.dream.conductor.dusk import Dusk
from voice_host.games.dream.conductor.explaining import explain
from voice_host.games.dream.conductor.narration import narrate
from voice_host.games.dream.conductor.night import NightScene
from voice_host.games.dream.conductor.scene import Scene
from voice_host.games.dream.conductor.story import Story
from voice_host.games.dream.conductor.table import DreamParty, Table
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.events import GameEnded
from voice_host.games.dream.rules.review import Query
from voice_host.games.dream.rules.scoring import totals, winners
from voice_host.games.dream.rules.state import FEWEST_PLAYERS, MOST_PLAYERS, Phase, State
from voice_host.games.dream.rules.views import View, view
from voice_host.hearing.ear import Expect, Utterance
from voice_host.host.conductor import Action
from voice_host.host.scores import read_scores
from voice_host.host.setup import Setup, is_computer, player_names
from voice_host.host.stage import Stage
from voice_host.rules import Audience, Crowd, IllegalMove
from voice_host.settings import DreamSettings

_SCENES: dict[Phase, type[Scene]] = {
    Phase.DUSK: Dusk,
    Phase.NIGHT: NightScene,
    Phase.LAST_GUESS: NightScene,
    Phase.STORY: Story,
    Phase.REVIEW: Dawn,
    Phase.OVER: Scene,
}
# These happened by themselves, so "undo" looks past them.
_AUTOMATIC = (
    moves.Deal,
    moves.Restock,
    moves.TurnPage,
    moves.JudgeGuess,
    moves.JudgeStory,
    moves.RingBell,
    moves.Tell,
)


@dataclass(frozen=True)
class DreamBoard:
    """A view of the game, and what the host adds to it. Seconds are counted from when the board was made."""

    game: View
    night_seconds: float
    # The viewer's own, or everyone's. Zero is no limit, here and above.
    turn_seconds: float
    seconds_left: float | None
    countdown: float | None
    # The next thing said will be taken as the guess.
    cued: bool
    # The table holds the role cards, and at dawn says who had which.
    real_roles: bool
    declaring: bool
    # In the review.
    question: str
    asked: Query | None


def _scene_for(state: State) -> type[Scene] | None:
    return Declaring if state.phase is Phase.REVIEW and state.night.undeclared else _SCENES.get(state.phase)


def _deliberate(computers: frozenset[str], move: moves.Move) -> bool:
    passing = (isinstance(move, moves.Pass) and move.silent) or (
        isinstance(move, moves.GiveHint) and move.talk
    )
    by_computer = isinstance(move, moves.GiveHint) and move.player in computers
    return not (passing or by_computer or isinstance(move, _AUTOMATIC))


class DreamConductor:
    game = "dream"

    def __init__(self, stage: Stage, party: DreamParty, setup: Setup) -> None:
        self._stage = stage
        self._table = Table(stage, party, setup)
        self._table.after_move = self._follow
        self._scene = Scene(self._table)
        stage.seed, stage.occasion = str(setup.seed), len(party.state.scored)

    @property
    def finished(self) -> bool:
        return self._table.state.phase is Phase.OVER

    @property
    def timed(self) -> bool:
        return self._table.state.phase is Phase.NIGHT

    @property
    def saving(self) -> bool:
        return self._table.party.journal.saving

    def open(self, resumed: bool) -> None:
        threading.Thread(
            target=self._table.judge.referee.load, name="loading the referee", daemon=True
        ).start()
        self._stage.say("welcome_back" if resumed else "dream.welcome")
        self._change_scene(again=resumed)
        if self.finished:
            state = self._table.state
            narrate(self._stage, self._table.setup, state, GameEnded(totals(state), winners(state)))

    def expect(self, start: float) -> Expect:
        return self._scene.expect(start)

    def understands(self, text: str) -> bool:
        return False

    def hear(self, said: Utterance) -> None:
        if isinstance(self._scene, Dusk) and self._scene.overtaken_by(said):
            said = replace(said, start=self._stage.now)
        with contextlib.suppress(IllegalMove):
            self._scene.hear(said)

    def act(self, action: Action) -> None:
        stage, state = self._stage, self._table.state
        match action.name:
            case "undo":
                self._undo()
            case "scores" if state.scored:
                read_scores(stage, totals(state))
            case "scores":
                stage.say("no_scores")
            case "time":
                left = self._seconds_left()
                stage.say("dream.no_clock" if left is None else "dream.time", seconds=math.ceil(left or 0))
            case "whose_turn" if state.phase is Phase.NIGHT:
                stage.say("dream.turn", name=state.night.turn)
            case "whose_turn" if state.tonight:
                stage.say("dream.dreamer_is", name=state.night.dreamer)
            case "rules":
                stage.say("dream.rules")
            case "reseat" if action.by is None:
                self._reseat(action)
            case "night_seconds" | "turn_seconds":
                self._set_time(action)
            case "explain":
                explain(stage, state, action.text, action.by)
            case "help":
                stage.say(self._scene.help_line)
                stage.say("commands")
            case _:
                # A tap may be about a card or a hint that has since gone.
                with contextlib.suppress(IllegalMove):
                    self._scene.act(action)

    def view(self, audience: Audience) -> DreamBoard:
        scene, countdown = self._scene, self._stage.timers.due_at("countdown")
        return DreamBoard(
            game=view(self._table.state, audience),
            night_seconds=self._table.settings.night_seconds,
            turn_seconds=self._table.turn_seconds(audience),
            seconds_left=self._seconds_left(),
            countdown=None if countdown is None else max(0.0, countdown - self._stage.now),
            cued=isinstance(scene, NightScene) and scene.cued,
            real_roles=self._table.setup.cards == "real",
            declaring=isinstance(scene, Declaring),
            question=scene.question,
            asked=scene.asked if isinstance(scene, Dawn) else None,
        )

    def may_overhear(self, audience: Audience) -> bool:
        tonight = self._table.state.tonight
        return audience is Crowd.TABLE or (tonight is not None and audience in tonight.hint_givers)

    def checkpoint(self) -> None:
        if self._table.state.phase is Phase.NIGHT:
            self._table.note_time()
        self._table.party.journal.note("finished", self.finished)
        self._table.party.journal.write()

    def _seconds_left(self) -> float | None:
        bell = self._stage.timers.due_at("bell")
        return None if bell is None else max(0.0, bell - self._stage.now)

    def _follow(self) -> None:
        if type(self._scene) is _scene_for(self._table.state):
            self._scene.moved()
        else:
            self._change_scene(again=False)

    def _change_scene(self, again: bool) -> None:
        table = self._table
        self._stage.timers.clear()
        kind = _scene_for(table.state)
        if kind is None:
            self._scene = Scene(table)
            table.play(dealing.deal(table.setup, table.state))
            return
        self._stage.occasion = len(table.state.scored)
        self._scene = kind(table)
        self._scene.enter(again)

    def _reseat(self, action: Action) -> None:
        try:
            players = player_names(action.players, FEWEST_PLAYERS, MOST_PLAYERS)
            self._table.play(moves.Reseat(players, tuple(filter(is_computer, players)), action.renamed))
        except (IllegalMove, UserError):
            self._stage.say("dream.cannot_reseat")
            return
        settings, names = self._table.settings, dict(action.renamed)
        own = {names.get(name, name): seconds for name, seconds in settings.turn_seconds_for.items()}
        self._table.change_settings(settings.model_copy(update={"turn_seconds_for": own}))

    def _set_time(self, action: Action) -> None:
        """The table sets the night's length or everyone's turn, and a player their own turn."""
        settings = self._table.settings.model_dump()
        if action.by is None:
            settings[action.name] = action.text
        elif action.name == "turn_seconds" and not action.text:
            settings["turn_seconds_for"].pop(action.by, None)
        elif action.name == "turn_seconds":
            settings["turn_seconds_for"][action.by] = action.text
        with contextlib.suppress(ValidationError):
            self._table.change_settings(DreamSettings.model_validate(settings))
            self._scene.settings_changed()

    def _undo(self) -> None:
        table = self._table
        kept = (moves.JudgeGuess, moves.JudgeStory, moves.RingBell)
        deliberate = partial(_deliberate, table.state.computers)
        if self.finished or not table.party.undo(deliberate, lambda move: isinstance(move, kept)):
            self._stage.say("nothing_to_undo")
            return
        self._stage.say("undone")
        if table.state.tonight and not table.story_clips:
            table.story_text = table.night.story
        self._change_scene(again=True)
