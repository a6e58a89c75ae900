"""Finds a listed English word in whatever a Korean recogniser made of it: 캔디, 켄디, 캐트."""

import re
from collections.abc import Sequence
from functools import lru_cache

from voice_host.referee.english.lexicon import Relation, reach
from voice_host.referee.english.sounds import sounds
from voice_host.referee.korean.endings import verbs
from voice_host.referee.korean.hangul import is_hangul, pronounce, split
from voice_host.referee.korean.lexicon import entry, lists
from voice_host.referee.language import Tie, squash
from voice_host.referee.tables import CACHED

# Hangul as plain letters: ə is ㅓ, N is a final ㅇ, and K, T and P are the unreleased final stops.
# ㅡ is left out, as loanwords add it only to keep consonants apart.
_ONSETS = dict(zip("ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅈㅉㅊㅋㅌㅍㅎ", "ggnddlmbbssjjcktph", strict=True)) | {"ㅇ": ""}
_LETTERS = "a,e,ya,ye,ə,e,yə,ye,o,wa,we,we,yo,u,wə,we,wi,yu,,i,i"
_VOWELS = dict(zip("ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ", _LETTERS.split(","), strict=True))
_CODAS = dict(zip("ㄱㄴㄷㄹㅁㅂㅇ", "KnTlmPN", strict=True)) | {"": ""}
# How each English phone is written in a loanword, which follows the spelling as often as the sound.
_CAREFUL = {
    **{"A": "[ao]", "Æ": "e", "Ʌ": "ə", "Ɔ": "[oə]", "W": "a[uw]", "Y": "ai", "E": "e", "R": "ə"},
    **{"Ä": "ei", "I": "i", "Ï": "i", "O": "o[uw]?", "Ö": "oi", "U": "u", "Ü": "y?u", "b": "[bP]"},
    **{"c": "T?ci?", "d": "d", "ð": "d", "f": "p", "g": "(?:[gK]|N(?=[nm]))", "h": "h", "j": "ji?"},
    **{"k": "(?:K?k|K|N(?=[nm]))", "l": "l", "m": "m", "n": "n", "ŋ": "Ng?", "p": "(?:P?p|P)", "r": "l"},
    **{"s": "s", "ʃ": "s(?:y|w?i|yu)", "t": "(?:T?t|T)", "θ": "[sd]", "v": "b", "w": "[wu]", "y": "[yi]?"},
    **{"z": "[js]", "ʒ": "ji?"},
}
# What an accent or a recogniser may make of it. These fit many real words: "gull" would be 골 and 갈.
_CARELESS = _CAREFUL | {
    **{"A": "[aoə]", "Æ": "[ea]", "Ʌ": "[əao]", "Ɔ": "[oəa]", "W": "a[uow]", "R": "[əaoi]", "Ä": "ei?"},
    **{"d": "[dT]", "f": "(?:p|h[uw]?)", "n": "[nN]", "ʃ": "s(?:y|w?i|yu)?", "w": "[wu]?"},
}
_WEAK_VOWEL = "[əaoeiu]"
# On the Zipf scale. Below it, loanwords such as 미러 share their spelling with forgotten hanja words.
_EVERYDAY = 4.0


def _letters(said: str) -> str:
    return "".join(
        "ɯ" if onset + vowel == "ㅇㅡ" else _ONSETS[onset] + _VOWELS[vowel] + _CODAS[last]
        for onset, vowel, last in pronounce(said)
    ).replace("ll", "l")


@lru_cache(maxsize=CACHED)
def _patterns(english: str, careful: bool) -> list[list[str]]:
    """For each way to say the word, a pattern for each of its phones."""
    written = _CAREFUL if careful else _CARELESS
    ways = []
    for sound in sounds(english):
        pieces = []
        for at, phone in enumerate(sound.phones):
            following = sound.phones[at + 1 : at + 2]
            if sound.slurred[at] == "Ʌ" and at != sound.stress:
                pieces.append(_WEAK_VOWEL + "?" * (following in ("l", "n") or not careful))
            elif phone == "Ʌ" and "o" in english:
                pieces.append("[əo]")
            elif phone == "R" and following.isupper():
                pieces.append(_WEAK_VOWEL + "l")
            elif phone == "r" and not following.isupper():
                pieces.append("ə?" if careful else "[əl]?")
            elif phone + following in ("ts", "dz"):
                pieces.append("[tTcdj]?")
            elif phone in "sz" and sound.phones[at - 1 : at] in ("t", "d"):
                pieces.append("[scj]")
            else:
                pieces.append(written[phone])
        ways.append(pieces)
    return ways


def transcribes(english: str, said: str, careful: bool = False) -> bool:
    if not english.isascii() or not is_hangul(said):
        return False
    if careful and any(split(char).onset in "ㄲㄸㅃㅉ" for char in said):
        return False
    letters = _letters(said)
    # Compiling a whole word's pattern takes up to a millisecond, and the first phone rules most out.
    return any(
        re.match(way[0], letters) and re.fullmatch("".join(way), letters)
        for way in _patterns(english, careful)
    )


def translation(card_word: str, listed: Sequence[str], said: str) -> Tie:
    if said.isascii():
        return Tie.of({*map(squash, listed)} & reach(said, Relation.PLURAL, Relation.SPELLING))
    in_hangul = [squash(word) for word in listed if is_hangul(squash(word))]
    by_ear = any(transcribes(word, said) for word in listed)
    # A common word with hanja is Korean's own, whatever it sounds like: 위치 is a place before it is a witch.
    everyday = said in lists()["lookalikes"] or (entry(said).hanja and entry(said).zipf >= _EVERYDAY)
    if said in map(squash, listed):
        # 간첩 is a Korean word too, but not by an accident of sound.
        accident = by_ear or len(in_hangul) == len(listed)
        return Tie.of(not (everyday and accident), True)
    respelt = any(_letters(word) == _letters(said) for word in in_hangul)
    if not entry(said).kinds and not verbs(said):
        return Tie.of(by_ear or respelt)
    # A real word is most likely meant as itself, unless it is the loanword that the list left out.
    careful = by_ear and any(transcribes(word, said, careful=True) for word in listed)
    native = everyday or entry(said).hanja or said in lists()["sino_nouns"]
    # A card that starts alike is probably that loanword itself: 카레 for curry, and then 캐리 is not.
    borrowed = careful and is_hangul(card_word[0]) and split(card_word[0]).onset == split(said[0]).onset
    loanword = careful and not (in_hangul or borrowed or native)
    return Tie.of(loanword, careful or respelt or (by_ear and len(said) > 2))
