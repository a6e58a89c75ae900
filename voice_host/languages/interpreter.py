"""What was meant by words that are none of the listed phrases."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Generic, TypeVar

from voice_host.languages.naming.lists import lists
from voice_host.languages.numerals import NEVER, numerals_in
from voice_host.languages.phrases import Phrasebook
from voice_host.languages.text import normalise

Key = TypeVar("Key", bound=str)

NAME, NEW_NAME, CARD, NUMBER, QUESTION = "@", "~", "$", "#", "?"
"""In a marked text, these stand for a player, someone else, a card's word, a number and a question mark."""

# Longer speech is no request, and is not worth the time.
MOST_CHARACTERS = 200
# Labels for what asks nothing of the host.
IDLE = ("talk", "chatter", "thinking", "story", "hint", "guessing", "number_talk", "off_topic")

# These were chosen on fresh wordings, and on the talk of `benchmarks.table_talk`.
# A label that makes no sense just now is so much less likely, and idle talk too once the host is spoken to.
_OUT_OF_PLACE = 0.1
_IDLE_IF_ADDRESSED = 0.7
_SURE, _SURE_IF_OVERHEARD, _WORTH_ASKING = 0.6, 0.62, 0.25
# One clause of a sentence must be surer than the whole need be.
_SURE_OF_CLAUSE = 0.7
_SURE_DESPITE_OPENING = 0.9
_MOST_CLAUSES = 4
_CLAUSE = re.compile(r"(?:[^,.!?;…，？]|(?<=\d)\.(?=\d))+[!?？]?")


@dataclass(frozen=True)
class Marked:
    text: str
    # The players and the cards that it named, in order.
    names: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()


@dataclass(frozen=True)
class Inference(Generic[Key]):
    intent: Key
    chance: float
    # Otherwise it is only worth asking about.
    sure: bool
    names: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()


def clauses_of(text: str) -> list[str]:
    """The parts between marks of punctuation, each with its question mark."""
    return [clause.strip() for clause in _CLAUSE.findall(text) if normalise(clause)]


def mark(text: str, language: str, names: Sequence[str] = (), cards: Sequence[str] = ()) -> Marked:
    """Normalised, and with what differs from table to table replaced by a sign for its kind."""
    plain, found = normalise(text), dict[str, list[str]]({NAME: [], CARD: []})
    for sign, subjects in ((NAME, names), (CARD, cards)):
        spelt = {normalise(subject): subject for subject in subjects if normalise(subject)}
        if spelt:
            pattern = _standing_alone(tuple(spelt))
            found[sign] = [spelt[match] for match in pattern.findall(plain)]
            plain = pattern.sub(sign, plain)
    words = " ".join(_word_marked(word, language) for word in plain.split())
    words = re.sub(f"{NUMBER}( ?{NUMBER})+", NUMBER, words)
    asks = text.rstrip().endswith(("?", "？"))
    return Marked(f"{words} {QUESTION}" if asks else words, tuple(found[NAME]), tuple(found[CARD]))


@lru_cache(maxsize=32)
def _standing_alone(subjects: tuple[str, ...]) -> re.Pattern[str]:
    """English may add an s, and Korean any particle, though after one syllable only a short one."""
    endings = (r"(?=s?\b)" if each.isascii() else r"(?=\w?\b)" if len(each) == 1 else "" for each in subjects)
    each = sorted(zip(subjects, endings, strict=True), key=lambda pair: -len(pair[0]))
    return re.compile(rf"(?<!\w)({'|'.join(re.escape(subject) + ending for subject, ending in each)})")


@lru_cache(maxsize=4096)
def _word_marked(word: str, language: str) -> str:
    stems = (word, word.removesuffix("s")) if word.isascii() else (word[:2],)
    if name := next((stem for stem in stems if lists(language).has(stem, "given")), None):
        return word.replace(name, NEW_NAME, 1)
    # "One" is as often a thing, as in "the next one".
    for numeral in numerals_in(word, language):
        if numeral.skip == NEVER and (numeral.value != 1 or numeral.text == "1"):
            word = word.replace(numeral.text, NUMBER, 1)
    return word


class Interpreter:
    """For one game in one language. Its matcher is read when first needed."""

    def __init__(self, language: str, fitted: Path, book: Phrasebook) -> None:
        self._hesitates = book.hesitates
        # "Did" alone is a yes, but before other words it opens a question.
        self._no_replies = set(book.phrases["little_words"]) - {*book.phrases["yes"], *book.phrases["no"]}
        self._language = language
        self._fitted = fitted

    def chances(self, text: str, names: Sequence[str] = ()) -> dict[str, float]:
        """Of each label, if nothing is known of the moment."""
        odds = self._odds(mark(text[:MOST_CHARACTERS], self._language, names))
        total = sum(odds.values())
        return {label: each / total for label, each in odds.items()}

    def infer(
        self,
        text: str,
        senses: Mapping[str, Key],
        *,
        addressed: bool,
        names: Sequence[str] = (),
        cards: Sequence[str] = (),
    ) -> Inference[Key] | None:
        """`senses` gives the labels that make sense just now, and what each would mean.

        The host is `addressed` after its name, and after a question of its own.
        """
        if len(text) > MOST_CHARACTERS or not normalise(text) or not senses:
            return None
        marked = mark(text, self._language, names, cards)
        intent, chance = _likeliest(self._odds(marked), senses, addressed)
        sure = chance >= (_SURE if addressed else _SURE_IF_OVERHEARD)
        opening = self._opening_reply(marked, senses) if addressed else None
        if not sure and (addressed or chance >= _WORTH_ASKING):
            parts = [
                mark(clause, self._language, names, cards) for clause in clauses_of(text)[:_MOST_CLAUSES]
            ]
            point = self._point_of(parts, senses, addressed) or opening
            if point and (addressed or point == intent):
                intent, sure = point, True
        if opening and opening != intent and chance < _SURE_DESPITE_OPENING:
            if intent in _replies(senses):
                # As in "yeah, no": it opens with one reply, and goes on like the other.
                sure = False
            elif opening == senses.get("yes"):
                # A no leads up to a correction, but what follows a yes is only its reason.
                intent, sure = opening, True
        if intent is None or not (sure or chance >= _WORTH_ASKING):
            return None
        return Inference(intent, chance, sure, marked.names, marked.cards)

    def _point_of(self, clauses: Sequence[Marked], senses: Mapping[str, Key], addressed: bool) -> Key | None:
        """What one clause surely means, if the others are only a reason or a remark."""
        read = [
            _likeliest(self._odds(each), senses, addressed)
            for each in clauses
            if not self._hesitates(each.text)
        ]
        meant = {intent for intent, chance in read if chance >= _SURE_OF_CLAUSE}
        # In "no, that was Ann", the no only leads up to the point.
        meant = meant - _replies(senses) or meant
        return meant.pop() if len(meant) == 1 else None

    def _opening_reply(self, marked: Marked, senses: Mapping[str, Key]) -> Key | None:
        """A recogniser may leave out the comma of "yeah, you misheard her"."""
        word = marked.text.partition(" ")[0]
        if self._hesitates(word) or word in self._no_replies:
            return None
        first, chance = _likeliest(self._odds(Marked(word)), senses, addressed=True)
        return first if first in _replies(senses) and chance >= _SURE_OF_CLAUSE else None

    def _odds(self, marked: Marked) -> dict[str, float]:
        # Every command loads the languages, and most have no need of NumPy.
        from voice_host.languages.matcher import matcher_at

        return matcher_at(self._fitted).odds(marked.text)


def _replies(senses: Mapping[str, Key]) -> set[Key | None]:
    return {senses[label] for label in ("yes", "no") if label in senses}


def _likeliest(
    odds: Mapping[str, float], senses: Mapping[str, Key], addressed: bool
) -> tuple[Key | None, float]:
    meant: defaultdict[Key, float] = defaultdict(float)
    rest = 0.0
    for label, each in odds.items():
        if label in senses:
            meant[senses[label]] += each
        elif label in IDLE:
            rest += each * (_IDLE_IF_ADDRESSED if addressed else 1.0)
        else:
            rest += each * _OUT_OF_PLACE
    if not meant:
        return None, 0.0
    intent = max(meant, key=meant.__getitem__)
    return intent, meant[intent] / (sum(meant.values()) + rest)
