"""What the frame and the line-by-line mode ask of When I Dream."""

import math

from voice_host.errors import UserError
from voice_host.games.dream.conductor.board import DreamBoard
from voice_host.games.dream.intents import DreamIntent
from voice_host.games.dream.rules.state import Phase
from voice_host.games.dream.terminal.drawing import DreamDrawing, clock
from voice_host.games.dream.terminal.rulings import RULINGS, Rulings
from voice_host.games.dream.terminal.wording import DreamWording
from voice_host.host.board import Board
from voice_host.host.intents import Action, Span
from voice_host.host.setup import is_computer
from voice_host.languages.lines import Lines, Message
from voice_host.rules import Audience
from voice_host.screens.terminal.game_screen import Facts, GameScreen
from voice_host.screens.terminal.keys import Key
from voice_host.screens.terminal.page import Page, Part, Style

_LAST_SECONDS = 10


def _dream(board: Board) -> DreamBoard:
    assert isinstance(board.view, DreamBoard)
    return board.view


class DreamScreen(GameScreen):
    secret = "role"

    def __init__(self, labels: Lines) -> None:
        super().__init__(labels)
        self._wording = DreamWording(labels)
        self._drawing = DreamDrawing(labels)
        self._rulings = Rulings()

    def heading(self, board: Board) -> str:
        return self._wording.heading(_dream(board).game)

    def corner(self, board: Board, elapsed: float) -> list[Part]:
        dream = _dream(board)
        if dream.countdown is not None:
            return [f"{max(1, math.ceil(dream.countdown - elapsed))} "]
        if dream.seconds_left is None:
            return []
        left = dream.seconds_left - elapsed
        return [(Style.ALERT if left <= _LAST_SECONDS else Style.CHOSEN, f" {clock(left)} ")]

    def draw(self, page: Page, board: Board, elapsed: float) -> None:
        dream = _dream(board)
        match dream.game.phase:
            case Phase.DUSK if dream.countdown is not None:
                self._drawing.countdown(page, dream.countdown - elapsed)
            case Phase.DUSK:
                self._drawing.dusk(page, dream.game, dream.real_roles)
            case Phase.NIGHT | Phase.LAST_GUESS | Phase.STORY:
                self._drawing.night(page, dream, elapsed, self._rulings.chosen(dream))
            case Phase.REVIEW:
                self._drawing.review(page, dream, self._rulings.chosen(dream))
            case Phase.OVER:
                self._drawing.over(page, dream.game)

    def keys(self, board: Board) -> list[Key]:
        return [*self._moves(board), *self._rulings.keys(_dream(board), board.intents)]

    def result(self, board: Board) -> list[str]:
        return self._wording.scores(_dream(board).game)

    def holders(self, board: Board) -> tuple[str, ...]:
        dream = _dream(board)
        view = dream.game
        if (
            view.phase is not Phase.DUSK
            or view.dreamer is None
            or dream.countdown is not None
            or dream.real_roles
        ):
            return ()
        seat = view.players.index(view.dreamer)
        return tuple(name for name in view.players[seat + 1 :] + view.players[:seat] if not is_computer(name))

    def draw_secret(self, page: Page, own: Board, name: str) -> None:
        self._drawing.role(page, _dream(own).game, name)

    def lingering(self, board: Board) -> bool:
        return self._rulings.in_hand(_dream(board))

    def facts(self, board: Board, audience: Audience) -> Facts:
        return self._wording.facts(_dream(board).game, audience, board.occasion[Span.SCENE])

    def survey(self, board: Board, audience: Audience) -> list[str]:
        # Reading the cards out takes longer than the review's last call.
        self._rulings.take_in_hand(_dream(board))
        return self._wording.survey(_dream(board).game, audience)

    def tell_secret(self, own: Board, name: str) -> list[str]:
        view = _dream(own).game
        return [self._wording.role(view, name)] if view.dreamer else []

    def commands(self, board: Board, audience: Audience) -> list[Key]:
        return [*self._moves(board), *self._rulings.commands(_dream(board), board.intents)]

    def _moves(self, board: Board) -> list[Key]:
        special = [
            Key.of(DreamIntent.GUESS, lambda word: Action(DreamIntent.GUESS, text=word), takes="word"),
            Key.of(DreamIntent.HINT, _hint, takes="word"),
            Key.of(DreamIntent.WAIT, shown=_dream(board).game.phase is Phase.DUSK),
        ]
        by_name = {key.name: key for key in special}
        left_out = (*RULINGS, *[DreamIntent.GUESS] * _dream(board).computer_dreams)
        return [by_name.get(key.name, key) for key in super().keys(board) if key.name not in left_out]


def _hint(word: str) -> Action:
    if not word:
        raise UserError(Message("terminal.dream.which_hint"))
    return Action(DreamIntent.HINT, text=word)
