"""Roles are looked at, and the blindfold goes on."""

from collections.abc import Mapping

from voice_host.games.dream.computers.waking import loading
from voice_host.games.dream.conductor.by_ear import lone_hint_giver, tell_role
from voice_host.games.dream.conductor.dealing import next_page
from voice_host.games.dream.conductor.offer import meet_the_computers
from voice_host.games.dream.conductor.table import DreamScene
from voice_host.games.dream.intents import DreamIntent, Moment
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.state import Role, role_cards
from voice_host.hearing.ear import Expect, Heard, Utterance, Whose
from voice_host.host.asking import Answer, Dialogue, Question
from voice_host.host.intents import Action, Command, Intent, Reply, expecting
from voice_host.host.introductions import introductions, skip_introductions

COUNTDOWN = 3.0
_TO_BEGIN, _AFTER_GOOD_NIGHT, _LONGEST_GOOD_NIGHT = 5.0, 1.5, 5.0


class Dusk(DreamScene):
    help_line = "dream.look"

    @property
    def moment(self) -> Moment:
        question = self.asking.question
        counting = (
            question and question.patience is not None and not (question.about_voices or self.asking.replies)
        )
        return Moment.COUNTDOWN if counting else Moment.DUSK

    def enter(self, again: bool) -> None:
        stage, night = self.stage, self.table.night
        if again:
            stage.say("dream.dreamer_is", name=night.dreamer)
        if self.table.state.computer_dreams:
            loading(self.table.setup.language)
        self.asking.begin(self._evening())
        for key in ("dream.foul", "dream.blindfold", "dream.withdrawn", "dream.as_guess", "dream.last_guess"):
            stage.narrator.prepare(stage.wording(key))
        stage.narrator.prepare(stage.wording("dream.nightfall", name=night.turn))

    def expect(self, start: float, whose: Whose) -> Expect:
        return expecting(self.table.book.menu(self.asking.replies).wordings(), super().expect(start, whose))

    def understands(self, heard: Heard, named: bool) -> bool:
        """A bare "okay" is no word that the blindfold is on."""
        if self.asking.replies:
            return bool(self._reply_in(heard)) or super().understands(heard, named)
        return super().understands(heard, named) or not (named or self.table.book.content(heard.text))

    def hear(self, said: Utterance) -> None:
        if not ((reply := self._reply_in(said.heard)) and self.asking.take(reply)):
            super().hear(said)

    def _reply_in(self, heard: Heard) -> Reply | None:
        meaning = self.table.book.menu(self.asking.replies).match(heard.text)
        return meaning.intent if meaning else None

    def senses(self, named: bool) -> Mapping[str, Intent]:
        if self.asking.replies:
            return {"yes": Reply.YES, "go_on": Reply.YES, "no": Reply.NO, "ready": DreamIntent.READY}
        ready = dict.fromkeys(("ready", "go_on", "resume", "yes", "finished"), DreamIntent.READY)
        return ready | dict.fromkeys(("no",) if named else ("no", "wait"), DreamIntent.WAIT)

    def puzzled_by(self, said: Utterance) -> None:
        if self.moment is Moment.DUSK:
            super().puzzled_by(said)

    def half_heard(self, intent: Intent) -> None:
        """People can be asked to say it again, which a recording cannot."""
        if intent is DreamIntent.WAIT or not self.stage.live:
            self.act(Action(intent))
        elif intent is DreamIntent.READY and self.moment is Moment.DUSK:
            self.asking.begin(self._get_ready("dream.ask_ready"))

    def overtaken_by(self, said: Utterance) -> bool:
        """Piped lines do not wait for the countdown: one that is meant for the night starts it."""
        if self.stage.live or self.moment is Moment.DUSK or self.menu.match(said.heard.text):
            return False
        self.asking.answer(Answer())
        return True

    def act(self, action: Action) -> None:
        if action.intent is DreamIntent.READY:
            skip_introductions(self.stage)
        if action.intent in (Command.LOOKING, DreamIntent.WAIT) and self.moment is Moment.DUSK:
            self.asking.wait_afresh()
            if action.intent is DreamIntent.WAIT:
                self.asking.nudge("dream.no_hurry")
        super().act(action)

    def _evening(self) -> Dialogue[None]:
        stage, state, setup = self.stage, self.table.state, self.table.setup
        yield from introductions(stage, state.people)
        if (yield from meet_the_computers(self.table)) and not setup.own_cards:
            yield from self._get_ready("dream.waiting", ready=True)
            return
        alone = len(state.people) == 1
        if state.computer_dreams:
            self._introduce_computers_night()
        elif self.table.speakers.knows_dreamer:
            stage.say("dream.remind_voice" if state.scored else "dream.teach_voice")
        elif alone and not state.scored:
            stage.say("dream.teach_alone")
        elif not alone and (not self._warn_of_voices() or not state.scored):
            stage.say("dream.remind" if state.scored else "dream.teach")
        if setup.own_cards and not state.scored:
            stage.say("dream.own.how")
        if setup.cards == "real" and not alone:
            self._name_the_cards()
        if setup.sheet:
            stage.say("dream.page", page=next_page(setup.sheet, state).number)
        if state.computer_dreams:
            yield from self._get_ready("dream.bot.ready" if tell_role(stage, state) else "dream.bot.look")
        else:
            yield from self._get_ready("dream.ready_alone" if alone else "dream.look")

    def _introduce_computers_night(self) -> None:
        stage, state = self.stage, self.table.state
        if not any(night.dreamer in state.computers for night in state.scored):
            line = "dream.bot.teach_alone" if lone_hint_giver(state) else "dream.bot.teach"
            stage.say(line, name=state.night.dreamer)
        elif loading(self.table.setup.language).lacks_vectors and stage.speakers.first_warning("vectors"):
            stage.say("dream.bot.no_model")

    def _warn_of_voices(self) -> bool:
        """Whether the dreamer has now been asked to keep to the cue."""
        speakers, dreamer, alike = (
            self.stage.speakers,
            self.table.night.dreamer,
            self.table.speakers.too_like_dreamer,
        )
        if speakers.room_is_loud and speakers.first_warning("loud room"):
            self.stage.say("dream.too_loud")
        elif alike and speakers.known.introduced and speakers.first_warning(f"voice of {dreamer}"):
            self.stage.say("dream.too_alike", name=dreamer, other=alike[0])
        else:
            return False
        return True

    def _count_down(self) -> Dialogue[Answer]:
        """At a table that was introduced, the dreamer's good-night line takes the place of the seconds."""
        stage, waiting, dreamer = self.stage, (DreamIntent.WAIT,), self.table.night.dreamer
        if not (stage.live and stage.hearing.has_microphone and stage.speakers.known.introduced):
            return (yield Question("dream.blindfold", answers=waiting, patience=COUNTDOWN))
        answer = yield Question("dream.good_night", {"name": dreamer}, waiting, open=True, patience=_TO_BEGIN)
        began = stage.now
        while answer.said and not answer.intent and stage.now < began + _LONGEST_GOOD_NIGHT:
            if answer.said.clip:
                self.table.speakers.is_dreamers(answer.said.clip)
            answer = yield Question(None, answers=waiting, open=True, patience=_AFTER_GOOD_NIGHT)
        return answer

    def _get_ready(self, line: str, ready: bool = False) -> Dialogue[None]:
        """If the table is `ready`, it has already said so."""
        computer_dreams, alone = self.table.state.computer_dreams, len(self.table.state.people) == 1
        while True:
            if not ready:
                reminder = "dream.bot.ready" if computer_dreams or alone else "dream.ask_ready"
                yield Question(line, answers=(DreamIntent.READY,), reminder=reminder)
                self.stage.cut_off()
            if computer_dreams or not self.stage.counts_down:
                break
            if not (yield from self._count_down()).intent:
                break
            self.stage.cut_off()
            line, ready = "dream.waiting", False
        self.table.play(moves.StartNight())

    def _name_the_cards(self) -> None:
        """The mix is told once, and again if the number of players changes."""
        state = self.table.state
        if state.scored and len(state.scored[-1].hint_givers) == len(state.night.hint_givers):
            self.stage.say("dream.deal_again")
        else:
            cards = role_cards(len(state.players))
            self.stage.say("dream.mix", **{role.value: cards.count(role) for role in Role})
