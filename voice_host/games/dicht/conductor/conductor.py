"""Hosts Dicht dran: passes numbers to the scene that waits for them, and answers questions."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from voice_host.errors import UserError
from voice_host.games.dicht.conductor.answers import ANSWERS, answer, say_how_it_stands, say_scores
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
from voice_host.games.dicht.rules.views import View, view
from voice_host.games.dicht.setup import SEATS, DichtSetup
from voice_host.hearing.ear import Expect, Heard, Utterance
from voice_host.host.asking import Dialogue
from voice_host.host.conductor import Conductor
from voice_host.host.intents import (
    Action,
    Command,
    Intent,
    Reply,
    Request,
    expecting,
    listened_for,
    recognised,
)
from voice_host.host.introductions import introductions, skip_introductions
from voice_host.host.setup import is_computer, player_names
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.journal.party import Party
from voice_host.rules import Audience, Crowd, IllegalMove

# So many numbers are no part of anyone's introduction.
_PLAINLY_A_RING = 4


@dataclass(frozen=True)
class DichtBoard:
    """A view of the game, and what the host adds to it. The table sees the hand of a person playing alone."""

    game: View
    computers: tuple[str, ...]
    # What the host is waiting to be told, with real cards.
    question: str
    # The start of a ring or a hand that is being read out.
    so_far: tuple[int, ...]
    # The host has asked whether this is what it heard: yes and no answer.
    doubt: int | None
    # The host has asked about a further cycle.
    offering: bool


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
        return (
            cards | Situation.ALONE * (self._table.alone is not None) | Situation.OFFER * self._flow.offering
        )

    def open(self, resumed: bool) -> None:
        table, stage = self._table, self.stage
        stage.say("welcome_back" if resumed else "dicht.welcome")
        if resumed:
            table.narration.take_up(table.state)
            self._take_up()
            return
        self._introduce(self._begin)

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
        return self._flow.offering and self._phrase(text) is not None

    def senses(self, named: bool) -> Mapping[str, Intent]:
        found: dict[str, Intent] = {each: each for each in (*ANSWERS, *self.stage.asking.replies)}
        if self._flow.offering:
            found |= dict.fromkeys(("another_cycle", "rematch", "play"), DichtIntent.ANOTHER_CYCLE)
            return found | dict.fromkeys(("finished", "sleep", "quit", "end_cycle"), Reply.NO)
        if isinstance(self._flow.scene, Hands):
            return found | {"finished": DichtIntent.THAT_IS_ALL, "no_cards": DichtIntent.NO_CARDS}
        return found

    def considered(self, request: Request, cards: Sequence[str], began: float) -> Request | None:
        """It is about the seat of whoever was named."""
        seats = tuple(map(self.players.index, request.action.players[:1]))
        return replace(request, action=replace(request.action, about=seats))

    def hear(self, said: Utterance) -> None:
        text = self._numbers.reader.without_host(said.heard.text)
        said = replace(said, heard=replace(said.heard, text=text))
        if self._numbers.expect_correction(said):
            return
        phrase = self._phrase(text)
        if phrase and said.clip and self._means_nothing_now(phrase[0]):
            # It may be a misheard number, as 네 for 넷.
            phrase = None
        if phrase and (said.heard.sure or not phrase[0].use.grave):
            self._do(*phrase)
            return
        self._numbers.hear(said)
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
                self.hear(Utterance(self.stage.now, self.stage.now, Heard(action.text)))
            case Command.RESEAT:
                self._reseat(action)
            case intent:
                self._do(intent, seat if action.by else next(iter(action.about), None))

    def view(self, audience: Audience) -> DichtBoard:
        table, players = self._table, self._table.state.players
        question = None if table.dealt else self._flow.scene.question()
        doubt = self._numbers.doubt
        seat = players.index(audience) if audience in players else None
        if audience is Crowd.TABLE:
            seat = table.alone
        return DichtBoard(
            game=view(table.state, seat),
            computers=tuple(filter(is_computer, players)),
            question=self.stage.wording(question[0], **question[1]) if question else "",
            so_far=table.unfinished.cards,
            doubt=doubt.best[0] if doubt and self.may_overhear(audience) else None,
            offering=self._flow.offering,
        )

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
                flow.settle()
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

    def _reseat(self, action: Action) -> None:
        table = self._table
        before = table.state
        try:
            players = player_names(action.players, *SEATS)
            if not table.dealt and any(map(is_computer, players)):
                raise IllegalMove(moves.Refusal.WRONG_WAY_OF_PLAY)
            table.play(moves.Reseat(players, action.renamed))
        except (IllegalMove, UserError):
            self.stage.say("dicht.cannot_reseat")
            return
        self.stage.say("seated", names=list(players))
        if before.table and not table.state.table and not table.dealt:
            table.play(moves.LayRing(before.table.ring))
        self._numbers.forget()
        self.stage.speakers.reseat(players, action.renamed)
        self._introduce(self._flow.carry_on)
