"""Finds a listed English word in whatever a Korean recogniser made of it: 캔디, 켄디, 캐트."""

import re
from collections.abc import Sequence
from functools import lru_cache

from voice_host.referee.english.lexicon import Link, reach
from voice_host.referee.english.sounds import sounds
from voice_host.referee.korean.hangul import is_hangul, pronounce
from voice_host.referee.korean.lexicon import entry, lists
from voice_host.referee.language import Tie, squash

# Hangul as plain letters: ə is ㅓ, N is a final ㅇ, and K, T and P are the unreleased final stops.
# ㅡ is left out, as loanwords add it only to keep consonants apart.
_ONSETS = dict(zip("ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅈㅉㅊㅋㅌㅍㅎ", "ggnddlmbbssjjcktph", strict=True)) | {"ㅇ": ""}
_LETTERS = "a,e,ya,ye,ə,e,yə,ye,o,wa,we,we,yo,u,wə,we,wi,yu,,i,i"
_VOWELS = dict(zip("ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ", _LETTERS.split(","), strict=True))
_CODAS = dict(zip("ㄱㄴㄷㄹㅁㅂㅇ", "KnTlmPN", strict=True)) | {"": ""}
# How each English phone may come out. Loanwords follow the spelling as often as the sound.
_WRITTEN = {
    **{"A": "[aoə]", "Æ": "[ea]", "Ʌ": "[əao]", "Ɔ": "[oəa]", "W": "a[uow]", "Y": "ai", "E": "e"},
    **{"R": "[əaoi]l?", "Ä": "ei?", "I": "i", "Ï": "i", "O": "o[uw]?", "Ö": "oi", "U": "u", "Ü": "y?u"},
    **{"b": "[bP]", "c": "T?ci?", "d": "[dT]", "ð": "d", "f": "(?:p|h[uw]?)", "g": "[gKN]", "h": "h"},
    **{"j": "ji?", "k": "(?:K?k|K|N)", "l": "l", "m": "m", "n": "[nN]", "ŋ": "Ng?", "p": "(?:P?p|P)"},
    **{"r": "l", "s": "s", "ʃ": "s(?:y|w?i|yu)?", "t": "(?:T?t|T)", "θ": "[sd]", "v": "b", "w": "[wu]?"},
    **{"y": "[yi]?", "z": "[js]", "ʒ": "ji?"},
}
_WEAK_VOWEL = "[əaoeiu]?"


def _letters(said: str) -> str:
    text = "".join(_ONSETS[onset] + _VOWELS[vowel] + _CODAS[last] for onset, vowel, last in pronounce(said))
    return text.replace("ll", "l")


@lru_cache(maxsize=4096)
def _pattern(english: str) -> re.Pattern[str]:
    ways = []
    for sound in sounds(english):
        pieces = []
        for at, phone in enumerate(sound.phones):
            following = sound.phones[at + 1 : at + 2]
            if sound.slurred[at] == "Ʌ" and at != sound.stress:
                pieces.append(_WEAK_VOWEL)
            elif phone == "r" and not following.isupper():
                pieces.append("[əl]?")
            elif phone + following in ("ts", "dz"):
                pieces.append("[tTcdj]?")
            elif phone in "sz" and sound.phones[at - 1 : at] in ("t", "d"):
                pieces.append("[scj]")
            else:
                pieces.append(_WRITTEN[phone])
        ways.append("".join(pieces))
    return re.compile("|".join(ways) or "(?!)")


def transcribes(english: str, said: str) -> bool:
    return english.isascii() and is_hangul(said) and bool(_pattern(english).fullmatch(_letters(said)))


def translation(listed: Sequence[str], said: str) -> Tie:
    if said.isascii():
        return Tie.of({*map(squash, listed)} & reach(said, Link.PLURAL, Link.SPELLING))
    exact = said in map(squash, listed)
    by_ear = any(transcribes(word, said) for word in listed)
    everyday = said in lists()["lookalikes"]
    if exact:
        # 간첩 is a Korean word too, but not by an accident of sound.
        accident = by_ear or not any(word.isascii() for word in listed)
        return Tie.of(not (everyday and accident), True)
    respelt = any(is_hangul(squash(word)) and _letters(word) == _letters(said) for word in listed)
    another_word = everyday or entry(said).hanja or said in lists()["sino_nouns"]
    return Tie.of((by_ear or respelt) and not another_word, by_ear or respelt)
