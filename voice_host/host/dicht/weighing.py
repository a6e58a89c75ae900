"""Deciding which number a clip holds, from the few that it could be."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from voice_host.hearing.ear import Clip, Ear
from voice_host.host.dicht.calls import Call
from voice_host.languages import Language
from voice_host.languages.numbers import confusable, wordings
from voice_host.languages.numerals import numerals_in

SURE = 0.8
WORTH_ASKING = 0.2


@dataclass(frozen=True)
class Weighed:
    """No card: it was none of those that could be called."""

    card: int | None
    sure: bool = False


def might_be_a_number(text: str, language: Language) -> bool:
    return 0 < len(language.phrases.content(text)) <= 2


def weigh(
    ear: Ear, clip: Clip, text: str, call: Call | None, possible: Collection[int], language: str
) -> Weighed:
    cards = set(possible)
    if call and len(cards) > 12:
        cards &= {call.best[0], *confusable(call.best[0], language)}
    if not cards:
        return Weighed(None)
    odds = ear.weigh(clip, {str(card): _wordings(card, text if call else "", language) for card in cards})
    best = max(odds, key=odds.__getitem__)
    return Weighed(int(best), odds[best] >= SURE) if odds[best] >= WORTH_ASKING else Weighed(None)


def _wordings(card: int, text: str, language: str) -> list[str]:
    """The card in place of the number in the text, so that the words around it count against no card."""
    words = re.findall(r"[\w'-]+", text)
    numerals = [index for index, word in enumerate(words) if numerals_in(word, language)]
    before, after = (words[: numerals[0]], words[numerals[-1] + 1 :]) if numerals else ([], [])
    return [" ".join([*before, way, *after]) for way in (str(card), *wordings(card, language)[:1])]
