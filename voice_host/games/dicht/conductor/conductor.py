"""Hosts Dicht dran: passes numbers to the scene that waits for them, and answers questions."""

from contextlib import suppress
from dataclasses import dataclass, replace

from voice_host.errors import UserError
from voice_host.games.dicht.conductor.answers import ANSWERS, answer, say_hand
from voice_host.games.dicht.conductor.flow import Flow
from voice_host.games.dicht.conductor.hands import Hands
from voice_host.games.dicht.conductor.history import to_undo
from voice_host.games.dicht.conductor.listening import Listening
from voice_host.games.dicht.conductor.narration import say_cards, say_target, standings
from voice_host.games.dicht.conductor.picking import Picking
from voice_host.games.dicht.conductor.scene import Refused
from voice_host.games.dicht.conductor.table import DichtParty, Table
from voice_host.games.dicht.rules import moves
from voice_host.games.dicht.rules.cards import PLAYER_COUNTS
from voice_host.games.dicht.rules.state import Phase
from voice_host.games.dicht.rules.views import View, view
from voice_host.hearing.ear import Expect, Heard, Utterance
from voice_host.host.conductor import Action
from voice_host.host.expecting import expecting
from voice_host.host.scores import read_scores
from voice_host.host.setup import Setup, is_computer, player_names
from voice_host.host.stage import Stage
from voice_host.rules import Audience, Crowd, IllegalMove

# Each wording costs the recogniser time and may be mistaken for a number, so it verifies only these.
_VERIFIED = ("my_hand", "target", "free_space", "safe_cards")
_GRAVE = ("end_cycle", "no_cards")
_INTENTS = (*ANSWERS, "another_cycle", "end_cycle", "that_is_all", "no_cards", "yes", "no", "go_on")


@dataclass(frozen=True)
class DichtBoard:
    """A view of the game, and what the host adds to it. The table sees the hand of a person playing alone."""

    game: View
    computers: tuple[str, ...]
    # What the host is waiting to be told, with real cards.
    question: str
    # The start of a ring or a hand that is being read out.
    so_far: tuple[int, ...]
    # The host has asked whether this is what it heard: "yes" and "no" answer.
    doubt: int | None
    # "another_cycle" and "go_on" answer.
    offering: bool


class DichtConductor:
    game = "dicht"
    timed = False

    def __init__(self, stage: Stage, party: DichtParty, setup: Setup) -> None:
        self._stage = stage
        self._table = Table(stage, party, setup)
        self._flow = Flow(self._table)
        self._listening = Listening(self._table, self._flow)
        self._menu = stage.language.phrases.menu(_INTENTS)
        cycle = party.state.table
        stage.seed, stage.occasion = str(setup.seed), len(cycle.turns) if cycle else 0

    @property
    def finished(self) -> bool:
        return self._flow.finished

    @property
    def saving(self) -> bool:
        return self._table.party.journal.saving

    def open(self, resumed: bool) -> None:
        table, stage = self._table, self._stage
        stage.say("welcome_back" if resumed else "dicht.welcome")
        if resumed:
            table.narration.take_up(table.state)
            self._take_up()
            return
        if stage.live:
            stage.say("dicht.teach")
        if not table.dealt:
            self._flow.open_real_cycle()
        self._flow.carry_on()

    def expect(self, start: float) -> Expect:
        intents = [*(_VERIFIED if self._table.alone is not None else ())]
        if self._listening.doubt or self._flow.offering:
            intents += ["yes", "no"]
        if self._flow.offering:
            intents.append("another_cycle")
        return expecting(self._stage.language.phrases.menu(intents).wordings(1))

    def understands(self, text: str) -> bool:
        reader = self._listening.reader
        text = reader.without_host(text)
        return bool(self._phrase(text) or reader.read(text, self._table.state.players, typed=False))

    def hear(self, said: Utterance) -> None:
        text = self._listening.reader.without_host(said.heard.text)
        said = replace(said, heard=replace(said.heard, text=text))
        if self._listening.expect_correction(said):
            return
        phrase = self._phrase(text)
        if phrase is None:
            self._listening.hear(said)
        elif said.heard.sure or phrase[0] not in _GRAVE:
            self._do(*phrase)

    def act(self, action: Action) -> None:
        """Adds "pick" for a player's dealt `card`, and takes a player's typed "say" as theirs."""
        players = self._table.state.players
        seat = players.index(action.by) if action.by in players else None
        if self.finished or (action.by is not None and seat is None):
            return
        if action.name == "pick":
            self._pick(seat, action.card)
        elif action.name == "say" and self._table.dealt:
            call = self._listening.reader.read(action.text, (), typed=True)
            self._pick(seat, call.cards(1)[0] if call and len(call.cards(1)) == 1 else None)
        elif action.name == "say":
            self.hear(Utterance(self._stage.now, self._stage.now, Heard(action.text)))
        elif action.name == "reseat" and action.by is None:
            self._reseat(action)
        else:
            self._do(action.name, seat)

    def view(self, audience: Audience) -> DichtBoard:
        table, players = self._table, self._table.state.players
        question = None if table.dealt else self._flow.scene.question()
        doubt = self._listening.doubt
        seat = players.index(audience) if audience in players else None
        if audience is Crowd.TABLE:
            seat = table.alone
        return DichtBoard(
            game=view(table.state, seat),
            computers=tuple(filter(is_computer, players)),
            question=self._stage.wording(question[0], **question[1]) if question else "",
            so_far=table.unfinished.cards,
            doubt=doubt.best[0] if doubt and self.may_overhear(audience) else None,
            offering=self._flow.offering,
        )

    def may_overhear(self, audience: Audience) -> bool:
        """A typed "play 63" is a secret pick."""
        return not self._table.dealt or self._table.alone is not None

    def checkpoint(self) -> None:
        if not self._stage.counts_down:
            self._flow.settle()
        self._table.narration.record_turn()
        self._table.party.journal.note("finished", self.finished)
        self._table.party.journal.write()

    def _phrase(self, text: str) -> tuple[str, int | None] | None:
        """Its intent, and the seat of anyone named with it."""
        seat, unnamed = self._listening.reader.named(text, self._table.state.players)
        meaning = self._menu.match(text) or self._menu.match(unnamed)
        return (meaning.intent, seat) if meaning else None

    def _do(self, intent: str, seat: int | None) -> None:
        table, stage, flow = self._table, self._stage, self._flow
        match intent:
            case "undo":
                self._undo()
            case "yes" | "no" if self._listening.doubt:
                self._listening.answer_doubt(intent == "yes")
            case "another_cycle" | "yes" if intent != "yes" or flow.offering:
                self._add_cycle()
            case "no" | "go_on" | "that_is_all" if flow.offering:
                flow.decline()
            case "go_on" | "yes":
                flow.settle()
            case "that_is_all" | "no_cards" if isinstance(scene := flow.scene, Hands):
                before = table.state
                if intent == "that_is_all":
                    scene.that_is_all()
                else:
                    scene.no_cards(seat)
                if table.state is not before:
                    flow.carry_on()
            case "end_cycle":
                with suppress(IllegalMove):
                    table.play(moves.EndCycle())
                    flow.carry_on()
            case "scores":
                flow.settle()
                self._read_scores()
            case "time":
                stage.say("dicht.no_clock")
            case "whose_turn":
                flow.ask(at_once=True)
            case "rules":
                stage.say("dicht.rules")
                stage.say("dicht.rules_discard" if table.state.discard else "dicht.rules_deck")
                stage.say("dicht.rules_score")
            case "help":
                stage.say(flow.scene.help_line)
                stage.say("commands")
            case _ if intent in ANSWERS:
                flow.settle()
                if not self.finished:
                    answer(table, intent)

    def _read_scores(self) -> None:
        state = self._table.state
        if self.finished:
            return
        if state.scored:
            read_scores(self._stage, standings(state))
        if state.table and state.table.turns:
            answer(self._table, "collections")
        elif not state.scored:
            self._stage.say("no_scores")

    def _pick(self, seat: int | None, card: int | None) -> None:
        """From a screen. One that has come too late, or makes no sense, is passed over in silence."""
        seat = self._table.alone if seat is None else seat
        scene = self._flow.scene
        if isinstance(scene, Picking) and seat is not None and card is not None:
            with suppress(Refused):
                scene.pick(seat, card)
                self._listening.forget()
                self._flow.carry_on()

    def _add_cycle(self) -> None:
        table = self._table
        if table.state.cycle < table.state.cycles:
            self._stage.say("dicht.cycles_to_come")
            return
        over = table.state.phase is Phase.OVER
        table.play(moves.AnotherCycle())
        if over:
            self._stage.timers.cancel("offer")
            if not table.dealt:
                self._flow.open_real_cycle()
            self._flow.carry_on()

    def _undo(self) -> None:
        table = self._table
        if table.unfinished.cards:
            table.hold(())
        elif move := to_undo(table):
            table.take_back(move)
        else:
            self._stage.say("nothing_to_undo")
            return
        self._stage.timers.cancel("offer")
        self._listening.forget()
        self._stage.say("undone")
        self._take_up()

    def _take_up(self) -> None:
        """Say where the game stands, when no event has."""
        table, stage, state = self._table, self._stage, self._table.state
        if state.table and not state.table.ended:
            say_target(stage, state.table.target, state.table.free_space)
            called = zip(state.players, state.table.chosen, strict=True)
            if not table.dealt and any(state.table.chosen):
                say_cards(stage, {name: card for name, card in called if card})
            elif table.dealt and table.alone is not None:
                say_hand(table)
        self._flow.ask_afresh()

    def _reseat(self, action: Action) -> None:
        table = self._table
        before = table.state
        try:
            players = player_names(action.players, min(PLAYER_COUNTS), max(PLAYER_COUNTS))
            if not table.dealt and any(map(is_computer, players)):
                raise IllegalMove(moves.Refusal.WRONG_WAY_OF_PLAY)
            table.play(moves.Reseat(players, action.renamed))
        except (IllegalMove, UserError):
            self._stage.say("dicht.cannot_reseat")
            return
        self._stage.say("dicht.seated", names=list(players))
        if before.table and not table.state.table and not table.dealt:
            table.play(moves.LayRing(before.table.ring))
        self._listening.forget()
        self._flow.carry_on()
