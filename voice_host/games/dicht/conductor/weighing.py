"""Deciding which number a clip holds, from those that could be called."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from voice_host.games.dicht.conductor.calls import CalledNumbers
from voice_host.hearing.ear import Clip, Ear, Heard
from voice_host.languages import Language
from voice_host.languages.numbers import wordings
from voice_host.languages.numerals import number_words, numerals_in

_LONGEST_NUMBER_SECONDS = 2.0
_LONGEST_PICK_SECONDS = 2.5
_SHORTEST_PAIR_SECONDS = 0.8
# A card that the transcript names too is taken if it is likely, and this far ahead of the next. In
# `benchmarks.dicht_numbers` such a card was right even with a chance of 0.64, the rest being spread thin.
LIKELY, _LEAD = 0.5, 3
# The rest were chosen on that benchmark's tuning part, en-digits against en-other.
# To be taken, and asked about, if the transcript is unclear ("Tevin" had 0.94 for 7, "follow" 0.91 for 4),
# and if it is clearly some other word ("Kevin" had 0.99 for 7, "happy" 0.97 for 20).
_IF_UNCLEAR, _IF_ANOTHER_WORD = (0.93, 0.25), (0.98, 0.8)
# Only English has recordings to choose on. In synthetic Korean such cards were often wrong, so it asks.
_TAKEN_UNWRITTEN = ("en",)


@dataclass(frozen=True)
class Weighed:
    """No card: it was none of those that could be called."""

    card: int | None
    sure: bool = False
    chance: float = 0.0


def lone_number(call: CalledNumbers, clip: Clip) -> int | None:
    """The one number that was said, though the recogniser may have written 32 as "30, 2"."""
    if call.counts or call.wrong:
        return None
    if len(set(call.best)) == 1:
        return call.best[0]
    brief = clip.end - clip.start <= _LONGEST_NUMBER_SECONDS
    return joined(*call.best) if brief and len(call.best) == 2 else None


def too_brief_for(call: CalledNumbers, clip: Clip) -> bool:
    """Whether the transcript holds more numbers than the clip can, as "3rd 8" does for 38."""
    return len(set(call.best)) > 1 and clip.end - clip.start < _SHORTEST_PAIR_SECONDS


def joined(tens: int, unit: int) -> int | None:
    return tens + unit if tens in range(20, 100, 10) and unit < 10 else None


def might_be_a_pick(clip: Clip) -> bool:
    return clip.end - clip.start <= _LONGEST_PICK_SECONDS


def might_be_a_number(heard: Heard, clip: Clip, language: Language) -> bool:
    # A lone letter is no word to the phrasebook, but "A" is how Whisper often writes eight.
    words = [heard.text] if len(heard.text) == 1 else language.phrases.content(heard.text)
    brief = clip.end - clip.start <= _LONGEST_NUMBER_SECONDS
    return brief and (0 < len(words) <= 2 if heard.sure else len(words) <= 3)


def weigh(
    ear: Ear,
    clip: Clip,
    heard: Heard,
    written: int | None,
    possible: Collection[int],
    language: str,
    taught: Sequence[str] = (),
) -> Weighed:
    """`written` is the number in the transcript.

    `taught` are forms such as "play {card}", which may have been said however the transcript reads.
    """
    before, after = _around(heard.text, language) if written else ("", "")
    forms = [f"{before}{{card}}{after}", *taught]
    # The ear listens for a lone number if the first wording is one.
    if len(heard.text.split()) > 1:
        forms.reverse()
    options = {
        str(card): [form.format(card=way) for form in dict.fromkeys(forms) for way in _ways(card, language)]
        for card in sorted(possible)
    }
    if written in possible:
        options[str(written)].append(heard.text)
    odds = ear.weigh(clip, options)
    card = int(max(odds, key=odds.__getitem__))
    chance = odds[str(card)]
    take, ask = _IF_ANOTHER_WORD if heard.sure else _IF_UNCLEAR
    if card == written:
        rival = max((each for option, each in odds.items() if option != str(card)), default=0.0)
        return Weighed(card, chance > max(LIKELY, _LEAD * rival), chance)
    if written and written in possible:
        # Two cards that could both be meant, as thirteen and thirty: that is for the table to say.
        card = card if chance >= take else written
        return Weighed(card, chance=odds[str(card)])
    sure = chance >= take and language in _TAKEN_UNWRITTEN
    return Weighed(card, sure, chance) if chance > ask else Weighed(None)


def _ways(card: int, language: str) -> tuple[str, ...]:
    """As Whisper writes it, and in each system of numerals."""
    return (str(card), *wordings(card, language)[: len(number_words(language).numerals)])


def _around(text: str, language: str) -> tuple[str, str]:
    """The words before the number and after it, which must count against no card."""
    words = re.findall(r"[\w'-]+", text)
    numerals = [index for index, word in enumerate(words) if numerals_in(word, language)]
    if not numerals:
        return "", ""
    # Any other word is more likely a misheard part of the number.
    known = number_words(language)
    before = [word for word in words[: numerals[0]] if word in known.before]
    after = [word for word in words[numerals[-1] + 1 :] if word in (*known.counters, *known.after)]
    return "".join(f"{word} " for word in before), "".join(f" {word}" for word in after)
