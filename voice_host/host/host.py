"""The host: takes speech, typing and taps from any source, and passes them to the game in order.

Everything here runs on one thread. Others reach it through `post` and `submit`.
"""

from collections.abc import Callable
from dataclasses import replace

from voice_host.hearing.ear import Clip, Expect, Heard, Utterance, Whose
from voice_host.hearing.stages import STALE_SECONDS, HearingTrouble, OwnSounds
from voice_host.host.board import Board, Phones
from voice_host.host.boards import board_for, is_stale
from voice_host.host.commands import Commands
from voice_host.host.conductor import Conductor
from voice_host.host.display import Display
from voice_host.host.draft import Draft
from voice_host.host.evening import Evening
from voice_host.host.intents import Action, Command, Intent, Joining, Reply, allowed
from voice_host.host.kitchen.kitchen import KitchenIntent
from voice_host.host.overheard import named_speaker
from voice_host.host.requests import Requests
from voice_host.host.sentences import Sentences
from voice_host.host.setup import Setup
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.rules import Audience
from voice_host.settings import Settings

LONGEST_TEXT = 5000


class Host:
    """Outside this package, its attributes are only read."""

    def __init__(self, stage: Stage, phones: Phones | None = None) -> None:
        self.stage = stage
        self.phones = phones
        self.conductor = Conductor(stage)
        # That of the party in play.
        self.journal: Journal | None = None
        self.evening = Evening(self)
        self.display = Display(self)
        self.commands = Commands(self)
        self._requests = Requests(self, self.commands)
        self._sentences = Sentences(self._requests.may_go_on, self._requests.stands_alone, self._hear)
        self.checking = self._requests.checking
        self._typing_since: float | None = None
        self._inbox = stage.hearing.inbox
        self._told: set[str] = set()

    @property
    def paused(self) -> bool:
        return self.commands.paused

    @property
    def asks_back(self) -> bool:
        """Whether it is waiting to hear that a request was meant."""
        return self.checking.request is not None

    @property
    def resting(self) -> bool:
        """Between games nothing is urgent, and the devices may save power."""
        return self.conductor is self.evening.lobby

    @property
    def saving(self) -> bool:
        """Whether the last move reached the disk."""
        return not self.journal or self.journal.saving

    @property
    def ending(self) -> bool:
        """The game is over or the table has quit, though the host may still be speaking."""
        return self.commands.quit or self.conductor.finished

    @property
    def finished(self) -> bool:
        return self.ending and not self.stage.narrator.busy

    def open_party(self, setup: Setup, journal: Journal, for_more_games: Settings | None = None) -> None:
        """Begins the party if the journal is empty, and otherwise resumes it.

        Given settings `for_more_games`, a live table is offered another game afterwards.
        """
        if for_more_games and self.stage.live:
            self.evening.open_lobby(Draft(for_more_games, setup.language), has_screen=True)
        self.evening.begin(setup, journal)
        self.advance(self.stage.real)

    def open_kitchen(self, draft: Draft) -> None:
        """Wait to be asked for a game, and again after each. Every party starts from that draft."""
        lobby = self.evening.open_lobby(draft, has_screen=False)
        self.hand_over(lobby)
        lobby.open(resumed=False)
        self.advance(self.stage.real)

    def hand_over(self, conductor: Conductor) -> None:
        self.conductor = conductor
        self.stage.overheard.show()
        self.stage.clear()
        self.commands.reset()
        self.checking.let_go()
        self.stage.interpreter = self.stage.language.interpreter(conductor.game)
        self._told.clear()

    def end_input(self) -> None:
        self.stage.input_ended = True

    def checkpoint(self, closing: bool = False) -> None:
        if self.journal:
            self.conductor.checkpoint()
            self.journal.note("finished", self.conductor.finished)
            self.evening.regulars.note(self.conductor, self.journal)
            # The voices are many numbers, so they are not written while the clock runs.
            if closing or self.paused or not self.conductor.timed:
                self.stage.speakers.note_in(self.journal)
            self.journal.write()

    def close_party(self) -> None:
        self.checkpoint(closing=True)
        if self.journal:
            self.journal.close()
        self.journal = None

    def post(self, call: Callable[[], None]) -> None:
        self._inbox.post(call)

    def submit(self, action: Action) -> None:
        """A key or a tap, from any thread."""
        self.post(lambda: self.act(action))

    def act(self, action: Action) -> None:
        if is_stale(self, action):
            return
        if action.intent is Command.SAY:
            self.typed(action.text)
        elif action.intent is Command.HUSH:
            self.stage.cut_off()
        elif action.intent is Command.LOOKING or not self.checking.take(action):
            self.commands.act(replace(action, text=action.text[:LONGEST_TEXT]))

    def intent_named(self, name: str) -> Intent | None:
        """Of all that the table can ever send in this game."""
        intents: tuple[Intent, ...] = (*Command, *Joining, *Reply, *self.conductor.intents, *KitchenIntent)
        return next((each for each in intents if each == name), None)

    def may_send(self, seat: str | None) -> list[Intent]:
        """Just now, from that seat's phone, or with no seat from the table."""
        conductor, question = self.conductor, self.stage.asking.question
        intents = allowed([*Command, *conductor.intents], conductor.phase(seat), from_phone=seat is not None)
        # With a question about quitting open, a phone's yes would be taken as the answer to that.
        may_reply = seat is None or (question and question.phones and not self.commands.confirming_quit)
        return [*intents, *Reply] if may_reply else intents

    def pause(self, line: str) -> None:
        self.commands.pause(line)

    def typing(self, since: float | None) -> None:
        """When the line that is being typed was begun, so that a turn waits for it as it would for speech."""
        self._typing_since = since

    def typed(self, text: str, began: float | None = None) -> None:
        """It may name its speaker, as in "[Ann] tiger"."""
        start, people = self.stage.real if began is None else began, self.conductor.people
        name, player, words = named_speaker(text[:LONGEST_TEXT], people)
        whose = Whose({player: 1.0}, player) if player else Whose()
        if name and people and not player:
            self.stage.aside("voices.no_such_player", typed=name)
            whose = Whose(dict.fromkeys(people, 1 / len(people)))
        self.understand(Utterance(start, self.stage.real, Heard(words.strip()), whose=whose))

    def listen(self, clip: Clip) -> None:
        self.stage.hearing.listen(clip, self)

    @property
    def now(self) -> float:
        return self.stage.real

    @property
    def own_sounds(self) -> OwnSounds:
        return self.stage.narrator

    def whose(self, clip: Clip) -> Whose:
        voiceprint = self.stage.speakers.voiceprint(clip) if self.conductor.tells_voices else None
        return self.conductor.whose(self.stage.clock.at(clip.start), voiceprint) if voiceprint else Whose()

    def expect(self, start: float, whose: Whose) -> Expect:
        expect = self.conductor.expect_from(self.stage.clock.at(start), whose)
        return expect if self._lobby_listens else self._requests.expect(start, expect)

    def understand(self, said: Utterance) -> None:
        if not said.heard.text or self.ending:
            return
        self.stage.overheard.show(said.heard.shown(self.stage.language.labels("unclear")), said.whose.sure)
        (self._hear if self._lobby_listens else self._sentences.take)(said)

    def tell_of(self, trouble: HearingTrouble) -> None:
        if trouble not in self._told and not self.resting:
            self._told.add(trouble)
            self.stage.aside(trouble.value)

    def wait(self, seconds: float) -> None:
        """Sleep until something is posted, which the next `advance` then handles."""
        self._inbox.wait(seconds)

    def advance(self, now: float, heard_until: float | None = None, speaking: bool = False) -> None:
        """Move on to a moment of real time. Speech begun after `heard_until` has not been passed on yet."""
        stage = self.stage
        stage.real = max(now, stage.real)
        stage.narrator.advance(stage.real, speaking or self._has_unheard_speech)
        stage.end_speech()
        while self._step(heard_until, speaking):
            self.display.changed = True
            stage.end_speech()
        self.display.warn("not_saving", not self.saving)
        stage.narrator.advance(stage.real, stage.someone_speaks)
        self._hold_clock()
        self.display.redraw_if_changed()

    def due(self) -> float | None:
        """The next moment of real time at which something happens by itself."""
        stage = self.stage
        if self._sentences.held:
            return self._sentences.due
        if stage.narrator.busy or self.paused:
            return stage.narrator.due
        if self.asks_back:
            return self.checking.lapses_at
        soonest = stage.timers.soonest()
        return None if soonest is None else stage.real + max(0.0, soonest - stage.now)

    @property
    def needs_an_answer(self) -> bool:
        """Nothing more will happen unless somebody speaks."""
        idle = (
            not (self.stage.narrator.busy or self._has_unheard_speech or self._sentences.held)
            and self._inbox.empty
        )
        return idle and (self.paused or self.stage.timers.only_reminders)

    def board(self, audience: Audience) -> Board:
        return board_for(self, audience)

    @property
    def _lobby_listens(self) -> bool:
        """It answers to the host's name itself."""
        return self.resting and not self.commands.confirming_quit

    @property
    def _has_unheard_speech(self) -> bool:
        return self.stage.hearing.unheard_since is not None

    def _hear(self, said: Utterance) -> None:
        at = self.stage.clock.at
        with self.stage.overheard.acting_on(said, self.conductor.records_speech):
            if not self.ending and (left := said if self._lobby_listens else self._requests.hear(said)):
                self.conductor.hear(replace(left, start=at(said.start), end=at(said.end)))

    def _step(self, heard_until: float | None, speaking: bool) -> bool:
        self._hold_clock()
        self.stage.someone_speaks = speaking or self._has_unheard_speech
        if self.evening.change_over():
            return True
        if call := self._inbox.take():
            call()
            return True
        waiting = [self.stage.real, heard_until, self.stage.hearing.unheard_since]
        if (typing := self._typing_since) is not None and typing > self.stage.real - STALE_SECONDS:
            waiting.append(typing)
        unheard_since = min(moment for moment in waiting if moment is not None)
        if self._sentences.advance(unheard_since):
            return True
        if held := self._sentences.held:
            unheard_since = min(unheard_since, held.start)
        else:
            self.checking.advance()
        if self.paused or self.commands.quit or self.asks_back:
            return False
        return self.stage.timers.ring_one(self.stage.now, self.stage.clock.at(unheard_since))

    def _hold_clock(self) -> None:
        held = self.stage.narrator.busy or self.paused or self.asks_back
        self.stage.clock.run(self.stage.real, not held)
