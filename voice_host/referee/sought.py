"""A card as an ear is told of it: the words to listen out for, and the referee's view of what was heard."""

from dataclasses import dataclass

from voice_host.cards import Card
from voice_host.referee.referee import Referee
from voice_host.referee.rulings import Verdict


@dataclass(frozen=True)
class SoughtCard:
    """It is pickled with every call to the recogniser's process."""

    card: Card
    referee: Referee

    @property
    def word(self) -> str:
        return self.card.word

    @property
    def synonyms(self) -> tuple[str, ...]:
        return self.card.synonyms

    @property
    def translations(self) -> tuple[str, ...]:
        return self.card.translations

    def is_named_by(self, text: str) -> bool:
        return self.referee.guess(self.card, text).verdict is Verdict.RIGHT

    def is_close_to(self, text: str) -> bool:
        return self.referee.hint(self.card, text).verdict in (Verdict.FOUL, Verdict.DOUBTFUL)
