"""Judges hints, guesses and stories against a card."""

from collections.abc import Sequence

from voice_host.cards import Card
from voice_host.referee.calls import Call, FoulKind, Reason, Verdict
from voice_host.referee.text import normalise


class Referee:
    def __init__(self, language: str, kinds: frozenset[FoulKind] = frozenset(FoulKind)) -> None:
        self.language = language
        self.kinds = kinds

    def load(self) -> None:
        """Warm the word tables."""

    def hint(self, card: Card, said: str) -> Call:
        text = normalise(said)
        if not text:
            return Call(Verdict.NOTHING, Reason.NO_SPEECH)
        for kind, reason, words in (
            (FoulKind.WORD, Reason.SAME_WORD, (card.word,)),
            (FoulKind.MEANING, Reason.MEANING, card.synonyms),
            (FoulKind.TRANSLATION, Reason.TRANSLATION, card.translations),
        ):
            if kind in self.kinds and text in map(normalise, words):
                return Call(Verdict.FOUL, reason)
        return Call(Verdict.LEGAL, Reason.UNRELATED)

    def guess(self, card: Card, said: str) -> Call:
        text = normalise(said)
        if not text:
            return Call(Verdict.NOTHING, Reason.NO_SPEECH)
        if text == normalise(card.word):
            return Call(Verdict.RIGHT, Reason.SAME_WORD)
        if text in map(normalise, card.synonyms):
            return Call(Verdict.RIGHT, Reason.MEANING)
        return Call(Verdict.WRONG, Reason.DIFFERENT)

    def mentions(self, card: Card, speech: str) -> bool:
        return bool(self.recalled(speech, [card.word]))

    def recalled(self, story: str, words: Sequence[str]) -> frozenset[str]:
        told = f" {normalise(story)} "
        return frozenset(word for word in words if f" {normalise(word)} " in told)

    def near_sounds(self, word: str, limit: int = 8) -> list[str]:
        return []

    def homophones(self, word: str) -> list[str]:
        return []
