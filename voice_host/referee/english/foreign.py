"""Finds a listed foreign word in whatever an English recogniser made of it: "gatto", "hoond", "got to"."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz.distance import Levenshtein

from voice_host.referee.english.lexicon import entry, lists
from voice_host.referee.english.sounds import sounds
from voice_host.referee.korean.hangul import romanise
from voice_host.referee.language import Tie, squash, trimmings
from voice_host.referee.tables import CACHED

# Spelling to rough sound, in order. S is "sh" and C is "ch". A list does not say which language a word is in.
_SPANISH = (
    *(("ch", "C"), ("h", ""), ("ll", "y"), ("gu(?=[ei])", "G"), ("j|g(?=[ei])", "h"), ("G", "g")),
    *(("qu", "k"), ("c(?=[ei])|z", "s")),
)
_FRENCH = (
    *(("(?<=..)(e[rz]|et)$", "E"), ("(?<=...)es?$|(?<=..)[stdxp]$", ""), ("E", "e"), ("e?au", "o")),
    *(("ou|o?eu", "u"), ("oi", "wa"), ("[ae]i(?!l)", "e"), ("ill", "y"), ("ch|j|g(?=[ei])", "S")),
    *(("ph", "f"), ("h", ""), ("qu", "k"), ("gn", "ny"), ("c(?=[ei])", "s")),
)
_GERMAN = (
    *(("tsch", "C"), ("sch|^s(?=[pt])", "S"), ("ch", "k"), ("ei", "ai"), ("ie", "i"), ("eu", "oi")),
    *(("ae|oe", "e"), ("ue", "u"), ("v|pf", "f"), ("w", "v"), ("t?z", "ts"), ("j", "y"), ("d$", "t")),
    ("(?<=[aeiou])h", ""),
)
_AS_HEARD = (
    ("sh", "S"),
    ("ch", "C"),
    ("oo", "u"),
    ("ee", "i"),
    ("ay|ey", "e"),
    ("(?<=[aeiou])h|(?<=o)w$", ""),
)
_PHONES = str.maketrans("AÆɅƆEÄIÏOUÜcʃʒŋθð", "aaaoeeiiouuCSSntd") | str.maketrans(
    {"W": "au", "Y": "ai", "Ö": "oi", "R": "er"}
)


def _rough(text: str) -> str:
    return re.sub(r"(.)\1+", r"\1", text.translate(str.maketrans("cqzywvu", "kksiobo")).replace("x", "ks"))


def _read(word: str, rules: Sequence[tuple[str, str]]) -> str:
    for pattern, sound in rules:
        word = re.sub(pattern, sound, word)
    return _rough(squash(word))


@lru_cache(maxsize=CACHED)
def _spoken(foreign: str) -> frozenset[str]:
    if not foreign.isascii():
        return frozenset(
            {_read(romanise(foreign), _AS_HEARD), _read(romanise(foreign).replace("eo", "o"), ())}
        )
    return frozenset(_read(foreign, rules) for rules in (_SPANISH, _FRENCH, _GERMAN, ()))


@lru_cache(maxsize=CACHED)
def _heard(said: str) -> frozenset[str]:
    by_ear = {_rough(sound.phones.translate(_PHONES)) for sound in sounds(said)}
    by_eye = set() if _english(said) else {_read(said, _AS_HEARD), _read(said, ())}
    return frozenset(by_ear | by_eye)


def _english(said: str) -> bool:
    return all(entry(word).size <= 60 for word in said.split())


def translation(foreign: str, said: str) -> Tie:
    bare = trimmings(foreign, lists()["articles"], ())[-1]
    everyday = entry(said).everyday or said in lists()["lookalikes"]
    if squash(said) in (squash(foreign), squash(bare)):
        return Tie.of(not everyday, True)
    if said in (bare + "s", bare + "es") and not _english(said):
        return Tie.SURE
    best = Tie.NONE
    for spoken in _spoken(bare):
        for heard in _heard(said):
            apart = Levenshtein.distance(spoken, heard)
            if _english(said):
                rare = " " in said or not everyday
                tie = Tie.of(loose=apart == 0 and len(spoken) >= (2 if rare else 3))
            else:
                # Names and brands are fair hints, so only a non-word or a slip of one letter is sure.
                slip = entry(said).zipf < 3 and len(said) > 3 and Levenshtein.distance(said, bare) == 1
                sure = apart == 0 and len(spoken) > 2 and (slip or not entry(said).known)
                tie = Tie.of(sure, apart <= (len(spoken) > 3) + (len(spoken) > 7))
            best = max(best, tie)
    return best
