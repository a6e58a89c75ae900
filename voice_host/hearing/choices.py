"""Which of many options a clip holds, such as a number from 1 to 100."""

from collections.abc import Mapping, Sequence
from math import exp

from voice_host.hearing.ear import Clip
from voice_host.hearing.evidence import Decoding, Recogniser
from voice_host.hearing.likeness import letters

_MOST_WORDINGS = 6
# With this few options each one is tried, so that none wins only because its rivals went untried.
_FEW_OPTIONS = 12
_SETTLED = 0.97
# The odds of "none of these". They are low, since the host has asked for one of the options.
_UNASKED_ODDS = exp(-4)
# If the transcript is itself an option, those odds start here instead, and grow with its doubt.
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


def _chances(decoding: Decoding, options: Mapping[str, Sequence[str]]) -> dict[str, float]:
    owners: dict[str, list[str]] = {}
    for option, wordings in options.items():
        # Whisper writes numbers in digits.
        for wording in dict.fromkeys([*wordings, *([option] if option.isdigit() else [])]):
            owners.setdefault(wording, []).append(option)
    odds = dict.fromkeys(options, 0.0)
    tried = decoding.shortlist(list(owners), _MOST_WORDINGS)
    if len(options) <= _FEW_OPTIONS:
        tried += [wording for each in options.values() for wording in decoding.shortlist(each, 1)]
    for wording in dict.fromkeys(tried):
        for option in owners[wording]:
            odds[option] = max(odds[option], exp(-decoding.fit(wording).behind))
    is_option = letters(decoding.text) in map(letters, owners)
    total = sum(odds.values()) + (_OTHER_SHARE * exp(min(decoding.doubt, 5)) if is_option else _UNASKED_ODDS)
    return {option: each / total for option, each in odds.items()}
