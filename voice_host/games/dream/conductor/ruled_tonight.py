"""Which of a night's rulings were about a word that was surely heard, and so are worth remembering."""

from collections.abc import Callable

from voice_host.cards import Card
from voice_host.games.dream.precedents import Precedents
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.state import Night, State
from voice_host.referee.rulings import Reason, Verdict


class RuledTonight:
    def __init__(self) -> None:
        self.surely_guessed: set[int] = set()
        self._guesses: set[int] = set()
        self._hints: set[tuple[int, str]] = set()

    def follow(self, move: moves.Move, state: State) -> None:
        if isinstance(move, moves.RuleOnGuess):
            self._guesses.add(move.card)
        elif isinstance(move, moves.RuleOnHint) and move.foul is not None:
            self._hints.add((move.card, state.night.plays[move.card].hints[move.hint].text))

    def make_precedents(self, night: Night, card: Callable[[int], Card], precedents: Precedents) -> None:
        """As the night is scored, since until then a ruling may be taken back."""
        for index, play in enumerate(night.plays):
            if play.guess and not play.guess.unsure and index in self.surely_guessed & self._guesses:
                precedents.note_guess(card(index), play.guess.text, bool(play.guess.right))
            for hint in play.hints:
                ruled = (index, hint.text) in self._hints and hint.verdict is not Verdict.DOUBTFUL
                if ruled and not (hint.half_heard or hint.talk) and hint.reason is not Reason.TOO_EARLY:
                    precedents.note_hint(card(index), hint.text, hint.verdict is Verdict.FOUL)
