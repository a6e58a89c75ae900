"""Which of many options a clip holds, such as a number from 1 to 100."""

from collections.abc import Mapping, Sequence
from math import exp

from voice_host.hearing.ear import Clip
from voice_host.hearing.likeness import letters
from voice_host.hearing.recogniser import Listening, Recogniser

_MOST_WORDINGS = 6
# A hand of cards is few enough to try each one, so that none wins only because its rivals went untried.
_FEW_OPTIONS = 12
_SETTLED = 0.97
# The host asked for one of the options, so a transcript that is none of them is this much less likely than
# the recogniser thinks. When the transcript is an option, "none" is left with this share of its doubt.
_UNASKED_ODDS = exp(-4)
_OTHER_SHARE = 0.005


def weigh(
    quick: Recogniser, careful: Recogniser, clip: Clip, options: Mapping[str, Sequence[str]]
) -> dict[str, float]:
    numbers = all(wordings[0].isdigit() for wordings in options.values())
    rough = quick.listen_for_number(clip) if numbers else quick.listen(clip)
    if not rough.spoken:
        return dict.fromkeys(options, 0.0)
    chances = _chances(rough, options)
    if careful is quick or max(chances.values(), default=1) >= _SETTLED:
        return chances
    return _chances(careful.listen_for_number(clip) if numbers else careful.listen(clip), options)


def _chances(listening: Listening, options: Mapping[str, Sequence[str]]) -> dict[str, float]:
    owners: dict[str, list[str]] = {}
    for option, wordings in options.items():
        # Whisper writes numbers in digits.
        for wording in dict.fromkeys([*wordings, *([option] if option.isdigit() else [])]):
            owners.setdefault(wording, []).append(option)
    odds = dict.fromkeys(options, 0.0)
    tried = listening.shortlist(list(owners), _MOST_WORDINGS)
    if len(options) <= _FEW_OPTIONS:
        tried += [wording for each in options.values() for wording in listening.shortlist(each, 1)]
    for wording in dict.fromkeys(tried):
        for option in owners[wording]:
            odds[option] = max(odds[option], exp(-listening.fit(wording).behind))
    is_option = letters(listening.text) in map(letters, owners)
    total = sum(odds.values()) + (_OTHER_SHARE * exp(min(listening.doubt, 5)) if is_option else _UNASKED_ODDS)
    return {option: each / total for option, each in odds.items()}
