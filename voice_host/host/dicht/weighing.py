"""Deciding which number a clip holds, from those that could be called."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from voice_host.hearing.ear import Clip, Ear, Heard
from voice_host.host.dicht.calls import Call
from voice_host.languages import Language
from voice_host.languages.numbers import wordings
from voice_host.languages.numerals import number_words, numerals_in

_LONGEST_NUMBER_SECONDS = 2.0
# Chosen on the tuning part of `benchmarks.dicht_numbers`, en-digits against en-other.
# The chance that a card needs if the transcript names it too: the lowest of those right calls had 0.76.
_TAKE_IF_WRITTEN = 0.75
# To be taken and to be asked about, if the transcript is unclear ("Tevin" for 7 had 0.94, "follow" 0.91 for 4),
# and if it is clearly some other word ("Kevin" for 7 had 0.99, "happy" 0.97 for 20).
_IF_UNCLEAR, _IF_ANOTHER_WORD = (0.93, 0.25), (0.98, 0.8)


@dataclass(frozen=True)
class Weighed:
    """No card: it was none of those that could be called."""

    card: int | None
    sure: bool = False


def lone_number(call: Call, clip: Clip) -> int | None:
    """The one number that was said, though the recogniser may have written 32 as "30, 2"."""
    if call.counts or call.wrong:
        return None
    if len(call.best) == 1:
        return call.best[0]
    brief = clip.end - clip.start <= _LONGEST_NUMBER_SECONDS
    return joined(*call.best) if brief and len(call.best) == 2 else None


def joined(tens: int, unit: int) -> int | None:
    return tens + unit if tens in range(20, 100, 10) and unit < 10 else None


def might_be_a_number(heard: Heard, clip: Clip, language: Language) -> bool:
    words = language.phrases.content(heard.text)
    brief = clip.end - clip.start <= _LONGEST_NUMBER_SECONDS
    return brief and (0 < len(words) <= 2 if heard.sure else len(words) <= 3)


def weigh(
    ear: Ear, clip: Clip, heard: Heard, written: int | None, possible: Collection[int], language: str
) -> Weighed:
    """`written` is the number in the transcript."""
    before, after = _around(heard.text, language) if written else ("", "")
    options = {
        str(card): [f"{before}{way}{after}" for way in _ways(card, language)] for card in sorted(possible)
    }
    if written in possible:
        options[str(written)].append(heard.text)
    odds = ear.weigh(clip, options)
    card = int(max(odds, key=odds.__getitem__))
    chance = odds[str(card)]
    take, ask = _IF_ANOTHER_WORD if heard.sure else _IF_UNCLEAR
    if card == written:
        return Weighed(card, sure=chance >= _TAKE_IF_WRITTEN)
    if written in possible:
        # Two cards that could both be meant, as thirteen and thirty: that is for the table to say.
        return Weighed(card if chance > ask else written)
    return Weighed(card, sure=chance >= take) if chance > ask else Weighed(None)


def _ways(card: int, language: str) -> tuple[str, ...]:
    """As Whisper writes it, and in each system of numerals."""
    return (str(card), *wordings(card, language)[: len(number_words(language).numerals)])


def _around(text: str, language: str) -> tuple[str, str]:
    """The words before the number and after it, which must count against no card."""
    words = re.findall(r"[\w'-]+", text)
    numerals = [index for index, word in enumerate(words) if numerals_in(word, language)]
    if not numerals:
        return "", ""
    before, after = words[: numerals[0]], words[numerals[-1] + 1 :]
    return "".join(f"{word} " for word in before), "".join(f" {word}" for word in after)
