"""Hosts When I Dream: changes the scene as the game moves on, and answers questions about it."""

import contextlib
import threading
from collections.abc import Mapping, Sequence
from dataclasses import replace

from pydantic import ValidationError

from voice_host.games.dream.conductor import answers, dealing, seats
from voice_host.games.dream.conductor.board import DreamBoard, board_for
from voice_host.games.dream.conductor.by_ear import asks_for_word, tell_role, tell_word
from voice_host.games.dream.conductor.computers_night import ComputersNight
from voice_host.games.dream.conductor.dawn import Dawn, names_a_call
from voice_host.games.dream.conductor.declaring import Declaring
from voice_host.games.dream.conductor.dreaming import ComputersStory
from voice_host.games.dream.conductor.dusk import Dusk
from voice_host.games.dream.conductor.narration import narrate, warn_of_list
from voice_host.games.dream.conductor.night import NightScene
from voice_host.games.dream.conductor.offer import let_computers_dream
from voice_host.games.dream.conductor.story import Story
from voice_host.games.dream.conductor.table import DreamScene, DreamTable
from voice_host.games.dream.conductor.undoing import take_back, take_back_scores
from voice_host.games.dream.intents import DARK, DreamIntent, Moment
from voice_host.games.dream.kitchen import night_wished_for, say_night_length
from voice_host.games.dream.rules.events import GameEnded
from voice_host.games.dream.rules.scoring import former_totals, totals, winners
from voice_host.games.dream.rules.state import Phase, State
from voice_host.games.dream.settings import DreamSettings
from voice_host.games.dream.setup import DreamSetup
from voice_host.games.dream.wishes import wish_for_computers
from voice_host.hearing.ear import Expect, Heard, Utterance, Voiceprint, Whose
from voice_host.host.conductor import Conductor
from voice_host.host.intents import Action, Command, Intent, Reply, Request, Span
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.referee.spoken import without_sense
from voice_host.rules import Audience, Crowd, IllegalMove

_SCENES: dict[Phase, type[DreamScene]] = {
    Phase.DUSK: Dusk,
    Phase.NIGHT: NightScene,
    Phase.LAST_GUESS: NightScene,
    Phase.STORY: Story,
    Phase.REVIEW: Dawn,
    Phase.OVER: DreamScene,
}
_FOR_A_COMPUTER: dict[object, type[DreamScene]] = {NightScene: ComputersNight, Story: ComputersStory}


def _scene_for(state: State) -> type[DreamScene] | None:
    if state.phase is Phase.REVIEW and state.night.undeclared:
        return Declaring
    scene = _SCENES.get(state.phase)
    return _FOR_A_COMPUTER.get(scene, scene) if state.computer_dreams else scene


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
    def absent(self) -> tuple[str, ...]:
        return tuple(sorted(self._table.state.absent))

    @property
    def former(self) -> Mapping[str, int]:
        return former_totals(self._table.state)

    @property
    def may_reseat(self) -> bool:
        return self._table.state.phase is Phase.DUSK

    @property
    def may_deal_again(self) -> bool:
        return self.may_reseat and self._table.setup.cards == "dealt" and len(self.people) > 1

    @property
    def may_reopen(self) -> bool:
        return self.finished

    @property
    def occasion(self) -> Mapping[Span, object]:
        state, night = self._table.state, self._table.state.tonight
        card = len(night.plays) if night else 0
        return {
            Span.SCENE: (len(state.scored), state.redeals, type(self._scene).__name__),
            Span.STEP: (card, self._table.rulings, self._scene.step),
            Span.TURN: (card, night.turn if night else None),
        }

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
        plays = self._table.night.plays if isinstance(self._scene, Dawn) else ()
        return [without_sense(play.word) for play in plays]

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
        if self.stage.live and not resumed:
            warn_of_list(self.stage, self._table.setup, self._table.state.nights)
        self._change_scene(again=resumed)
        if self.finished:
            state = self._table.state
            ended = GameEnded(totals(state), winners(state))
            narrate(self.stage, self._table.setup, state, ended, self._table.party.journal)

    def reopen(self) -> None:
        take_back_scores(self._table)
        self._scene = Dawn(self._table, reopened=True)
        self._scene.enter(again=True)

    def is_correction(self, text: str) -> bool:
        return names_a_call(self._table, self._table.state.scored[-1], text)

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
        is_a_wish = named and wish_for_computers(self._table.book, heard.text)
        return not is_a_wish and self._scene.understands(heard, named)

    def answers_with(self, text: str) -> bool:
        return not self._scene.moment & (DARK | Moment.STORY) and self._scene.menu.match(text) is not None

    def senses(self, named: bool) -> Mapping[str, Intent]:
        asked: dict[str, Intent] = {"night_length": DreamIntent.NIGHT_SECONDS} if named else {}
        return {"who_dreams": DreamIntent.WHO_DREAMS, **asked, **self._scene.senses(named)}

    def considered(self, request: Request, cards: Sequence[str], began: float) -> Request | None:
        action = request.action
        if action.intent is DreamIntent.NIGHT_SECONDS:
            seconds = night_wished_for(self.stage, action.text)
            wish = Action(action.intent, text=str(seconds), about=(seconds or 0,))
            return replace(request, action=wish) if seconds else None
        return self._scene.considered(request, cards, began)

    def grants(self, text: str) -> bool:
        if wish := wish_for_computers(self._table.book, text):
            self.stage.cut_off()
            if wish.intent is DreamIntent.DIFFICULTY:
                self.stage.say(f"kitchen.hints_{wish.text}")
            self.act(wish)
        table = self._table
        asks = table.state.tonight is not None and asks_for_word(table.book, text)
        return wish is not None or (asks and tell_word(self.stage, table.setup, table.state))

    def answer_plainly(self, label: str) -> None:
        table, state = self._table, self._table.state
        told = (label == "secret_word" and state.tonight and tell_word(self.stage, table.setup, state)) or (
            label == "secret_role" and state.tonight and tell_role(self.stage, state)
        )
        if not told:
            super().answer_plainly(label)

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
                seats.reseat(self._table, action)
            case Command.NEW_DEAL:
                seats.deal_again(self._table)
            case Command.LEAVE | Command.REJOIN if not self.finished:
                change = seats.leave if action.intent is Command.LEAVE else seats.come_back
                change(self._table, action.players[0])
                self._scene.settings_changed()
            case DreamIntent.NIGHT_SECONDS | DreamIntent.TURN_SECONDS | DreamIntent.DIFFICULTY:
                self._change_setting(action)
            case DreamIntent.COMPUTERS_DREAM if not self.finished:
                reply = Reply.NO if action.text == Reply.NO else Reply.YES
                if not (isinstance(self._scene, Dusk) and self.stage.asking.take(reply)):
                    let_computers_dream(self._table, reply is Reply.YES)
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
        return board_for(self._table, self._scene, audience)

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
            if table.state.absent:
                seats.clear_empty_seats(table)
            else:
                table.play(dealing.deal(table.setup, table.state))
            return
        self.stage.vary(len(table.state.scored))
        self._scene = kind(table)
        self._scene.enter(again)

    def _change_setting(self, action: Action) -> None:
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
        if self.finished or not take_back(self._table):
            self.stage.say("nothing_to_undo")
            return
        self.stage.say("undone")
        self._change_scene(again=True)
