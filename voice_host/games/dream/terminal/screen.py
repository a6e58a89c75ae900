"""What the frame and the line-by-line mode ask of When I Dream."""

import math

from voice_host.errors import UserError
from voice_host.games.dream.conductor.conductor import DreamBoard
from voice_host.games.dream.rules.state import Phase
from voice_host.games.dream.terminal.drawing import Drawing, clock
from voice_host.games.dream.terminal.rulings import Rulings
from voice_host.games.dream.terminal.wording import Wording
from voice_host.host.conductor import Action
from voice_host.host.host import Board
from voice_host.host.setup import is_computer
from voice_host.languages.lines import Lines
from voice_host.rules import Audience
from voice_host.screens.terminal.game_screen import Facts, GameScreen
from voice_host.screens.terminal.keys import Key
from voice_host.screens.terminal.page import Page, Part, Style

_LAST_SECONDS = 10
_OPEN_TO_RULINGS = (Phase.NIGHT, Phase.LAST_GUESS, Phase.STORY, Phase.REVIEW)


def _dream(board: Board) -> DreamBoard:
    assert isinstance(board.view, DreamBoard)
    return board.view


class DreamScreen(GameScreen):
    secret = "role"

    def __init__(self, labels: Lines) -> None:
        super().__init__(labels)
        self._wording = Wording(labels)
        self._drawing = Drawing(labels)
        self._rulings = Rulings(labels)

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
                self._drawing.dusk(page, dream.game)
            case Phase.NIGHT | Phase.LAST_GUESS | Phase.STORY:
                self._drawing.night(page, dream, elapsed, self._rulings.chosen(dream))
            case Phase.REVIEW:
                self._drawing.review(page, dream, self._rulings.chosen(dream))
            case Phase.OVER:
                self._drawing.over(page, dream.game)

    def keys(self, board: Board) -> list[Key]:
        dream = _dream(board)
        return [
            *self._moves(dream),
            *(self._rulings.keys(dream) if dream.game.phase in _OPEN_TO_RULINGS else []),
        ]

    def result(self, board: Board) -> list[str]:
        return self._wording.scores(_dream(board).game)

    def holders(self, board: Board) -> tuple[str, ...]:
        dream = _dream(board)
        view = dream.game
        if view.phase is not Phase.DUSK or view.dreamer is None or dream.countdown is not None:
            return ()
        seat = view.players.index(view.dreamer)
        return tuple(name for name in view.players[seat + 1 :] + view.players[:seat] if not is_computer(name))

    def draw_secret(self, page: Page, own: Board, name: str) -> None:
        self._drawing.role(page, _dream(own).game, name)

    def players(self, board: Board) -> tuple[str, ...]:
        return _dream(board).game.players

    def may_reseat(self, board: Board) -> bool:
        return _dream(board).game.phase is Phase.DUSK and _dream(board).countdown is None

    def lingering(self, board: Board) -> bool:
        return self._rulings.in_hand(_dream(board))

    def facts(self, board: Board, audience: Audience) -> Facts:
        return self._wording.facts(_dream(board).game, audience)

    def survey(self, board: Board, audience: Audience) -> list[str]:
        # Reading the cards out takes longer than the review's last call.
        self._rulings.take_in_hand(_dream(board))
        return self._wording.survey(_dream(board).game, audience)

    def tell_secret(self, own: Board, name: str) -> list[str]:
        view = _dream(own).game
        return [self._wording.role(view, name)] if view.dreamer else []

    def commands(self, board: Board, audience: Audience) -> list[Key]:
        dream = _dream(board)
        return [
            *self._moves(dream),
            *(self._rulings.commands(dream) if dream.game.phase in _OPEN_TO_RULINGS else []),
        ]

    def _moves(self, dream: DreamBoard) -> list[Key]:
        guessing = [
            Key("guess", "space", lambda word: Action("guess", text=word), takes="word"),
            Key("next_card", "c-n"),
        ]
        match dream.game.phase:
            case Phase.DUSK:
                return [Key("ready", "enter") if dream.countdown is None else Key("wait", "escape")]
            case Phase.NIGHT:
                return [*guessing, Key("pass", "tab"), Key("hint", do=self._hint, takes="word"), Key("bell")]
            case Phase.LAST_GUESS:
                return guessing
            case Phase.STORY:
                return [Key("the_end", "enter")]
            case Phase.REVIEW:
                answers = [Key("yes", "c-y"), Key("no", "c-n")] if dream.asked else []
                return [*answers, Key("go_on", "enter"), Key("wait", "escape", shown=False)]
        return []

    def _hint(self, word: str) -> Action:
        """The host says it aloud, for a player who cannot."""
        if not word:
            raise UserError(self._wording("which_hint"))
        return Action("hint", text=word)
