"""Weighing a recogniser's figures, in the same way for hints, guesses and stories."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.hearing.ear import Sought
from voice_host.hearing.recogniser import Fit, Listening

UNCLEAR = "?"
"""Stands for speech in which no word could be made out."""

GARBLED = 4.0
"""The doubt past which a transcript says little about what was said."""

# Each further name of a card is another chance to mishear, and is said less often than the card's own word.
_OTHER_NAME_COST = 1.5
# How far a wording may fall behind a transcript that the recogniser is sure of, and what doubt adds.
_LEAD_WHEN_SURE = 4.0
_LEAD_PER_DOUBT = 3.0
_AMPLE = 2.0
_LEAD_IN_NOISE = 2.0
# A clip's `snr_db` is about 21 in the kitchen condition and 16 from the far corner.
_QUIET_DB = 32.0
_KITCHEN_DB = 22.0
_NOISY_DB = 17.0
_NOISY_DOUBT = 1.2


def names_of(sought: Sought, listening: Listening, most: int, others: Sequence[str]) -> list[tuple[str, Fit]]:
    """The fits of the card's word and of the likeliest of its other names, leaving out the hopeless."""
    names = [*listening.shortlist([sought.word], 1), *listening.shortlist(others, most - 1)]
    return [(name, as_name(sought, name, listening.fit(name))) for name in names]


def as_name(sought: Sought, name: str, fit: Fit) -> Fit:
    return fit if name == sought.word else replace(fit, evidence=fit.evidence - _OTHER_NAME_COST)


def is_outheard(fit: Fit, listening: Listening) -> bool:
    """Whether something else was clearly said: "horse" is good evidence for "house", yet is not it."""
    # A long word with one syllable misheard is far behind, yet has evidence to spare.
    spare = max(0, fit.evidence - _AMPLE)
    return fit.behind > _LEAD_WHEN_SURE + _LEAD_PER_DOUBT * listening.doubt + spare + noise_allowance(
        listening
    )


def noise_allowance(listening: Listening) -> float:
    """In noise a recogniser is often sure of the wrong word, so its lead counts for less."""
    return _LEAD_IN_NOISE * min(1.0, max(0.0, (_QUIET_DB - listening.snr_db) / (_QUIET_DB - _KITCHEN_DB)))


def is_noisy(listening: Listening) -> bool:
    return listening.snr_db < _NOISY_DB and listening.doubt > _NOISY_DOUBT
