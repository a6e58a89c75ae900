"""Making out numbers, corrections and names in what was said."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from voice_host.games.dicht.rules.cards import CARDS
from voice_host.languages import Language
from voice_host.languages.numbers import MAX_CHARACTERS, costed_readings
from voice_host.languages.numerals import STRAINED, number_words, numerals_in
from voice_host.languages.phrases import words_of

Cards = tuple[int, ...]

# How much dearer than the best a reading may be, for each number said, if it gives as many as are wanted:
# the whole list, or the rest of it. Parting "four five" costs 0.4, "sixty three" 0.9, and a written 63 2.
_SLACK_FOR_WHOLE, _SLACK_FOR_REST, _MOST_SLACK = 0.65, 0.42, 1.9
# By the matcher: with less chance than the first, a number among other words is talk; with more than the
# second it is a call, however many they are.
_MAY_BE_A_CALL, _SURELY_A_CALL = 0.3, 0.6
_CARDS = {str(card) for card in CARDS}
_LONGEST_SHOWN = 12


@dataclass(frozen=True)
class CalledNumbers:
    """One or more numbers. Each reading has its cost, and the cheapest comes first."""

    readings: tuple[tuple[Cards, float], ...] = ()
    # "No, sixty-four".
    corrects: bool = False
    # The 63 of "sixty-four, not sixty-three".
    wrong: int | None = None
    # "Ann played four": all who were named, in order.
    seats: tuple[int, ...] = ()
    # "Two chillies": it counts something, and so does not name a card.
    counts: bool = False
    # "Play sixty-three".
    plays: bool = False
    # The seat of whoever surely said it.
    voice: int | None = None

    @property
    def best(self) -> Cards:
        return self.readings[0][0]

    @property
    def seat(self) -> int | None:
        return next(iter(self.seats), None)

    def by_voice(self, waiting: Collection[int]) -> "CalledNumbers":
        """With no name given, the numbers are the speaker's own if theirs are still wanted."""
        if self.seats or self.voice is None or self.voice not in waiting:
            return self
        return replace(self, seats=(self.voice,))

    def of(self, card: int) -> "CalledNumbers":
        return replace(self, readings=(((card,), 0.0),))

    def cards(self, whole: int, rest: int | None = None) -> Cards:
        """The reading for a list of `whole` numbers, of which `rest` are still to come."""
        best, least = self.readings[0]
        if len(best) == 1:
            return best
        slack = {rest: _SLACK_FOR_REST, whole: _SLACK_FOR_WHOLE}
        for cards, cost in self.readings:
            if len(cards) in slack:
                must_do = len(best) > whole or least >= STRAINED
                if must_do or cost - least <= min(slack[len(cards)] * len(best), _MOST_SLACK):
                    return cards
        return best

    def put_right(self, said: Cards, cards: Cards, suspects: Iterable[int] = ()) -> Cards:
        """`said` with `cards` in place of the wrong one, or else of the last suspect, or else of its end."""
        wrong = next((card for card in (self.wrong, *reversed([*suspects])) if card in said), None)
        if wrong is not None and len(cards) == 1:
            return tuple(cards[0] if card == wrong else card for card in said)
        return (*said[: -len(cards)], *cards)


def _any_of(wordings: Iterable[str]) -> re.Pattern[str]:
    """Whole words in Latin letters. Hangul runs on, so there it matches anywhere."""
    spelt = sorted({_folded(wording) for wording in wordings}, key=len, reverse=True)
    return re.compile(rf"(?<![a-z'])(?:{'|'.join(map(re.escape, spelt))})(?![a-z'])")


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())


class CallReader:
    def __init__(self, language: Language) -> None:
        self._code = language.code
        self._book = book = language.phrases
        self._interpreter = language.interpreter("dicht")
        self._host = _any_of(book.host_names)
        self._correction = _any_of(book.phrases["correction"])
        self._denial = _any_of(book.phrases["not_card"]) if book.phrases["not_card"] else None
        self._counting = _any_of(book.phrases["counting"])
        self._playing = _any_of(book.phrases["play_card"])
        words = number_words(language.code)
        self._typed_gap = re.compile(
            r"(?<=\d) (?=\d)" + (f"| (?={words.tens_word})" if words.tens_word else "")
        )
        around = (*words.before, *words.after, *words.between, *book.phrases["card_talk"])
        self._expected = {word for phrase in around for word in words_of(phrase)}

    def without_host(self, text: str) -> str:
        return self._host.sub(" ", _folded(text), count=1)

    def says_play(self, text: str) -> bool:
        return bool(self._playing.search(_folded(text)))

    def opens_correction(self, text: str) -> bool:
        return " ".join(words_of(text)) in self._book.phrases["no"]

    def named(self, text: str, players: Sequence[str]) -> tuple[tuple[int, ...], str]:
        """The seats that were named, and the text without names: one such as bot2 would be read as a card."""
        forms = {
            _folded(wording): seat
            for seat, name in enumerate(players)
            if self._can_be_named(name)
            for _, wording in self._book.menu(["whose_card"], {"whose_card": [name]}).wordings(most=99)
        }
        if not forms:
            return (), text
        # A one-syllable Korean name may also lie inside a number.
        names = re.compile(rf"(?<!\w){_any_of(forms).pattern}(?![^\W\d])")
        return tuple(dict.fromkeys(forms[name] for name in names.findall(text))), names.sub(", ", text)

    def read(
        self, said: str, players: Sequence[str], *, typed: bool, counting: bool = False
    ) -> CalledNumbers | None:
        """None unless it calls numbers. `said` has been through `without_host`.

        While `counting`, the host has asked how many there are of something.
        """
        if len(said) > MAX_CHARACTERS or self.is_everyday_word(said, typed):
            return None
        seats, text = self.named(said, players)
        if typed:
            # A recogniser writes "6 3" for 63 and "칠 십삼" for 73, but someone typing so means two cards.
            text = self._typed_gap.sub(", ", text)
        counts = bool(self._counting.search(text))
        before, *afters = self._correction.split(text)
        # "Sixty-four, sorry" has nothing after the word, and still puts something right.
        parts = [part for part in (before, *afters) if self._best(part)]
        corrects = bool(afters) and not (len(parts) > 1 and self._best(before))
        wrong = None
        right = parts[-1] if parts else ""
        if len(parts) > 1:
            *kept, wrong = self._best(parts[-2])
            right = ", ".join([*map(str, kept), right])
        if self._denial and len(halves := self._denial.split(right)) == 2 and self._best(halves[1]):
            wrong, *others = self._best(halves[1])
            right = ", ".join([halves[0], *map(str, others)])
            corrects = corrects or not self._best(halves[0])
        readings = tuple(costed_readings(right, self._code))
        if not readings:
            return None
        uncorrected = " ".join([before, *afters])
        numbers, strays = len(readings[0][0]), self._strays(uncorrected)
        is_call = strays <= 1 + numbers // 2
        among_words = strays or any(map(self._book.is_filler, words_of(uncorrected)))
        if among_words and numbers <= max(2, len(seats), strays + 1) and not (counts or counting):
            chance = self._interpreter.chances(said, players)["call"]
            is_call = chance > (_MAY_BE_A_CALL if is_call else _SURELY_A_CALL)
        return (
            CalledNumbers(readings, corrects, wrong, seats, counts, self.says_play(text)) if is_call else None
        )

    def too_large(self, typed: str, players: Sequence[str]) -> str | None:
        """A recogniser runs numbers together, but somebody who types 633 has slipped."""
        text = self.named(typed, players)[1]
        found = next((run for run in re.findall(r"[0-9]{3,}", text) if run.lstrip("0") not in _CARDS), None)
        return found[:_LONGEST_SHOWN] if found and not self._strays(text) else None

    def is_everyday_word(self, said: str, typed: bool) -> bool:
        """Such as 오이, which is a cucumber before it is five, two. A recogniser's "!" is no sure sign."""
        words, known = words_of(said), number_words(self._code)
        if len(words) != 1:
            return False
        cried = typed and said.rstrip()[-1] in "!~?" and words[0] in known.exclamations
        return cried or (
            len(numerals_in(words[0], self._code)) > 1 and self._book.plain(words[0]) in known.everyday
        )

    def _best(self, text: str) -> Cards:
        return next((cards for cards, _ in costed_readings(text, self._code)), ())

    def _can_be_named(self, name: str) -> bool:
        """A player called Seven, A or 나 has to do without: those words mean something else in a call."""
        taken = _folded(name) in self._expected or (name.isalpha() and numerals_in(name, self._code))
        return any(map(str.isalpha, name)) and not taken

    def _strays(self, text: str) -> int:
        words = self._book.content(text)
        return sum(word not in self._expected and not numerals_in(word, self._code) for word in words)
