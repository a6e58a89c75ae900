"""Judges hints, guesses and stories against a card. What words mean and how they sound is each language's."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, product

from voice_host.cards import Card
from voice_host.errors import UserError
from voice_host.languages.lines import Message
from voice_host.referee.english.words import EnglishKnowledge
from voice_host.referee.korean.words import KoreanKnowledge
from voice_host.referee.language import Tie, WordKnowledge, squash
from voice_host.referee.meanings import Meaning
from voice_host.referee.nouns import key_of, nouns
from voice_host.referee.rulings import FoulKind, Reason, Ruling, Verdict
from voice_host.referee.spoken import spoken_forms, without_sense
from voice_host.referee.tables import coarse_words, settle

LANGUAGES: dict[str, type[WordKnowledge]] = {"en": EnglishKnowledge, "ko": KoreanKnowledge}
# Longer than any word or name, so nothing is lost by looking no further, and the work stays bounded.
LONGEST_WORD = 40
MOST_WORDS = 12
# Without its apostrophe, "she'll" would be a shell.
_CONTRACTION = re.compile(r"['’](?=(?:ll|d|re|ve|m|t)\b)", re.IGNORECASE)


class Referee:
    """Holds no state of its own, so several threads may share one."""

    def __init__(self, language: str, kinds: frozenset[FoulKind] = frozenset(FoulKind)) -> None:
        if language not in LANGUAGES:
            *others, last = LANGUAGES
            known = Message("either", others=", ".join(others), last=last)
            raise UserError(Message("referee.unknown_language", language=repr(language), known=known))
        self.language = language
        self.kinds = kinds
        self._words = LANGUAGES[language]()

    def load(self) -> None:
        """Reads the word tables now, rather than at the first verdict."""
        self._words.load()
        coarse_words()
        nouns(self.language)
        # The rules compile their patterns when first used.
        self.hint(Card("tower", translations=("la torre", "탑")), "a zorbling")
        settle()

    def hint(self, card: Card, said: str) -> Ruling:
        readings = self._readings(said)
        if not readings:
            return Ruling(Verdict.NOTHING, Reason.NO_SPEECH)
        doubt = None
        for word in self.card_readings(card.word):
            for text in readings:
                for tie, reason in self._offences(card, word, text):
                    if tie is Tie.SURE:
                        return Ruling(Verdict.FOUL, reason)
                    if tie and not doubt:
                        doubt = Ruling(Verdict.DOUBTFUL, reason)
        return doubt or Ruling(Verdict.LEGAL, Reason.UNRELATED)

    def _offences(self, card: Card, word: str, said: str) -> Iterator[tuple[Tie, Reason]]:
        """Each way that the hint may break a rule in force, the plainest first."""
        words, meaning = self._words, self.meaning(card)
        pieces = words.pieces(said)
        whole = list(dict.fromkeys([said, " ".join(pieces)]))
        texts = list(dict.fromkeys([*whole, *pieces]))
        form = max(words.form(word, text) for text in whole)
        if FoulKind.WORD in self.kinds:
            yield form, Reason.SAME_WORD if squash(word) in map(squash, whole) else Reason.FORM
        elif form is Tie.SURE:
            # A table that allows "eggs" does not want it back as a similar sound.
            return
        synonyms = self._all_readings(card.synonyms)
        if FoulKind.MEANING in self.kinds:
            for synonym in synonyms:
                yield max(self._is_synonym(synonym, text) for text in texts), Reason.MEANING
        translations = self._all_readings(self.translations(card))
        if FoulKind.TRANSLATION in self.kinds:
            yield max(words.translation(word, translations, text) for text in texts), Reason.TRANSLATION
        if FoulKind.PART in self.kinds:
            yield max(words.part(word, text) for text in whole), Reason.BUILT_ON
            yield max(words.part(text, word) for text in whole), Reason.PART
            # A phrase may name another thing that has the same part, as a blow pop does with a lollipop.
            in_a_phrase = max(words.part(piece, word) for piece in pieces)
            yield (
                min(in_a_phrase, Tie.of(" " in word or not words.share_a_part(word, said), True)),
                Reason.PART,
            )
        if FoulKind.MEANING in self.kinds:
            yield max(map(meaning.gives_it_away, whole)), Reason.MEANING
        if FoulKind.WORD in self.kinds and len(pieces) > 1:
            yield max(words.form(word, piece) for piece in pieces), Reason.FORM
        if FoulKind.SOUND in self.kinds:
            for tie, reason in (words.sound(word, text) for text in whole):
                by_chance = (
                    tie is Tie.SURE and reason is not Reason.HOMOPHONE and meaning.goes_with(whole[-1])
                )
                yield Tie.LOOSE if by_chance else tie, reason
            for tie, reason in (words.sound(word, piece) for piece in pieces):
                yield Tie.of(loose=tie is Tie.SURE), reason
        if FoulKind.MEANING in self.kinds:
            akin = any(words.form(synonym, said) is Tie.SURE for synonym in synonyms)
            built_on = any(words.part(synonym, said) is Tie.SURE for synonym in synonyms)
            akin = akin or any(meaning.gives_it_away(piece) is Tie.SURE for piece in pieces)
            yield Tie.of(loose=akin or built_on or words.same_meaning(word, whole[-1])), Reason.MEANING
        if FoulKind.PART in self.kinds:
            yield Tie.of(loose=words.share_a_part(word, said)), Reason.PART

    def _is_synonym(self, synonym: str, said: str) -> Tie:
        """A synonym may be one only with its ending: "woods" are a forest, but "wood" is not."""
        clipped = squash(synonym).startswith(squash(said)) and squash(synonym) != squash(said)
        return min(self._words.same(synonym, said), Tie.of(not clipped, True))

    def guess(self, card: Card, said: str) -> Ruling:
        readings = self._readings(said)
        if not readings:
            return Ruling(Verdict.NOTHING, Reason.NO_SPEECH)
        answers = self._answers(readings)
        # An excited "cat, cat!" is one guess.
        answers += [
            first
            for first, *rest in map(str.split, answers)
            if rest and all(self._words.same(first, again) is Tie.SURE for again in rest)
        ]
        close = False
        for word in self.card_readings(card.word):
            for tie, reason in self._matches(card, word, answers):
                if tie is Tie.SURE:
                    return Ruling(Verdict.RIGHT, reason)
                close |= tie is Tie.LOOSE
            close = close or self._is_close(card, word, answers[-1])
        near = self.meaning(card).is_near(answers[-1])
        return Ruling(Verdict.WRONG, Reason.DIFFERENT, unsure=close or near)

    def _matches(self, card: Card, word: str, answers: list[str]) -> Iterator[tuple[Tie, Reason]]:
        words, meaning = self._words, self.meaning(card)
        for answer in answers:
            reason = Reason.SAME_WORD if squash(word) == squash(answer) else Reason.FORM
            yield words.same(word, answer), reason
        for synonym in self._all_readings(card.synonyms):
            yield max(self._is_synonym(synonym, answer) for answer in answers), Reason.MEANING
        yield Tie.of(any(map(meaning.names_it, answers))), Reason.MEANING
        yield max(words.homophone(word, answer) for answer in answers), Reason.HOMOPHONE
        translations = self._all_readings(self.translations(card))
        yield max(words.translation(word, translations, answer) for answer in answers), Reason.TRANSLATION

    def _is_close(self, card: Card, word: str, answer: str) -> bool:
        words = self._words
        names = [word, *self._all_readings(self.synonyms(card))]
        tie, reason = words.sound(word, answer)
        return (
            (tie is Tie.SURE and (reason is not Reason.RHYME or abs(len(word) - len(answer)) < 2))
            or bool(words.form(word, answer))
            or words.same_meaning(word, answer)
            or words.part(word, answer) is Tie.SURE
            or (not self.meaning(card).has_lists and words.share_a_part(word, answer))
            or any(words.holds(answer.split(), name, any_form=False) for name in names)
        )

    def meaning(self, card: Card) -> Meaning:
        return _meaning(card, self.language)

    def synonyms(self, card: Card) -> tuple[str, ...]:
        """The card's own, and then the table's."""
        return tuple(dict.fromkeys(card.synonyms + self.meaning(card).synonyms))

    def translations(self, card: Card) -> tuple[str, ...]:
        return card.translations or self.meaning(card).translations

    def hints(self, card: Card) -> tuple[str, ...]:
        """The most telling first. Failing any of its own, "Grandma's cottage" has those of a cottage."""
        word = without_sense(card.word)
        if own := card.hints or self.meaning(card).hints or nouns(self.language).pointers(word):
            return own
        *others, last = word.split() or [""]
        parts = [last, *others] if others else sorted(self.broader(word), key=lambda part: (-len(part), part))
        return next(filter(None, (self.meaning(Card(part)).hints for part in parts)), ())

    def is_a_name_of(self, card: Card, said: str) -> bool:
        """To the letter, though any way of reading it will do."""
        names = self.card_readings(card.word) + self._all_readings(self.synonyms(card) + card.translations)
        return not {*map(squash, names)}.isdisjoint(map(squash, self._readings(said)))

    def sounds_like(self, card: Card, said: str) -> bool:
        pairs = product(self.card_readings(card.word), self._answers(self._readings(said)))
        return any(self._words.sound(word, answer)[0] for word, answer in pairs)

    def plain(self, said: str) -> str:
        """One spelling for "a puppy", "Puppies" and "maybe puppy"."""
        answers = self._answers(self._readings(said)[:1])
        return self._shortest_form(answers[-1]) if answers else ""

    def singular(self, word: str) -> str:
        """One spelling for a listed word and its plural. It is quick enough for whole tables."""
        key = key_of(word)
        if not key.endswith("s") or nouns(self.language).named(key):
            return key
        return self._shortest_form(key)

    def _shortest_form(self, text: str) -> str:
        return min(self._words.plain_forms(text), key=lambda form: (len(form), form))

    def roots(self, said: str) -> list[str]:
        return sorted({root for text in self._readings(said)[:1] for root in self._words.roots(text)})

    def broader(self, said: str) -> set[str]:
        return self._words.broader(self.singular(said[:LONGEST_WORD]))

    def _answers(self, readings: list[str]) -> list[str]:
        return [answer for text in readings for answer in self._words.answers(text)]

    def card_readings(self, word: str) -> list[str]:
        """Each way to say a card's word, normalised, the plainest first."""
        return self._readings(without_sense(word))

    def is_thing(self, word: str) -> bool | None:
        """Whether a normalised word is the sort that a card shows, or None if it is unknown."""
        return self._words.is_thing(word[:LONGEST_WORD])

    def mentions(self, card: Card, speech: str) -> bool:
        """Does running talk hold the card's word, in any form?"""
        return self._holds(self._speech(speech), card.word, any_form=True)

    def recalled(self, story: str, words: Sequence[str]) -> frozenset[str]:
        """Those of the words that the story holds, with endings but not buried in another word."""
        told = self._speech(story)
        return frozenset(word for word in words if self._holds(told, word, any_form=False))

    def _holds(self, speech: list[list[str]], word: str, any_form: bool) -> bool:
        return any(
            self._words.holds(said, text, any_form) for text in self.card_readings(word) for said in speech
        )

    def near_sounds(self, word: str, limit: int = 8) -> list[str]:
        """Common words one sound away, commonest first, then those two away. None is a form of the word."""
        others = (
            other
            for text in self.card_readings(word)[:1]
            for other in self._words.near_sounds(text)
            if self._words.form(text, other) is not Tie.SURE and other not in coarse_words()
        )
        return list(islice(others, max(limit, 0)))

    def _speech(self, speech: str) -> list[list[str]]:
        plain = spoken_forms(_CONTRACTION.sub(" ", speech), self.language)[:1]
        readings = (reading for text in plain for reading in self._words.readings(text))
        return [[word[:LONGEST_WORD] for word in text.split()] for text in readings]

    def _readings(self, text: str) -> list[str]:
        forms = spoken_forms(text[: LONGEST_WORD * MOST_WORDS], self.language)
        cut = (" ".join(word[:LONGEST_WORD] for word in form.split()[:MOST_WORDS]) for form in forms)
        return list(dict.fromkeys(reading for form in cut for reading in self._words.readings(form)))

    def _all_readings(self, texts: Sequence[str]) -> list[str]:
        return [reading for text in texts for reading in self._readings(text)]


@lru_cache(maxsize=64)
def _meaning(card: Card, language: str) -> Meaning:
    return Meaning(card, Referee(language).card_readings(card.word), language, LANGUAGES[language]())
