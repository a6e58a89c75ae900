"""Moving the game on: the host's own moves, the next question, and the end."""

from voice_host.games.dicht.conductor.answers import say_hand
from voice_host.games.dicht.conductor.calling import Calling
from voice_host.games.dicht.conductor.chillies import Chillies
from voice_host.games.dicht.conductor.hands import Hands
from voice_host.games.dicht.conductor.narration import listed, say_cycle, standings
from voice_host.games.dicht.conductor.picking import Picking, computer_pick
from voice_host.games.dicht.conductor.ring import Ring
from voice_host.games.dicht.conductor.scene import DichtScene
from voice_host.games.dicht.conductor.seats import clear_empty_seats
from voice_host.games.dicht.conductor.table import DichtTable
from voice_host.games.dicht.intents import DichtIntent
from voice_host.games.dicht.rules import moves
from voice_host.games.dicht.rules.chance import host_move
from voice_host.games.dicht.rules.state import Phase
from voice_host.games.dicht.rules.views import view
from voice_host.host.asking import Dialogue, Question, until_moved_on
from voice_host.host.clock import Timer
from voice_host.host.intents import Reply
from voice_host.host.scores import announce_result, read_scores

# The host is deaf while it speaks, so it leaves room for a "no" before anyone moves a card or scores.
_BEFORE_REVEAL, _BEFORE_SCORE = 1.5, 4.0
# A file's silences take no time, and whatever it says next ends the wait.
_BEFORE_SCORE_FROM_FILE = 60.0
_OFFER = 10.0


class Flow:
    def __init__(self, table: DichtTable) -> None:
        self._table = table
        self._stage = table.stage
        self.finished = False
        # The game was over, and the last hands are being corrected. The scores wait to be asked for.
        self.reopened = False

    @property
    def scene(self) -> DichtScene:
        table, state = self._table, self._table.state
        if state.phase is Phase.OVER:
            return DichtScene(table)
        if table.dealt:
            return Picking(table)
        if state.chillies_needed:
            return Chillies(table)
        if state.phase is Phase.SET_UP:
            return Ring(table)
        return Hands(table) if table.cycle.ended else Calling(table)

    @property
    def offering(self) -> bool:
        """Whether the table is being asked about a further cycle."""
        return self._table.state.phase is Phase.OVER and not self.finished

    def carry_on(self, *, at_once: bool = False) -> None:
        table, stage = self._table, self._stage
        stage.timers.cancel("settle")
        if not self.offering:
            stage.asking.end()
        while move := self._own_move():
            if isinstance(move, moves.Score) and table.unfinished.cards:
                break
            if self.reopened and not at_once:
                stage.asking.begin(until_moved_on(Question("dicht.reopened")))
                return
            if not at_once and (wait := self._wait_before(move)):
                stage.timers.set("settle", Timer(stage.now + wait, self.settle))
                return
            table.play(move)
            self._after(move)
        if table.state.phase is Phase.OVER:
            self._end(at_once=not stage.live or table.setup.rounds is not None or self.reopened)
        else:
            self.ask(at_once=self.scene.asks_at_once)

    def wait_longer(self) -> None:
        """For a correction that has been begun."""
        if self._stage.timers.due_at("settle") is not None:
            self.carry_on()

    def settle(self, asked: bool = False) -> None:
        """Stop waiting for a correction."""
        if host_move(self._table.state, self._table.setup.seed) and (asked or not self.reopened):
            self.carry_on(at_once=True)

    def reopen(self) -> None:
        table = self._table
        table.take_back(next(move for move in reversed(table.party.moves) if isinstance(move, moves.Score)))
        self.finished, self.reopened = False, True
        self.carry_on()

    def ask(self, *, at_once: bool) -> None:
        if question := self.scene.question():
            self._stage.asking.begin(until_moved_on(Question(*question, at_once=at_once)))

    def ask_afresh(self) -> None:
        """Carry on, and say what is wanted even if the table usually knows."""
        state = self._table.state
        waiting = bool(state.waiting_for) or (state.phase is Phase.SET_UP and not self._table.dealt)
        self.carry_on()
        if waiting and not self.scene.asks_at_once:
            self.ask(at_once=True)

    def open_real_cycle(self) -> None:
        table = self._table
        table.by_ear.clear()
        say_cycle(self._stage, table.state)
        self._stage.say("dicht.lay_again" if table.state.scored else "dicht.lay")

    def add_cycle(self) -> None:
        table = self._table
        if table.state.cycle < table.state.cycles:
            self._stage.say("dicht.cycles_to_come")
            return
        over = table.state.phase is Phase.OVER
        table.play(moves.AnotherCycle())
        if over:
            if not table.dealt:
                self.open_real_cycle()
            self.carry_on()

    def _own_move(self) -> moves.Move | None:
        table = self._table
        clear_empty_seats(table)
        return (table.dealt and computer_pick(table)) or host_move(table.state, table.setup.seed)

    def _wait_before(self, move: moves.Move) -> float:
        table = self._table
        if isinstance(move, moves.Score) and not table.dealt:
            return _BEFORE_SCORE if self._stage.counts_down else _BEFORE_SCORE_FROM_FILE
        if isinstance(move, moves.Reveal) and self._stage.live and not table.dealt:
            return _BEFORE_REVEAL if table.by_ear.intersection(table.cycle.chosen) else 0.0
        return 0.0

    def _after(self, move: moves.Move) -> None:
        table, stage, state = self._table, self._stage, self._table.state
        if isinstance(move, moves.Score) and not table.dealt and state.phase is Phase.SET_UP:
            self.open_real_cycle()
        elif isinstance(move, moves.Deal):
            if table.alone is not None:
                say_hand(table)
            if not state.scored:
                stage.say("dicht.pick" if table.alone is None else "dicht.pick_alone")
        elif isinstance(move, moves.Reveal) and table.alone is not None:
            hand = view(state, table.alone).hand
            if hand and hand.drawn:
                stage.say("dicht.drew", cards=listed(hand.drawn))
            # A table that wants few words knows which card it played.
            if hand and hand.cards and not table.cycle.ended and (hand.drawn or not stage.brief):
                say_hand(table)

    def _end(self, *, at_once: bool) -> None:
        stage, state = self._stage, self._table.state
        if at_once:
            stage.clear()
            self.finished, self.reopened = True, False
            announce_result(stage, standings(state), state.winners)
            self._table.party.journal.note("finished", True)
            self._table.party.journal.write()
        elif not stage.asking.takes(DichtIntent.ANOTHER_CYCLE):
            if len(state.scored) > 1:
                read_scores(stage, standings(state))
            stage.asking.begin(self._offer())

    def _offer(self) -> Dialogue[None]:
        accepting = (Reply.YES, DichtIntent.ANOTHER_CYCLE)
        declining = (Reply.NO, DichtIntent.GO_ON, DichtIntent.THAT_IS_ALL)
        answer = yield Question(
            "dicht.offer", answers=(*accepting, *declining), patience=_OFFER, has_own_buttons=True
        )
        if answer.intent in accepting:
            self.add_cycle()
        else:
            self._end(at_once=True)
