"""Hosts When I Dream: changes the scene as the game moves on, and answers questions about it."""

import contextlib
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pydantic import ValidationError

from voice_host.errors import UserError
from voice_host.games.dream.conductor import answers, dealing
from voice_host.games.dream.conductor.dawn import Dawn
from voice_host.games.dream.conductor.declaring import Declaring
from voice_host.games.dream.conductor.dusk import Dusk
from voice_host.games.dream.conductor.narration import narrate
from voice_host.games.dream.conductor.night import NightScene
from voice_host.games.dream.conductor.story import Story
from voice_host.games.dream.conductor.table import DreamScene, DreamTable
from voice_host.games.dream.intents import DARK, DreamIntent, Moment
from voice_host.games.dream.kitchen import night_wished_for, say_night_length
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.events import GameEnded
from voice_host.games.dream.rules.review import Query
from voice_host.games.dream.rules.rules import RULES
from voice_host.games.dream.rules.scoring import totals, winners
from voice_host.games.dream.rules.state import FEWEST_PLAYERS, MOST_PLAYERS, Phase, State
from voice_host.games.dream.rules.views import View, view
from voice_host.games.dream.settings import DreamSettings
from voice_host.games.dream.setup import DreamSetup
from voice_host.hearing.ear import Expect, Heard, Utterance, Voiceprint, Whose
from voice_host.host.conductor import Conductor
from voice_host.host.intents import Action, Command, Intent, Request
from voice_host.host.setup import is_computer, player_names
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.rules import Audience, Crowd, IllegalMove

_SCENES: dict[Phase, type[DreamScene]] = {
    Phase.DUSK: Dusk,
    Phase.NIGHT: NightScene,
    Phase.LAST_GUESS: NightScene,
    Phase.STORY: Story,
    Phase.REVIEW: Dawn,
    Phase.OVER: DreamScene,
}
# These happened by themselves, so "undo" looks past them.
_AUTOMATIC = (
    moves.Deal,
    moves.Restock,
    moves.TurnPage,
    moves.DoubtHint,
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


def _scene_for(state: State) -> type[DreamScene] | None:
    return Declaring if state.phase is Phase.REVIEW and state.night.undeclared else _SCENES.get(state.phase)


def _deliberate(computers: frozenset[str], move: moves.Move) -> bool:
    passing = (isinstance(move, moves.Pass) and move.silent) or (
        isinstance(move, moves.GiveHint) and move.talk
    )
    by_computer = isinstance(move, moves.GiveHint) and move.player in computers
    return not (passing or by_computer or isinstance(move, _AUTOMATIC))


class DreamConductor(Conductor):
    def __init__(self, stage: Stage, setup: DreamSetup, journal: Journal) -> None:
        super().__init__(stage, setup.game)
        self._table = DreamTable(stage, setup, journal, self._follow)
        self._scene = DreamScene(self._table)
        stage.vary(len(self._table.state.scored))

    @property
    def players(self) -> tuple[str, ...]:
        return self._table.state.players

    @property
    def finished(self) -> bool:
        return self._table.state.phase is Phase.OVER

    @property
    def timed(self) -> bool:
        return self._table.state.phase is Phase.NIGHT

    @property
    def tells_voices(self) -> bool:
        return len(self.people) > 1

    @property
    def records_speech(self) -> bool:
        return bool(self._scene.moment & DARK)

    @property
    def guards_seats(self) -> bool:
        """Once a word is up, a free seat is a way for the dreamer to read it."""
        return bool(self._scene.moment & (DARK | Moment.STORY))

    @property
    def awaits_reply(self) -> bool:
        return super().awaits_reply or (isinstance(self._scene, NightScene) and self._scene.just_called_foul)

    @property
    def waits_for_sentence(self) -> bool:
        return isinstance(self._scene, Dawn) and self.stage.asking.just_asked

    @property
    def cards(self) -> Sequence[str]:
        return [play.word for play in self._table.night.plays] if isinstance(self._scene, Dawn) else ()

    @property
    def can_do(self) -> str:
        return self._scene.can_do

    def phase(self, seat: str | None = None) -> int:
        moment = self._scene.moment
        if seat is not None and moment & DARK:
            return moment | (Moment.DREAMING if seat == self._table.night.dreamer else Moment.HINTING)
        return moment

    def open(self, resumed: bool) -> None:
        # Python must wait for it at exit: a thread that is stopped inside C++ code aborts the process.
        threading.Thread(target=self._table.judge.load, name="loading the referee", daemon=False).start()
        self.stage.say("welcome_back" if resumed else "dream.welcome")
        self._change_scene(again=resumed)
        if self.finished:
            state = self._table.state
            narrate(self.stage, self._table.setup, state, GameEnded(totals(state), winners(state)))

    def whose(self, start: float, voiceprint: Voiceprint) -> Whose:
        if isinstance(self._scene, NightScene):
            return self._scene.whose(start, voiceprint)
        return super().whose(start, voiceprint)

    def ends_introductions(self, text: str) -> bool:
        meaning = self._scene.menu.match(text)
        return (
            self._scene.moment is Moment.DUSK and meaning is not None and meaning.intent is DreamIntent.READY
        )

    def expect_from(self, start: float, whose: Whose) -> Expect:
        return self._scene.expect(start, whose)

    def understands(self, heard: Heard, named: bool) -> bool:
        return self._scene.understands(heard, named)

    def answers_with(self, text: str) -> bool:
        return not self._scene.moment & (DARK | Moment.STORY) and self._scene.menu.match(text) is not None

    def senses(self, named: bool) -> Mapping[str, Intent]:
        asked: dict[str, Intent] = {"night_length": DreamIntent.NIGHT_SECONDS} if named else {}
        return {"who_dreams": DreamIntent.WHO_DREAMS, **asked, **self._scene.senses(named)}

    def considered(self, request: Request, cards: Sequence[str], began: float) -> Request | None:
        action = request.action
        if action.intent is Command.REMOVE_PLAYER and not isinstance(self._scene, Dusk):
            # It will only be refused.
            return replace(request, sure=True)
        if action.intent is DreamIntent.NIGHT_SECONDS:
            seconds = night_wished_for(self.stage, action.text)
            wish = Action(action.intent, text=str(seconds), about=(seconds or 0,))
            return replace(request, action=wish) if seconds else None
        return self._scene.considered(request, cards, began)

    def hear(self, said: Utterance) -> None:
        if isinstance(self._scene, Dusk) and self._scene.overtaken_by(said):
            said = replace(said, start=self.stage.now)
        with contextlib.suppress(IllegalMove):
            self._scene.hear(said)

    def act(self, action: Action) -> None:
        match action.intent:
            case Command.UNDO:
                self._undo()
            case intent if intent in answers.QUESTIONS:
                answers.answer(self._table, action)
            case Command.RESEAT:
                self._reseat(action)
            case DreamIntent.NIGHT_SECONDS | DreamIntent.TURN_SECONDS:
                self._set_time(action)
            case Command.LEARN_VOICES if self.tells_voices:
                self.stage.speakers.ask_again(self.people)
                if isinstance(self._scene, Dusk):
                    self._scene.enter(again=False)
                else:
                    self.stage.say("dream.voices_later")
            case Command.HELP:
                self.give_help(self._scene.help_line)
            case _:
                # A tap may be about a card or a hint that has since gone.
                with contextlib.suppress(IllegalMove):
                    self._scene.act(action)

    def view(self, audience: Audience) -> DreamBoard:
        scene = self._scene
        return DreamBoard(
            game=view(self._table.state, audience),
            night_seconds=self._table.settings.night_seconds,
            turn_seconds=self._table.turn_seconds(audience),
            seconds_left=self._table.seconds_left,
            countdown=self.stage.asking.seconds_left if scene.moment is Moment.COUNTDOWN else None,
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

    def _follow(self) -> None:
        if type(self._scene) is _scene_for(self._table.state):
            self._scene.moved()
        else:
            self._change_scene(again=False)

    def _change_scene(self, again: bool) -> None:
        table = self._table
        self.stage.clear()
        kind = _scene_for(table.state)
        if kind is None:
            self._scene = DreamScene(table)
            table.play(dealing.deal(table.setup, table.state))
            return
        self.stage.vary(len(table.state.scored))
        self._scene = kind(table)
        self._scene.enter(again)

    def _reseat(self, action: Action) -> None:
        try:
            players = player_names(action.players, FEWEST_PLAYERS, MOST_PLAYERS)
            move = moves.Reseat(players, tuple(filter(is_computer, players)), action.renamed)
            RULES.apply(self._table.state, move)
        except (IllegalMove, UserError):
            self.stage.say("dream.cannot_reseat")
            return
        self.stage.say("seated", names=list(players))
        self.stage.speakers.reseat(players, action.renamed)
        self._table.play(move)
        settings, names = self._table.settings, dict(action.renamed)
        own = {names.get(name, name): seconds for name, seconds in settings.turn_seconds_for.items()}
        self._table.change_settings(settings.model_copy(update={"turn_seconds_for": own}))

    def _set_time(self, action: Action) -> None:
        settings = self._table.settings.model_dump()
        if action.by is None:
            settings[action.intent] = action.text
        elif not action.text:
            settings["turn_seconds_for"].pop(action.by, None)
        else:
            settings["turn_seconds_for"][action.by] = action.text
        with contextlib.suppress(ValidationError):
            self._table.change_settings(DreamSettings.model_validate(settings))
            self._scene.settings_changed()
        # Asked for in words, rather than on a screen that shows it.
        if action.about:
            say_night_length(self.stage, action.about[0])

    def _undo(self) -> None:
        table = self._table
        kept = (moves.DoubtHint, moves.JudgeGuess, moves.JudgeStory, moves.RingBell)
        deliberate = partial(_deliberate, table.state.computers)
        if self.finished or not table.party.undo(deliberate, lambda move: isinstance(move, kept)):
            self.stage.say("nothing_to_undo")
            return
        self.stage.say("undone")
        if table.state.tonight and not table.story_clips:
            table.story_text = table.night.story
        self._change_scene(again=True)
