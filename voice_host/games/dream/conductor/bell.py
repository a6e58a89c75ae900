"""The night's clock: the warning, the bell, and the question that follows it."""

from voice_host.games.dream.conductor.cues import Cues
from voice_host.games.dream.conductor.table import DreamTable
from voice_host.games.dream.rules import moves
from voice_host.games.dream.settings import LONGEST_NIGHT
from voice_host.host.asking import Question, until_moved_on
from voice_host.host.clock import Timer
from voice_host.speaking.chimes import Chime

_WARNING = 10.0


class Bell:
    def __init__(self, table: DreamTable, cues: Cues) -> None:
        self._table = table
        self._stage = table.stage
        self._cues = cues
        # None for a night with no time limit.
        self.at: float | None = float("-inf")

    def is_after(self, moment: float) -> bool:
        return self.at is None or moment < self.at

    def set(self) -> None:
        timers, seconds = self._stage.timers, self._table.settings.night_seconds
        self.at = self._table.night_began + seconds if seconds else None
        timers.cancel("bell")
        timers.cancel("warning")
        if self.at is not None:
            timers.set("bell", Timer(self.at, self._ring, patient=False))
            if self.at - _WARNING > self._stage.now:
                warn = Timer(self.at - _WARNING, lambda: self._stage.sound(Chime.TEN_SECONDS), patient=False)
                timers.set("warning", warn)

    def put_off(self, seconds: int) -> None:
        seconds = min(seconds, LONGEST_NIGHT)
        self._table.night_began += seconds
        self.set()
        self._stage.say("dream.more_time", seconds=seconds)

    def ring_now(self) -> None:
        self.at = self._stage.now
        self._ring()

    def ask_for_last_guess(self) -> None:
        if self._table.state.computer_dreams:
            return
        if cue := self._cues.latest:
            self._stage.timers.set("last guess", Timer(cue.until + 0.01, self.ask_for_last_guess))
            return
        question = Question("dream.last_guess", reminder="dream.ask_last_guess")
        self._stage.asking.begin(until_moved_on(question))

    def _ring(self) -> None:
        for timer in ("turn", "bell", "warning", "no guess"):
            self._stage.timers.cancel(timer)
        self._table.play(moves.RingBell())
        self._stage.sound(Chime.BELL)
        self._stage.timers.set("last guess", Timer(self.at or 0.0, self.ask_for_last_guess))
