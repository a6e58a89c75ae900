"""Hangul syllables as jamo, and the standard sound changes between them."""

from functools import lru_cache
from typing import NamedTuple

from voice_host.referee.tables import CACHED

ONSETS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
CODAS = ("", *"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ")

_CLUSTERS = dict(
    zip(
        "ㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄ",
        zip("ㄱㄴㄴㄹㄹㄹㄹㄹㄹㄹㅂ", "ㅅㅈㅎㄱㅁㅂㅅㅌㅍㅎㅅ", strict=True),
        strict=True,
    )
)
# Only seven consonants can close a syllable.
_CLOSED = str.maketrans(
    "ㄲㅋㄳㄺㅅㅆㅈㅊㅌㅎㅍㅄㄿㄵㄶㄼㄽㄾㅀㄻ", "ㄱㄱㄱㄱㄷㄷㄷㄷㄷㄷㅂㅂㅂㄴㄴㄹㄹㄹㄹㅁ"
)
_ASPIRATED = dict(zip("ㄱㄷㅂㅈ", "ㅋㅌㅍㅊ", strict=True))
_TENSE = dict(zip("ㄱㄷㅂㅅㅈ", "ㄲㄸㅃㅆㅉ", strict=True))
_NASAL = dict(zip("ㄱㄷㅂ", "ㅇㄴㅁ", strict=True))
_ROMAN_ONSETS = "g,kk,n,d,tt,r,m,b,pp,s,ss,,j,jj,ch,k,t,p,h"
_ROMAN_VOWELS = "a,ae,ya,yae,eo,e,yeo,ye,o,wa,wae,oe,yo,u,wo,we,wi,yu,eu,ui,i"
_ROMAN = dict(zip(ONSETS + VOWELS, f"{_ROMAN_ONSETS},{_ROMAN_VOWELS}".split(","), strict=True))
_ROMAN_CODAS = {"": "", "ㄱ": "k", "ㄴ": "n", "ㄷ": "t", "ㄹ": "l", "ㅁ": "m", "ㅂ": "p", "ㅇ": "ng"}


class Syllable(NamedTuple):
    onset: str
    vowel: str
    coda: str

    def __str__(self) -> str:
        place = (ONSETS.index(self.onset) * 21 + VOWELS.index(self.vowel)) * 28 + CODAS.index(self.coda)
        return chr(ord("가") + place)


def is_hangul(text: str) -> bool:
    return bool(text) and all("가" <= char <= "힣" for char in text)


def split(char: str) -> Syllable:
    place = ord(char) - ord("가")
    return Syllable(ONSETS[place // 588], VOWELS[place // 28 % 21], CODAS[place % 28])


def coda(text: str) -> str:
    return split(text[-1]).coda if is_hangul(text[-1:]) else ""


def with_coda(text: str, new: str) -> str:
    return text[:-1] + str(split(text[-1])._replace(coda=new))


@lru_cache(maxsize=CACHED)
def pronounce(text: str) -> tuple[Syllable, ...]:
    """As it is said: 국물 is 궁물, 같이 is 가치. Anything but Hangul is left out."""
    said = [split(char) for char in text if is_hangul(char)]
    for at, (onset, vowel, last) in enumerate(said):
        if at + 1 < len(said):
            following = said[at + 1]
            last, start = _meet(last, following.onset, following.vowel)
            said[at + 1] = following._replace(onset=start)
        said[at] = Syllable(onset, _plain_vowel(onset, vowel, at), last.translate(_CLOSED))
    return tuple(said)


def _plain_vowel(onset: str, vowel: str, at: int) -> str:
    if onset in "ㅈㅉㅊ":
        vowel = vowel.translate(str.maketrans("ㅑㅕㅛㅠㅖㅒ", "ㅏㅓㅗㅜㅔㅐ"))
    if vowel == "ㅢ" and (onset != "ㅇ" or at):
        return "ㅣ"
    return "ㅔ" if vowel == "ㅖ" and onset not in "ㅇㄹ" else vowel


def _meet(last: str, start: str, vowel: str) -> tuple[str, str]:
    """What a syllable's final consonant and the next one's first do to each other."""
    if last in ("", "ㅇ"):
        return last, "ㄴ" if last and start == "ㄹ" else start
    kept, moving = _CLUSTERS.get(last, ("", last))
    if moving == "ㅎ":
        if start in _ASPIRATED or start == "ㅅ":
            return kept, _ASPIRATED.get(start, "ㅆ")
        if start == "ㅇ":
            return "", kept or start
    elif start == "ㅇ":
        palatal = {"ㄷ": "ㅈ", "ㅌ": "ㅊ"}.get(moving) if vowel == "ㅣ" else None
        return kept, palatal or ("ㅆ" if kept and moving == "ㅅ" else moving)
    elif start == "ㅎ" and (stop := moving if moving == "ㅈ" else moving.translate(_CLOSED)) in _ASPIRATED:
        return kept, "ㅊ" if moving == "ㄷ" and vowel == "ㅣ" else _ASPIRATED[stop]
    last = last.translate(_CLOSED)
    if {last, start} == {"ㄴ", "ㄹ"}:
        return "ㄹ", "ㄹ"
    if start == "ㄹ" and last != "ㄹ":
        start = "ㄴ"
    if last in _NASAL:
        return (_NASAL[last], start) if start in "ㄴㅁ" else (last, _TENSE.get(start, start))
    return last, start


def romanise(text: str) -> str:
    return "".join(
        _ROMAN[onset] + _ROMAN[vowel] + _ROMAN_CODAS[last] for onset, vowel, last in pronounce(text)
    )
