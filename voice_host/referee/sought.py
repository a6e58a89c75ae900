"""A card as an ear is told of it."""

from dataclasses import dataclass

from voice_host.cards import Card
from voice_host.referee.referee import Referee
from voice_host.referee.rulings import Verdict
from voice_host.referee.spoken import as_said


@dataclass(frozen=True)
class SoughtCard:
    """It is pickled with every call to the recogniser's process."""

    card: Card
    referee: Referee

    @property
    def word(self) -> str:
        return as_said(self.card.word, self.referee.language)

    @property
    def synonyms(self) -> tuple[str, ...]:
        return self.referee.synonyms(self.card)

    @property
    def translations(self) -> tuple[str, ...]:
        return self.referee.translations(self.card)

    def is_named_by(self, text: str) -> bool:
        return self.referee.guess(self.card, text).verdict is Verdict.RIGHT

    def is_close_to(self, text: str) -> bool:
        return self.referee.hint(self.card, text).verdict in (Verdict.FOUL, Verdict.DOUBTFUL)
