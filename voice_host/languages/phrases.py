"""Finding the game's phrases in what was said."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, TypeVar

from voice_host.languages.grammar import Grammar
from voice_host.languages.text import normalise

# A recogniser pays for each wording that it verifies. The others are still understood when transcribed.
_VERIFIED_WORDINGS = 2
_MOST_PADDING = 3

Subject = TypeVar("Subject", bound=str)
# The key of some phrases.
Key = TypeVar("Key", bound=str, covariant=True)


@dataclass(frozen=True)
class Meaning(Generic[Key]):
    intent: Key
    # What filled the phrase's blank, such as a player's name.
    about: str = ""


def words_of(text: str) -> list[str]:
    return normalise(text).split()


def squash(text: str) -> str:
    """Spacing is the first thing that typists and recognisers disagree on."""
    return "".join(words_of(text))


@lru_cache(maxsize=64)
def _squashed(texts: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(squash, texts))


def _among(word: str, fillers: set[str]) -> bool:
    # Hums come in any length: hm, hmmm, ummm.
    drawn_out = word[-3:] == word[-1] * 3 or word.endswith(("mm", "hh"))
    return word in fillers or (drawn_out and re.sub(r"(.)\1+", r"\1", word) in fillers)


class Phrasebook:
    def __init__(
        self,
        phrases: Mapping[str, Sequence[str]],
        speech: Mapping[str, Any],
        grammar: Grammar,
        host_name: str | None,
    ) -> None:
        self.phrases = phrases
        self.host_name: str = host_name or speech["host_name"]
        self.host_names = tuple(grammar.format(form, self.host_name) for form in speech["host_forms"])
        self._grammar = grammar
        self.joins_words = speech["joins_words"] == "true"
        # What may be said before a phrase, and after it, without changing any meaning.
        self.padding: tuple[Sequence[str], Sequence[str]] = (speech["warming_up"], speech["trailing"])
        self._leading = {squash(word) for word in speech["leading"]}
        self._trailing = {squash(word) for word in speech["trailing"]}
        self._endings = ("", *(squash(word) for word in speech["polite_endings"]))
        self._hesitations = {squash(word) for word in speech["hesitations"]}
        self._fillers = self._hesitations | {squash(word) for word in speech["fillers"]}
        self._uncounted = {squash(word) for word in speech["uncounted"]}
        self._linking = set(speech["linking"])

    def menu(
        self, intents: Iterable[Subject], blanks: Mapping[Subject, Sequence[str]] | None = None
    ) -> "Menu[Subject]":
        """The phrases of these intents. `blanks` gives what may fill the blank of an intent that has one."""
        entries = []
        for intent in intents:
            for about in (blanks or {}).get(intent, [""]):
                wordings = [self._grammar.format(wording, about) for wording in self.phrases[intent]]
                entries.append((Meaning(intent, about), wordings))
        return Menu(self, entries)

    def forms(self, text: str) -> Iterator[str]:
        """The text squashed, then with less and less of the padding and politeness around it."""
        for words in self._unpadded(words_of(text)):
            for _ in range(_MOST_PADDING):
                whole = "".join(words)
                yield from (whole.removesuffix(end) for end in self._endings if whole.endswith(end))
                if len(words) < 2 or words[-1] not in self._trailing:
                    break
                words = words[:-1]

    def after(self, text: str, openings: Iterable[str]) -> list[str]:
        """Each reading of what follows one of the openings, the likeliest first, if there is an opening."""
        wanted = _squashed(tuple(openings))
        for words in self._unpadded(words_of(text)):
            # 정답은행 may be 정답 은행 or 정답은 행, but a cut at a space is the likelier.
            at_space, inside = [], []
            before = ""
            for index, word in enumerate(words[:6]):
                for cut in range(1, len(word)) if self.joins_words else ():
                    if before + word[:cut] in wanted:
                        inside.append(" ".join([word[cut:], *words[index + 1 :]]))
                before += word
                if before in wanted:
                    at_space.append(" ".join(words[index + 1 :]))
            if readings := at_space[-1:] or inside[::-1]:
                return readings
        return []

    def before(self, text: str, intent: str) -> str | None:
        """What precedes a closing phrase, or None if the text does not close with it."""
        menu = self.menu([intent])
        words = text.split()
        for start in range(max(0, len(words) - 6), len(words)):
            if menu.match(" ".join(words[start:])):
                # "In the end" is part of the sentence, unless a mark sets the phrase off.
                runs_on = start > 0 and words[start - 1].casefold() in self._linking
                return None if runs_on else " ".join(words[:start])
        return None

    def mentioned(self, text: str, subjects: Mapping[Subject, Sequence[str]]) -> list[Subject]:
        """The subjects that the text names. Of "Ann" and "Ann Marie", the longer counts."""
        words = words_of(text)
        runs = {
            (start, end): "".join(words[start:end])
            for end in range(len(words) + 1)
            for start in range(max(0, end - 5), end)
        }
        found: dict[Subject, set[tuple[int, int]]] = {}
        for subject, wordings in subjects.items():
            for wording in _squashed(tuple(wordings)) - {""}:
                for (start, end), run in runs.items():
                    # English adds a plural or a possessive s, and Korean any particle.
                    rest = run.removeprefix(wording)
                    suffixed = rest == "s" or (self.joins_words and len(rest) < len(words[end - 1]))
                    if run.startswith(wording) and (not rest or suffixed):
                        found.setdefault(subject, set()).add((start, len(wording)))
        longest = dict(sorted(span for spans in found.values() for span in spans))
        return [subject for subject, spans in found.items() if any(longest[at] == size for at, size in spans)]

    def called(self, seat: str) -> str:
        return str(self._grammar.called(seat))

    def plain(self, text: str) -> str:
        """Without a polite ending."""
        return min((text.removesuffix(end) for end in self._endings if text != end), key=len)

    def content(self, text: str) -> list[str]:
        """The words that carry meaning: none for a filler such as "oh no"."""
        words = words_of(text)
        if "".join(words) in self._fillers:
            return []
        return [word for word in words if not _among(word, self._fillers) and word not in self._uncounted]

    def is_filler(self, word: str) -> bool:
        return _among(word, self._fillers)

    def hesitates(self, text: str) -> bool:
        """Whether the speaker has yet to get to the word."""
        words = words_of(text)
        return "".join(words) in self._hesitations or all(_among(word, self._hesitations) for word in words)

    def _unpadded(self, words: list[str]) -> Iterator[list[str]]:
        for _ in range(_MOST_PADDING):
            yield words
            if len(words) < 2 or words[0] not in self._leading:
                return
            words = words[1:]


class Menu(Generic[Key]):
    """The phrases that mean something at one moment."""

    def __init__(self, book: Phrasebook, entries: Sequence[tuple[Meaning[Key], Sequence[str]]]) -> None:
        self._book = book
        self._entries = entries
        self._meanings: dict[str, Meaning[Key]] = {}
        for meaning, wordings in entries:
            for wording in wordings:
                self._meanings.setdefault(squash(wording), meaning)
        self._meanings.pop("", None)

    def match(self, text: str) -> Meaning[Key] | None:
        for form in self._book.forms(text):
            # People repeat themselves when it matters: "rule broken, rule broken".
            half = form[: len(form) // 2]
            if meaning := self._meanings.get(form) or (
                self._meanings.get(half) if form == half * 2 else None
            ):
                return meaning
        return None

    def wordings(self, most: int = _VERIFIED_WORDINGS) -> Iterator[tuple[Key, str]]:
        """The commonest wordings of each meaning, after its intent."""
        for meaning, wordings in self._entries:
            for wording in wordings[:most]:
                yield meaning.intent, wording
