"""When a computer player speaks."""

import random
from collections.abc import Callable

from voice_host.games.dream.computers.repertoire import repertoire
from voice_host.games.dream.conductor.table import DreamTable
from voice_host.games.dream.judge import Hinted
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.computer import Repertoire, choose_hint
from voice_host.games.dream.rules.views import view
from voice_host.hearing.ear import Heard
from voice_host.host.clock import Timer
from voice_host.host.narrator import Line
from voice_host.referee.rulings import Reason, Verdict

_THINKING = 1.5
# The dreamer's time to answer a computer's hint.
_ANSWERING = 3.2
_GIVING_WAY = 0.4


class Computers:
    def __init__(
        self, table: DreamTable, dreamer_has_the_floor: Callable[[], bool], spoke: Callable[[], None]
    ) -> None:
        self._table = table
        self._dreamer_has_the_floor = dreamer_has_the_floor
        self._spoke = spoke
        self._quiet_until = 0.0
        self._passes = 0
        # The card in play, and the hints for it.
        self._known = "", Repertoire()
        self._given_up_on: int | None = None

    def await_turn(self, since: float) -> None:
        stage, card = self._table.stage, len(self._table.night.plays) - 1
        if card == self._given_up_on:
            stage.timers.cancel("turn")
            return
        if hint := self._hint():
            stage.narrator.prepare(hint, self._voice())
        # It cannot see the table's own cards, so there is nothing to think about.
        thinking = _GIVING_WAY if self._table.setup.own_cards else _THINKING
        self._wait_until(max(since + thinking, self._quiet_until))

    def _wait_until(self, moment: float) -> None:
        self._table.stage.timers.set("turn", Timer(moment, self._speak))

    def _speak(self) -> None:
        table, stage = self._table, self._table.stage
        if stage.someone_speaks or self._dreamer_has_the_floor():
            self._wait_until(stage.now + _GIVING_WAY)
            return
        name, voice, card, hint = table.night.turn, self._voice(), len(table.night.plays) - 1, self._hint()
        self._passes = 0 if hint else self._passes + 1
        if hint:
            table.play(moves.GiveHint(card, hint, Verdict.LEGAL, Reason.UNRELATED, player=name))
            stage.speak(Line(hint, speaker=voice, extra={"by": name, "hint": hint}))
            self._quiet_until = stage.now + (_THINKING if table.state.computer_dreams else _ANSWERING)
        else:
            table.play(moves.Pass(silent=True))
        if not table.speakers.due and self._passes >= len(table.night.hint_givers):
            self._given_up_on, self._passes = card, 0
            stage.say("dream.out_of_hints" if table.night.plays[card].hints else "dream.no_hints_for_it")
        self._spoke()

    def _voice(self) -> int:
        return self._table.voice_of(self._table.night.turn)

    def _hint(self) -> str | None:
        table, night = self._table, self._table.night
        card = table.card(len(night.plays) - 1)

        def allowed(hint: str) -> bool:
            reading = table.judge.read(card, Heard(hint))
            return " " not in hint and isinstance(reading, Hinted) and reading.call.verdict is Verdict.LEGAL

        occasion = f"{table.setup.seed} {len(table.state.scored)} {len(night.plays)}"
        if self._known[0] != occasion:
            self._known = occasion, repertoire(card, table.judge.referee, random.Random(occasion))
        chance = random.Random(f"{occasion} {len(night.plays[-1].hints)}")
        seen, difficulty = view(table.state, night.turn), table.settings.difficulty
        return choose_hint(seen, self._known[1], difficulty, allowed, chance)
