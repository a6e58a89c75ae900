"""Hosts Dicht dran: passes numbers to the scene that waits for them, and answers questions."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from voice_host.games.dicht.conductor import seats
from voice_host.games.dicht.conductor.answers import ANSWERS, answer, say_how_it_stands, say_scores
from voice_host.games.dicht.conductor.board import DichtBoard, board_for
from voice_host.games.dicht.conductor.chillies import Chillies, chilli_table
from voice_host.games.dicht.conductor.flow import Flow
from voice_host.games.dicht.conductor.hands import Hands
from voice_host.games.dicht.conductor.number_taker import NumberTaker
from voice_host.games.dicht.conductor.picking import Picking
from voice_host.games.dicht.conductor.scene import CannotBe
from voice_host.games.dicht.conductor.table import DichtTable, to_undo
from voice_host.games.dicht.intents import DichtIntent, Situation
from voice_host.games.dicht.rules import moves
from voice_host.games.dicht.rules.rules import RULES
from voice_host.games.dicht.rules.state import Phase
from voice_host.games.dicht.setup import DichtSetup
from voice_host.hearing.ear import Expect, Heard, Utterance
from voice_host.host.asking import Dialogue
from voice_host.host.conductor import Conductor
from voice_host.host.intents import (
    Action,
    Command,
    Intent,
    Reply,
    Request,
    Span,
    expecting,
    listened_for,
    recognised,
)
from voice_host.host.introductions import introductions, skip_introductions
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.journal.party import Party
from voice_host.rules import Audience, IllegalMove

# So many numbers are no part of anyone's introduction.
_PLAINLY_A_RING = 4


def _first_move(setup: DichtSetup) -> moves.Begin:
    cycles = setup.rounds or setup.dicht.cycles
    return moves.Begin(
        setup.players, cycles, chilli_table(setup), setup.dicht.discard, moves.Cards(setup.cards)
    )


class DichtConductor(Conductor):
    def __init__(self, stage: Stage, setup: DichtSetup, journal: Journal) -> None:
        super().__init__(stage, setup.game)
        self._table = DichtTable(stage, Party(RULES, journal, lambda: _first_move(setup)), setup)
        self._flow = Flow(self._table)
        self._numbers = NumberTaker(self._table, self._flow)
        self._menu = stage.language.phrases.menu([*recognised(self.intents), *Reply])
        cycle = self._table.state.table
        stage.vary(len(cycle.turns) if cycle else 0)

    @property
    def players(self) -> tuple[str, ...]:
        return self._table.state.players

    @property
    def absent(self) -> tuple[str, ...]:
        return tuple(sorted(self._table.state.absent))

    @property
    def former(self) -> Mapping[str, int]:
        totals = self._table.state.everyones_totals
        return {name: total for name, total in totals.items() if name not in self.players}

    @property
    def may_reseat(self) -> bool:
        state = self._table.state
        return state.phase is not Phase.OVER and not (state.table and state.table.turns)

    @property
    def may_deal_again(self) -> bool:
        return self._table.dealt and self._table.state.table is not None and self._table.alone is None

    @property
    def may_reopen(self) -> bool:
        return self.finished and not self._table.dealt

    @property
    def occasion(self) -> Mapping[Span, object]:
        state = self._table.state
        step = (len(state.table.turns), state.table.shown) if state.table else None
        return {Span.SCENE: (len(state.scored), state.cycles, state.reseatings), Span.STEP: step}

    @property
    def finished(self) -> bool:
        return self._flow.finished

    @property
    def tells_voices(self) -> bool:
        return not self._table.dealt

    @property
    def guards_seats(self) -> bool:
        """Once a turn has been played, whoever takes a free seat would see a hand that someone is playing."""
        cycle = self._table.state.table
        return self._table.dealt and bool(cycle and cycle.turns)

    @property
    def can_do(self) -> str:
        return "dicht.can_do"

    def phase(self, seat: str | None = None) -> int:
        cards = Situation.DEALT_CARDS if self._table.dealt else Situation.REAL_CARDS
        ending = Situation.OFFER * self._flow.offering | Situation.REOPENED * self._flow.reopened
        return cards | Situation.ALONE * (self._table.alone is not None) | ending

    def open(self, resumed: bool) -> None:
        table, stage = self._table, self.stage
        stage.say("welcome_back" if resumed else "dicht.welcome")
        if resumed:
            table.narration.take_up(table.state)
            self._take_up()
            return
        self._introduce(self._begin)

    def reopen(self) -> None:
        self._flow.reopen()

    def is_correction(self, text: str) -> bool:
        call = self._numbers.read(self._numbers.reader.without_host(text), typed=False)
        held = [card for tally in self._table.state.scored[-1].tallies for card in tally.hand]
        return call is not None and call.wrong in held

    def _begin(self) -> None:
        if self.stage.live:
            self.stage.say("dicht.teach")
        if not self._table.dealt:
            self._flow.open_real_cycle()
        self._flow.carry_on()

    def _introduce(self, then: Callable[[], None]) -> None:
        def dialogue() -> Dialogue[None]:
            yield from introductions(self.stage, self.people if self.tells_voices else ())
            then()

        self.stage.asking.begin(dialogue())

    def ends_introductions(self, text: str) -> bool:
        call = self._numbers.read(self._numbers.reader.without_host(text), typed=False)
        return call is not None and len(call.best) >= _PLAINLY_A_RING

    def expect(self, start: float) -> Expect:
        intents = [*listened_for(self.intents, self.phase()), *self.stage.asking.replies]
        return expecting(self.stage.language.phrases.menu(intents).wordings(1))

    def understands(self, heard: Heard, named: bool) -> bool:
        text = self._numbers.reader.without_host(heard.text)
        phrase, call = self._phrase(text), self._numbers.read(text, typed=False)
        if phrase or not call or not call.counts:
            return bool(phrase or call)
        # "Ninety has two chillies" tells the host something, and "do I draw two or three?" asks.
        book = self.stage.language.phrases
        tells = len(call.best) == 2 and book.mentioned(text, {"chillies": book.phrases["topic.dicht.chilli"]})
        return bool(tells) or call.corrects or isinstance(self._flow.scene, Chillies)

    def answers_with(self, text: str) -> bool:
        return (self._flow.offering or self._flow.reopened) and self._phrase(text) is not None

    def senses(self, named: bool) -> Mapping[str, Intent]:
        found: dict[str, Intent] = {each: each for each in (*ANSWERS, *self.stage.asking.replies)}
        if self._flow.offering:
            found |= dict.fromkeys(("another_cycle", "rematch", "play"), DichtIntent.ANOTHER_CYCLE)
            return found | dict.fromkeys(("finished", "sleep", "quit", "end_cycle"), Reply.NO)
        if self._flow.reopened:
            return found | dict.fromkeys(("finished", "go_on", "no"), DichtIntent.GO_ON)
        if isinstance(self._flow.scene, Hands):
            return found | {"finished": DichtIntent.THAT_IS_ALL, "no_cards": DichtIntent.NO_CARDS}
        return found

    def considered(self, request: Request, cards: Sequence[str], began: float) -> Request | None:
        """It is about the seat of whoever was named."""
        seats = tuple(map(self.players.index, request.action.players[:1]))
        return replace(request, action=replace(request.action, about=seats))

    def hear(self, said: Utterance, typed_at: int | None = None) -> None:
        """`typed_at` is the seat on whose phone it was typed."""
        text = self._numbers.reader.without_host(said.heard.text)
        said = replace(said, heard=replace(said.heard, text=text))
        if self._numbers.expect_correction(said):
            return
        phrase = self._phrase(text)
        if phrase and said.clip and self._means_nothing_now(phrase[0]):
            # It may be a misheard number, as 네 for 넷.
            phrase = None
        if phrase and (said.heard.sure or not phrase[0].use.grave):
            self._do(phrase[0], typed_at if phrase[1] is None else phrase[1])
            return
        self._numbers.hear(said, typed_at)
        if self._flow.offering and not phrase:
            self.stage.puzzled_by(said)

    def act(self, action: Action) -> None:
        players = self._table.state.players
        seat = players.index(action.by) if action.by in players else None
        if self.finished or (action.by is not None and seat is None):
            return
        match action.intent:
            case DichtIntent.PICK:
                self._pick(seat, next(iter(action.about), None))
            case Command.LEARN_VOICES if self.tells_voices:
                self._flow.settle()
                self.stage.speakers.ask_again(self.people)
                self._introduce(self._flow.ask_afresh)
            case DichtIntent.SAY:
                skip_introductions(self.stage)
                self.hear(Utterance(self.stage.now, self.stage.now, Heard(action.text)), seat)
            case Command.RESEAT if seats.reseat(self._table, action):
                self._numbers.forget()
                self._introduce(self._flow.carry_on)
            case Command.NEW_DEAL:
                seats.deal_again(self._table)
                self._flow.carry_on()
            case Command.LEAVE | Command.REJOIN:
                change = seats.leave if action.intent is Command.LEAVE else seats.come_back
                change(self._table, action.players[0])
                self._flow.carry_on()
            case Command.LOOKING:
                self._flow.wait_longer()
                self.stage.asking.wait_afresh()
            case intent:
                self._do(intent, seat if action.by else next(iter(action.about), None))

    def view(self, audience: Audience) -> DichtBoard:
        doubt = self._numbers.doubt if self.may_overhear(audience) else None
        return board_for(self._table, self._flow, audience, doubt.best[0] if doubt else None)

    def may_overhear(self, audience: Audience) -> bool:
        """A typed "play 63" is a secret pick."""
        return not self._table.dealt or self._table.alone is not None

    def checkpoint(self) -> None:
        if not self.stage.counts_down:
            self._flow.settle()
        self._table.narration.record_turn()

    def _phrase(self, text: str) -> tuple[Intent, int | None] | None:
        """Its intent, and the seat of anyone named with it."""
        seats, unnamed = self._numbers.reader.named(text, self._table.state.players)
        meaning = self._menu.match(text) or self._menu.match(unnamed)
        return (meaning.intent, next(iter(seats), None)) if meaning else None

    def _means_nothing_now(self, intent: Intent) -> bool:
        if self.stage.asking.takes(intent) or self._flow.offering:
            return False
        if intent is DichtIntent.THAT_IS_ALL:
            return not isinstance(self._flow.scene, Hands)
        return intent is Reply.YES and self.stage.timers.due_at("settle") is None

    def _do(self, intent: Intent, seat: int | None) -> None:
        table, stage, flow = self._table, self.stage, self._flow
        if stage.asking.take(intent):
            return
        match intent:
            case Command.UNDO:
                self._undo()
            case DichtIntent.ANOTHER_CYCLE:
                flow.add_cycle()
            case DichtIntent.GO_ON | Reply.YES:
                flow.settle(asked=True)
            case DichtIntent.THAT_IS_ALL if flow.reopened and not table.unfinished.cards:
                flow.settle(asked=True)
            case DichtIntent.THAT_IS_ALL | DichtIntent.NO_CARDS if isinstance(scene := flow.scene, Hands):
                before = table.state
                if intent is DichtIntent.THAT_IS_ALL:
                    scene.that_is_all()
                else:
                    scene.no_cards(seat)
                if table.state is not before:
                    flow.carry_on()
            case DichtIntent.END_CYCLE:
                with suppress(IllegalMove):
                    table.play(moves.EndCycle())
                    flow.carry_on()
            case Command.SCORES:
                flow.settle()
                if not self.finished:
                    say_scores(table)
            case Command.TIME:
                stage.say("dicht.no_clock")
            case Command.WHOSE_TURN:
                flow.ask(at_once=True)
            case Command.RULES:
                stage.say("dicht.rules")
                stage.say("dicht.rules_discard" if table.state.discard else "dicht.rules_deck")
                stage.say("dicht.rules_score")
            case Command.HELP:
                self.give_help(flow.scene.help_line)
            case _ if intent in ANSWERS:
                flow.settle()
                if not self.finished:
                    answer(table, intent)

    def _pick(self, seat: int | None, card: int | None) -> None:
        """From a screen. One that has come too late, or makes no sense, is passed over in silence."""
        seat = self._table.alone if seat is None else seat
        scene = self._flow.scene
        if isinstance(scene, Picking) and seat is not None and card is not None:
            with suppress(CannotBe):
                scene.pick(seat, card)
                self._numbers.forget()
                self._flow.carry_on()

    def _undo(self) -> None:
        table = self._table
        if table.unfinished.cards:
            table.hold(())
        elif move := to_undo(table):
            table.take_back(move)
        else:
            self.stage.say("nothing_to_undo")
            return
        self.stage.asking.end()
        self._numbers.forget()
        self.stage.say("undone")
        self._take_up()

    def _take_up(self) -> None:
        say_how_it_stands(self._table)
        self._flow.ask_afresh()
