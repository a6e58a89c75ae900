"""The host: takes speech, typing and taps from any source, and passes them to the game in order.

Everything here runs on one thread. Others reach it through `post` and `submit`.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from voice_host.hearing.ear import Clip, Expect, Heard, Utterance
from voice_host.hearing.stages import STALE_SECONDS, HearingTrouble, OwnSounds
from voice_host.host.commands import Commands
from voice_host.host.conductor import Action, Conductor
from voice_host.host.stage import Caption, Stage
from voice_host.rules import Audience

LONGEST_TEXT = 5000


@dataclass(frozen=True)
class Board:
    """What one audience's screen shows."""

    game: str
    language: str
    view: object
    paused: bool
    # Whether the table's time is passing, for a screen that draws a clock between boards.
    clock_running: bool
    confirming_quit: bool
    finished: bool
    captions: tuple[Caption, ...]
    heard: str
    notices: tuple[str, ...]


class Screen(Protocol):
    def show(self, host: "Host") -> None:
        """Called on the host's thread after any change. It takes the boards it needs, and must not wait."""


class Host:
    def __init__(self, stage: Stage, conductor: Conductor) -> None:
        self.stage = stage
        self.conductor = conductor
        self.commands = Commands(stage, lambda: self.conductor)
        self.screens: list[Screen] = []
        # Between games nothing is urgent, and the devices may save power.
        self.resting = False
        # Called before each step, and says whether it changed anything, such as the conductor.
        self.overseer: Callable[[], bool] | None = None
        # When the line that is being typed was begun, so that the turn waits for it as it would for speech.
        self.typing_since: float | None = None
        self._inbox = stage.hearing.inbox
        self._heard = ""
        self._notices: dict[str, str] = {}
        self._told: set[str] = set()
        self._changed = True
        self._shown: object = None

    @property
    def ending(self) -> bool:
        """The game is over or the table has quit, though the host may still be speaking."""
        return self.commands.quit or self.conductor.finished

    @property
    def finished(self) -> bool:
        return self.ending and not self.stage.narrator.busy

    def open(self, resumed: bool = False) -> None:
        self.hand_over(self.conductor, resumed)
        self.advance(self.stage.real)

    def hand_over(self, conductor: Conductor, resumed: bool = False) -> None:
        self.conductor, self._heard = conductor, ""
        self.stage.timers.clear()
        self.commands.reset()
        self._told.clear()
        conductor.open(resumed)
        if resumed and not conductor.finished:
            self.commands.pause_after_restart()

    def redraw(self) -> None:
        for screen in tuple(self.screens):
            try:
                screen.show(self)
            except Exception as error:
                # A party has one chance, and can go on by ear.
                if not self.stage.live:
                    raise
                self.screens.remove(screen)
                self.notice("screen", self.stage.language.labels("screen_failed", trouble=repr(error)))

    def post(self, call: Callable[[], None]) -> None:
        self._inbox.post(call)

    def submit(self, action: Action) -> None:
        """A key or a tap. "say" carries typed words, and "hush" only cuts the host off."""
        self.post(lambda: self._act(replace(action, text=action.text[:LONGEST_TEXT])))

    def typed(self, text: str, began: float | None = None) -> None:
        start = self.stage.real if began is None else began
        self.understand(Utterance(start, self.stage.real, Heard(text[:LONGEST_TEXT].strip())))

    def listen(self, clip: Clip) -> None:
        self.stage.hearing.listen(clip, self)

    @property
    def now(self) -> float:
        return self.stage.real

    @property
    def own_sounds(self) -> OwnSounds:
        return self.stage.narrator

    def expect(self, start: float) -> Expect:
        return self.commands.expect(start, self.conductor.expect(self.stage.clock.at(start)))

    def understand(self, utterance: Utterance) -> None:
        if not utterance.heard.text or self.ending:
            return
        self._heard, at = utterance.heard.text, self.stage.clock.at
        if not self.commands.hear(utterance.start, utterance.end, utterance.heard):
            self.conductor.hear(replace(utterance, start=at(utterance.start), end=at(utterance.end)))

    def tell_of(self, trouble: HearingTrouble) -> None:
        if trouble not in self._told and not self.resting:
            self._told.add(trouble)
            self.stage.aside(trouble.value)

    def notice(self, subject: str, text: str | None) -> None:
        """Show a standing message on the screens, or take it down."""
        if self._notices.get(subject) != text:
            self._notices = {name: shown for name, shown in {**self._notices, subject: text}.items() if shown}
            self._changed = True

    def noticed(self, subject: str) -> bool:
        return subject in self._notices

    def warn(self, key: str, active: bool = True) -> None:
        """Say and show that something is amiss, once until it has been put right."""
        if active and key not in self._notices:
            self.stage.aside(key)
        self.notice(key, self.stage.wording(key) if active else None)

    def wait(self, seconds: float) -> None:
        """Sleep until something is posted, which the next `advance` then handles."""
        self._inbox.wait(seconds)

    def advance(self, now: float, heard_until: float | None = None, speaking: bool = False) -> None:
        """Move on to a moment of real time. Speech begun after `heard_until` has not been passed on yet."""
        stage = self.stage
        stage.real = max(now, stage.real)
        stage.narrator.advance(stage.real, speaking or self._has_unheard_speech)
        while self._step(heard_until, speaking):
            self._changed = True
            stage.end_speech()
        self.warn("not_saving", not self.conductor.saving)
        stage.narrator.advance(stage.real, stage.someone_speaks)
        self._hold_clock()
        shown = (stage.captions[-1].number if stage.captions else 0, stage.clock.running)
        if self._changed or shown != self._shown:
            self._changed, self._shown = False, shown
            self.redraw()

    def due(self) -> float | None:
        """The next moment of real time at which something happens by itself."""
        stage = self.stage
        if stage.narrator.busy or self.commands.paused:
            return stage.narrator.due
        soonest = stage.timers.soonest()
        return None if soonest is None else stage.real + max(0.0, soonest - stage.now)

    @property
    def needs_an_answer(self) -> bool:
        """Nothing more will happen unless somebody speaks."""
        idle = not (self.stage.narrator.busy or self._has_unheard_speech) and self._inbox.empty
        return idle and (self.commands.paused or self.stage.timers.only_reminders)

    def board(self, audience: Audience) -> Board:
        return Board(
            game=self.conductor.game,
            language=self.stage.language.code,
            view=self.conductor.view(audience),
            paused=self.commands.paused,
            clock_running=self.stage.clock.running,
            confirming_quit=self.commands.confirming_quit,
            finished=self.ending,
            captions=tuple(self.stage.captions),
            heard=self._heard if self.conductor.may_overhear(audience) else "",
            notices=tuple(self._notices.values()),
        )

    @property
    def _has_unheard_speech(self) -> bool:
        return self.stage.hearing.unheard_since is not None

    def _step(self, heard_until: float | None, speaking: bool) -> bool:
        self._hold_clock()
        self.stage.someone_speaks = speaking or self._has_unheard_speech
        if self.overseer and self.overseer():
            return True
        if call := self._inbox.take():
            call()
            return True
        if self.commands.paused or self.commands.quit:
            return False
        return self.stage.timers.ring_one(
            self.stage.now, self.stage.clock.at(self._unheard_since(heard_until))
        )

    def _hold_clock(self) -> None:
        self.stage.clock.run(self.stage.real, not (self.stage.narrator.busy or self.commands.paused))

    def _unheard_since(self, heard_until: float | None) -> float:
        waiting = [self.stage.real, heard_until, self.stage.hearing.unheard_since]
        if (typing := self.typing_since) is not None and typing > self.stage.real - STALE_SECONDS:
            waiting.append(typing)
        return min(moment for moment in waiting if moment is not None)

    def _act(self, action: Action) -> None:
        if action.name == "say" and action.by is None:
            self.typed(action.text)
        elif action.name == "hush":
            self.stage.cut_off()
        else:
            self.commands.act(action)
