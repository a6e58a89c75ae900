"""The host: takes speech, typing and taps from any source, and passes them to the game in order.

Everything here runs on one thread. Others reach it through `post` and `submit`.
"""

import queue
import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from voice_host.hearing.ear import Clip, Heard
from voice_host.host.commands import Commands
from voice_host.host.conductor import Action, Conductor, Said
from voice_host.host.halves import Halves
from voice_host.host.repeats import Repeats
from voice_host.host.stage import Caption, Stage
from voice_host.languages.phrases import squash
from voice_host.rules import Audience

LONGEST_TEXT = 5000
# Speech that has waited this long is about a card that is gone.
_STALE = 12.0
# Speech that was already sounding when the microphone opened may be the tail of the host's own line.
_ECHO_MARGIN = 0.15
_NOISY_CLIPS = 3
# The voice detector may take so much of a chime for speech. Nearly every word is longer.
_BLIP = 0.25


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
        # The microphone's level from 0 to 1, or None without one. Screens may read it from any thread.
        self.level: float | None = None
        # When the line that is being typed was begun, so that the turn waits for it as it would for speech.
        self.typing_since: float | None = None
        self._inbox: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._posted = threading.Event()
        self._clips: deque[Clip] = deque()
        self._recognising: Clip | None = None
        self._halves, self._repeats = Halves(), Repeats()
        self._heard = ""
        self._notices: dict[str, str] = {}
        self._told: set[str] = set()
        self._noisy_run = 0
        self._changed = True
        self._shown: object = None
        stage.hearing.post = self.post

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
        self._inbox.put(call)
        self._posted.set()

    def submit(self, action: Action) -> None:
        """A key or a tap. "say" carries typed words, and "hush" only cuts the host off."""
        self.post(lambda: self._act(replace(action, text=action.text[:LONGEST_TEXT])))

    def typed(self, text: str, began: float | None = None) -> None:
        start = self.stage.real if began is None else began
        self._understand(start, self.stage.real, Heard(text[:LONGEST_TEXT].strip()), None)

    def listen(self, clip: Clip) -> None:
        if clip.end - clip.start < _BLIP and self.stage.narrator.chimed_through(clip.start, clip.end):
            return
        self._clips.append(clip)
        self._recognise_next()

    def follow(self, so_far: Clip) -> None:
        """Let a streaming recogniser get ahead, if it has nothing better to do."""
        if not self._recognising:
            self._recognising = so_far
            self.stage.hearing.quickly(lambda ear: ear.follow(so_far), lambda _: self._recognised(None, None))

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
        self._posted.wait(seconds)
        self._posted.clear()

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
        idle = not (self.stage.narrator.busy or self._recognising) and self._inbox.empty()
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
        return bool(self._recognising or self._clips)

    def _step(self, heard_until: float | None, speaking: bool) -> bool:
        self._hold_clock()
        self.stage.someone_speaks = speaking or self._has_unheard_speech
        if self.overseer and self.overseer():
            return True
        if not self._inbox.empty():
            self._inbox.get()()
            return True
        if self.commands.paused or self.commands.quit:
            return False
        return self.stage.timers.ring_one(
            self.stage.now, self.stage.clock.at(self._unheard_since(heard_until))
        )

    def _hold_clock(self) -> None:
        self.stage.clock.run(self.stage.real, not (self.stage.narrator.busy or self.commands.paused))

    def _unheard_since(self, heard_until: float | None) -> float:
        waiting = [clip.start for clip in (self._recognising, *self._clips) if clip]
        if (typing := self.typing_since) is not None and typing > self.stage.real - _STALE:
            waiting.append(typing)
        return min([self.stage.real if heard_until is None else heard_until, self.stage.real, *waiting])

    def _act(self, action: Action) -> None:
        if action.name == "say" and action.by is None:
            self.typed(action.text)
        elif action.name == "hush":
            self.stage.cut_off()
        else:
            self.commands.act(action)

    def _recognise_next(self) -> None:
        """One at a time, since what to listen for depends on what the last one was."""
        while self._clips and self._clips[0].end < self.stage.real - _STALE:
            self._clips.popleft()
            self._tell_once("falling_behind")
        if self._recognising or not self._clips:
            return
        self._recognising = clip = self._clips.popleft()
        expect = self.commands.expect(clip.start, self.conductor.expect(self.stage.clock.at(clip.start)))

        def mended(heard: Heard) -> Heard:
            return self._repeats.confirm(clip, self._halves.join(clip, heard, expect), expect)

        self.stage.hearing.quickly(
            lambda ear: ear.hear(clip, expect), lambda heard: self._recognised(clip, heard and mended(heard))
        )

    def _recognised(self, clip: Clip | None, heard: Heard | None) -> None:
        self._recognising = None
        if clip and heard is None:
            self._tell_once("hearing_failed")
        elif clip and heard and heard.text and not self._is_echo(clip, heard):
            self._noisy_run = self._noisy_run + 1 if heard.noisy else 0
            self._understand(clip.start, clip.end, heard, clip)
            if self._noisy_run >= _NOISY_CLIPS:
                self._tell_once("too_noisy")
        self._recognise_next()

    def _is_echo(self, clip: Clip, heard: Heard) -> bool:
        line = self.stage.narrator.just_before(clip.start, _ECHO_MARGIN) if self.stage.live else ""
        return bool(line) and squash(line).endswith(squash(heard.text))

    def _tell_once(self, key: str) -> None:
        if key not in self._told and not self.resting:
            self._told.add(key)
            self.stage.aside(key)

    def _understand(self, start: float, end: float, heard: Heard, clip: Clip | None) -> None:
        if not heard.text or self.ending:
            return
        self._heard = heard.text
        if not self.commands.hear(start, end, heard):
            self.conductor.hear(Said(self.stage.clock.at(start), self.stage.clock.at(end), heard, clip))
