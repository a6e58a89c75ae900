"""Deciding which number a clip holds, from those that could be called."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from voice_host.games.dicht.conductor.calls import CalledNumbers
from voice_host.hearing.ear import Clip, Ear, Heard
from voice_host.languages import Language
from voice_host.languages.numbers import confusable, wordings
from voice_host.languages.numerals import number_words, numerals_in

_LONGEST_NUMBER_SECONDS = 2.0
_LONGEST_PICK_SECONDS = 2.5
_SHORTEST_PAIR_SECONDS = 0.8
# The chances from which a card is taken unasked, is believed if nobody can be asked, and is asked about.
_TAKEN, LIKELY, _ASKED = 0.8, 0.5, 0.3
# Under this chance, a word that was not made out is passed over in silence.
_CONCEIVABLE = 0.03
# A bare digit is no longer than this.
_DIGIT_SECONDS = 0.9
_DIGITS = range(1, 10)


@dataclass(frozen=True)
class Weighed:
    """No card: it was none of those that could be called, unless it was `too_short` to tell."""

    card: int | None
    sure: bool = False
    chance: float = 0.0
    too_short: bool = False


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
    """Any lone word may be one: "A" is how Whisper often writes eight, and 네 how it writes 넷."""
    words = language.phrases.content(heard.text) if " " in heard.text else [heard.text]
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
    # With only the 15 in hand, "fifty" must not pass for it for want of a rival.
    mistakable = {other for card in possible for other in confusable(card, language)}
    options = {
        str(card): [form.format(card=way) for form in dict.fromkeys(forms) for way in _ways(card, language)]
        for card in sorted({*possible, *mistakable})
    }
    if written in possible:
        options[str(written)].append(heard.text)
    odds = ear.weigh(clip, options)
    card = max(possible, key=lambda each: odds[str(each)])
    chance = odds[str(card)]
    # A word that was heard clearly, and is no number, is never taken for one unasked.
    if chance >= _TAKEN and (card == written or not heard.sure):
        return Weighed(card, True, chance)
    if written and written not in possible and chance < (_TAKEN if heard.sure else _ASKED):
        return Weighed(None)
    brief = clip.end - clip.start <= _DIGIT_SECONDS and any(each in _DIGITS for each in possible)
    # In doubt, "was that 4?" helps less than a longer form does.
    doubtful = chance < (LIKELY if card in _DIGITS else _ASKED)
    may_be_a_digit = written in _DIGITS or (not (written or heard.sure) and chance >= _CONCEIVABLE)
    if brief and doubtful and may_be_a_digit:
        return Weighed(None, too_short=True)
    if chance < _ASKED and written:
        return Weighed(written, chance=odds[str(written)])
    worth_asking = chance >= (LIKELY if heard.sure and not written else _ASKED)
    return Weighed(card, chance=chance) if worth_asking else Weighed(None)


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
