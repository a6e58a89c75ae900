"""Compares Korean words jamo by jamo, as they are said."""

import re
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voice_host.referee.korean.hangul import Syllable, is_hangul, pronounce, split
from voice_host.referee.language import Tie
from voice_host.referee.rulings import Reason
from voice_host.referee.tables import SortedRows, once

# Few speakers today tell these vowels apart.
_MERGED = str.maketrans("ㅐㅒㅙㅚ", "ㅔㅖㅞㅞ")
# Sounds that are easily taken for each other.
_KIN = str.maketrans("ㄲㅋㄸㅌㅃㅍㅆㅉㅊㅁㅇㅓㅡㅕ", "ㄱㄱㄷㄷㅂㅂㅅㅈㅈㄴㄴㅗㅜㅛ")


def _jamo(syllables: Iterable[Syllable]) -> str:
    """The ㅇ that opens a syllable is silent, so it is no sound."""
    return "".join(onset.replace("ㅇ", "") + vowel + coda for onset, vowel, coda in syllables)


def phones(word: str) -> str:
    return _jamo(pronounce(word)).translate(_MERGED)


def _as_said(word: str) -> str:
    """A ㄷ sound may be left out before a tense consonant: 젓가락 is 젇까락 or 저까락."""
    return re.sub("ㄷ(?= [ㄲㄸㅃㅆㅉ])", "", " ".join(map("".join, pronounce(word))))


def homophone(word: str, said: str) -> Tie:
    """Sure by the standard rules (입 and 잎); loose if it takes a merged vowel (개 and 게)."""
    if not is_hangul(word + said):
        return Tie.NONE
    return Tie.of(_as_said(word) == _as_said(said), phones(word) == phones(said))


def likeness(word: str, said: str) -> tuple[Tie, Reason]:
    if not is_hangul(word + said) or len(word) != len(said):
        return Tie.NONE, Reason.SOUND
    one, two = phones(word), phones(said)
    apart = Levenshtein.distance(one, two)
    if apart == 0:
        return Tie.SURE, Reason.HOMOPHONE
    written = Levenshtein.distance(_jamo(map(split, word)), _jamo(map(split, said)))
    kindred = one.translate(_KIN) == two.translate(_KIN)
    loose = written == 1 or kindred or (apart == 2 and min(len(one), len(two)) >= 6)
    # Two bare vowels have no sound in common.
    related = max(len(one), len(two)) > 1
    # One edit can also move a syllable's edge, and then both syllables are heard to change: 여권, 영원.
    pairs = zip(pronounce(word), pronounce(said), strict=True)
    changed = sum(_jamo([a]).translate(_MERGED) != _jamo([b]).translate(_MERGED) for a, b in pairs)
    return Tie.of(apart == changed == 1 and related, (loose or apart == 1) and related), Reason.SOUND


@once
def common_words() -> tuple[list[str], list[str]]:
    """Words and their sounds in step, commonest first."""
    words = [row[0] for row in sorted(SortedRows("ko-common"), key=lambda row: -float(row[1]))]
    return words, [_jamo(pronounce.__wrapped__(word)).translate(_MERGED) for word in words]


def within(word: str, edits: int) -> list[str]:
    """Common words of the same length that are just so many sounds away, commonest first."""
    words, sounds = common_words()
    found = process.extract(phones(word), sounds, scorer=Levenshtein.distance, score_cutoff=edits, limit=None)
    places = sorted(place for _, apart, place in found if apart == edits)
    return [words[place] for place in places if len(words[place]) == len(word)]
