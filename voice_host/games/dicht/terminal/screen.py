"""What the frame and the line-by-line mode ask of Dicht dran."""

from dataclasses import replace
from functools import partial

from voice_host.errors import UserError
from voice_host.games.dicht.conductor.board import DichtBoard
from voice_host.games.dicht.intents import DichtIntent
from voice_host.games.dicht.rules.moves import Cards
from voice_host.games.dicht.rules.state import Phase
from voice_host.games.dicht.rules.views import View
from voice_host.games.dicht.terminal.drawing import DichtDrawing, DichtWording
from voice_host.host.board import Board
from voice_host.host.intents import Action, Reply
from voice_host.languages.lines import Lines, Message
from voice_host.languages.numbers import parse_numbers
from voice_host.rules import Audience
from voice_host.screens.terminal.game_screen import Facts, GameScreen
from voice_host.screens.terminal.keys import Key, find_name
from voice_host.screens.terminal.page import Page, Style


def _dicht(board: Board) -> DichtBoard:
    assert isinstance(board.view, DichtBoard)
    return board.view


def _moment(view: View) -> object:
    return view.hand and (view.hand.seat, view.cycle, view.table and len(view.table.turns))


class DichtScreen(GameScreen):
    secret = "hand"

    def __init__(self, labels: Lines) -> None:
        super().__init__(labels)
        self._wording = DichtWording(labels)
        self._drawing = DichtDrawing(labels)
        # The card under the arrows, and whose it was in which turn.
        self._cursor: tuple[object, int] | None = None
        # Their pick may have ended the turn, and they will want to show the table what happened.
        self._has_picked: str | None = None

    def heading(self, board: Board) -> str:
        return self._wording.heading(_dicht(board).game)

    def draw(self, page: Page, board: Board, elapsed: float) -> None:
        self._has_picked = None
        self._drawing.table(page, _dicht(board), self._chosen(_dicht(board).game))

    def keys(self, board: Board) -> list[Key]:
        dicht = _dicht(board)
        if dicht.doubt:
            return [*map(Key.of, Reply)]
        if dicht.offering:
            return [Key.of(DichtIntent.ANOTHER_CYCLE), Key.of(DichtIntent.GO_ON)]
        if dicht.reopened and not dicht.so_far:
            return [Key.of(DichtIntent.GO_ON)]
        last = (
            [replace(Key.of(DichtIntent.ANOTHER_CYCLE), press=None)]
            if dicht.game.cycle == dicht.game.cycles
            else []
        )
        if dicht.so_far and dicht.game.table:
            return [Key.of(DichtIntent.THAT_IS_ALL), *last]
        return [*self._hand_keys(dicht.game, None), *last]

    def result(self, board: Board) -> list[str]:
        return self._wording.scores(_dicht(board).game)

    def holders(self, board: Board) -> tuple[str, ...]:
        """Those yet to pick come first. The others may change their minds."""
        dicht = _dicht(board)
        view = dicht.game
        people = [name for name in view.players if name not in (*dicht.computers, *board.absent)]
        if view.cards is Cards.REAL or view.phase is not Phase.CHOOSE or view.hand:
            return ()
        return tuple(sorted(people, key=lambda name: view.players.index(name) not in view.waiting_for))

    def draw_secret(self, page: Page, own: Board, name: str) -> None:
        dicht = _dicht(own)
        if self._has_picked != name:
            self._has_picked = None
            self._drawing.hand(page, dicht.game, name, self._chosen(dicht.game))
            return
        table = page.part(page.room - 1)
        self._drawing.table(table, replace(dicht, game=replace(dicht.game, hand=None)), None)
        page.place(table)
        page.add((Style.STRONG, self._wording("pass_on")), centre=True)

    def secret_keys(self, own: Board, name: str) -> list[Key]:
        return [] if self._has_picked == name else self._hand_keys(_dicht(own).game, name)

    def secret_line(self, own: Board, name: str, text: str) -> Action | None:
        cards = parse_numbers(text, own.language)
        return self._pick(_dicht(own).game, name, cards) if cards else None

    def facts(self, board: Board, audience: Audience) -> Facts:
        """The host says everything else."""
        view = _dicht(board).game
        lines = self._wording.hand(view, audience) if isinstance(audience, str) else []
        return {(_moment(view), index): line for index, line in enumerate(lines)}

    def survey(self, board: Board, audience: Audience) -> list[str]:
        view = _dicht(board).game
        own = self._wording.hand(view, view.players[view.hand.seat]) if view.hand else []
        return [*self._wording.survey(view), *own, *filter(None, [_dicht(board).question])]

    def tell_secret(self, own: Board, name: str) -> list[str]:
        return self._wording.hand(_dicht(own).game, name) or [self._wording("no_hand")]

    def commands(self, board: Board, audience: Audience) -> list[Key]:
        view = _dicht(board).game
        keys = [key for key in self.keys(board) if key.name not in ("lower", "higher", "play")]
        if view.cards is Cards.DEALT and view.phase is Phase.CHOOSE:
            keys.append(Key("play", do=partial(self._typed_pick, board), takes="card_and_name"))
        return keys

    def _chosen(self, view: View) -> int | None:
        return self._cursor[1] if self._cursor and self._cursor[0] == _moment(view) else None

    def _hand_keys(self, view: View, name: str | None) -> list[Key]:
        if not view.hand or view.phase is not Phase.CHOOSE:
            return []
        cards, chosen = [held.card for held in view.hand.cards], self._chosen(view)

        def move(step: int, _: str) -> None:
            at = cards.index(chosen) + step if chosen in cards else min(step, 0)
            self._cursor = (_moment(view), cards[at % len(cards)])

        keys = [Key("lower", "left", partial(move, -1)), Key("higher", "right", partial(move, 1))]
        if chosen:
            keys.append(Key("play", "enter", lambda _: self._pick(view, name, [chosen])))
        return keys

    def _typed_pick(self, board: Board, text: str) -> Action:
        view = _dicht(board).game
        card, _, who = text.partition(" ")
        cards = parse_numbers(card, board.language) or []
        if view.hand and not who:
            return self._pick(view, view.players[view.hand.seat], cards)
        if len(cards) != 1:
            raise UserError(Message("dicht.which_card"))
        # This board does not hold their hand, so the host is the one to check the card.
        return Action(DichtIntent.PICK, by=find_name(who, view.players), about=(cards[0],))

    def _pick(self, view: View, name: str | None, cards: list[int]) -> Action:
        if not view.hand or len(cards) != 1 or all(held.card != cards[0] for held in view.hand.cards):
            raise UserError(Message("dicht.which_card"))
        self._cursor, self._has_picked = None, name
        return Action(DichtIntent.PICK, by=name, about=(cards[0],))
