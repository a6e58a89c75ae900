"""What the table has ruled about words, so that it is not asked the same thing at another party."""

from pydantic import BaseModel, Field

from voice_host.cards import Card
from voice_host.files.remembered import Remembered
from voice_host.languages.phrases import squash
from voice_host.referee.referee import Referee
from voice_host.referee.rulings import Reason, Ruling, Verdict

_MOST = 5000


class _Rulings(BaseModel):
    # By "language | card | word", the oldest first: whether the guess was right, and the hint a foul.
    guesses: dict[str, bool] = Field(default_factory=dict)
    hints: dict[str, bool] = Field(default_factory=dict)


class Precedents:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._memory = Remembered("rulings", _Rulings)
        self._rulings = self._memory.read()

    def guess(self, card: Card, said: str, call: Ruling) -> Ruling:
        right = self._rulings.guesses.get(self._key(card, said))
        if right is None:
            return call
        return Ruling(Verdict.RIGHT if right else Verdict.WRONG, Reason.BY_TABLE)

    def hint(self, card: Card, said: str, call: Ruling) -> Ruling:
        """A kind of foul that has since been switched off stays off."""
        foul = self._rulings.hints.get(self._key(card, said))
        if foul is None or call.verdict is Verdict.LEGAL:
            return call
        return Ruling(Verdict.FOUL, call.reason) if foul else Ruling(Verdict.LEGAL, Reason.BY_TABLE)

    def note_guess(self, card: Card, said: str, right: bool) -> None:
        """A ruling on a word that sounds like the card may only say that it was misheard."""
        call = self._referee.guess(card, said)
        is_the_word = call.verdict is Verdict.RIGHT and call.reason not in (
            Reason.MEANING,
            Reason.TRANSLATION,
        )
        sounds_alike = self._referee.sounds_like(card, said)
        if call.verdict is not Verdict.NOTHING and not is_the_word and not (right and sounds_alike):
            self._note("guesses", self._key(card, said), right)

    def note_hint(self, card: Card, said: str, foul: bool) -> None:
        """A firm foul that is withdrawn may have been misheard, unless it rests on the table of nouns."""
        call = self._referee.hint(card, said)
        by_table = call.reason is Reason.MEANING and squash(said) not in map(squash, card.synonyms)
        if call.verdict is Verdict.DOUBTFUL or (call.verdict is Verdict.FOUL and by_table):
            self._note("hints", self._key(card, said), foul)

    def _note(self, kind: str, key: str, ruling: bool) -> None:
        others = [each for each in getattr(self._memory.read(), kind).items() if each[0] != key]
        self._memory.update(**{kind: dict([*others, (key, ruling)][-_MOST:])})
        self._rulings = self._memory.read()

    def _key(self, card: Card, said: str) -> str:
        return f"{self._referee.language} | {card.word.casefold()} | {self._referee.plain(said)}"
