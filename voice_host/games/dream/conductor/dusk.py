"""Roles are looked at, and the blindfold goes on."""

from voice_host.games.dream.conductor.scene import Scene
from voice_host.games.dream.conductor.sheets import next_page
from voice_host.games.dream.conductor.table import Table
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.state import Role, role_cards
from voice_host.hearing.ear import Utterance
from voice_host.host.clock import Timer
from voice_host.host.conductor import Action

COUNTDOWN = 3.0


class Dusk(Scene):
    help_line = "dream.look"

    def __init__(self, table: Table) -> None:
        super().__init__(table, ["ready", "wait", "go_on"])

    def enter(self, again: bool) -> None:
        stage, night = self.stage, self.table.night
        if again:
            stage.say("dream.dreamer_is", name=night.dreamer)
        state, setup = self.table.state, self.table.setup
        alone = len(state.people) == 1
        stage.say("dream.cue" if state.scored else "dream.teach_alone" if alone else "dream.teach")
        if setup.cards == "real" and not alone:
            self._name_the_cards()
        if setup.sheet:
            stage.say("dream.page", page=next_page(setup.sheet, state).number)
        stage.say("dream.ready_alone" if alone else "dream.look")
        stage.remind("dream.ask_ready")
        for key in ("dream.foul", "dream.blindfold", "dream.withdrawn", "dream.as_guess", "dream.last_guess"):
            stage.narrator.prepare(stage.wording(key))
        stage.narrator.prepare(stage.wording("dream.nightfall", name=night.turn))

    def half_heard(self, intent: str) -> None:
        """People can be asked to say it again, which a recording cannot."""
        if intent == "wait" or not self.stage.live:
            self.act(Action(intent))
        elif intent == "ready" and self.stage.timers.due_at("countdown") is None:
            self.stage.ask("dream.ask_ready")

    def overtaken_by(self, said: Utterance) -> bool:
        """Piped lines do not wait for the countdown: one that is meant for the night starts it."""
        if (
            self.stage.live
            or self.stage.timers.due_at("countdown") is None
            or self.menu.match(said.heard.text)
        ):
            return False
        self._start()
        return True

    def act(self, action: Action) -> None:
        stage = self.stage
        counting = stage.timers.due_at("countdown") is not None
        if action.name == "ready" and not counting:
            stage.cut_off()
            if stage.counts_down:
                stage.say("dream.blindfold")
                stage.timers.cancel("question")
                stage.timers.set("countdown", Timer(stage.now + COUNTDOWN, self._start))
            else:
                self._start()
        elif action.name == "wait" and counting:
            stage.cut_off()
            stage.timers.cancel("countdown")
            stage.say("dream.waiting")
            stage.remind("dream.ask_ready")
        elif action.name == "looking" and not counting:
            stage.remind("dream.ask_ready")

    def _name_the_cards(self) -> None:
        """The mix is told once, and again if the number of players changes."""
        state = self.table.state
        if state.scored and len(state.scored[-1].hint_givers) == len(state.night.hint_givers):
            self.stage.say("dream.deal_again")
        else:
            cards = role_cards(len(state.players))
            self.stage.say("dream.mix", **{role.value: cards.count(role) for role in Role})

    def _start(self) -> None:
        self.table.play(moves.StartNight())
