"""Names given letter by letter, or in Korean syllable by syllable."""

import re
from string import ascii_lowercase

from voice_host.languages.naming.lists import lists
from voice_host.languages.naming.words import Kind, Word, merged

_DOUBLE = "double"
# "S for sugar", "B as in boy".
_EXAMPLE = re.compile(r"\b([b-hj-z]|[aei](?= as in)),? (?:as in|for) \w+", re.IGNORECASE)
# 서울 할 때 서, 은혜의 은.
_KOREAN_EXAMPLE = re.compile(
    r"([가-힣]{2,4}?)\s?(?:할\s?때의?|의|에)\s([가-힣])(?:\s?자)?(?=\W|$|[이요예에입])"
)
_SYLLABLE_SIGN = re.compile(r"\b([가-힣])\s?자[,에]?\s+([가-힣])\s?자")
_LAST_SYLLABLE = re.compile("([가-힣])(?:이?요|이?에요|예요|입니다|이?야)?")


def without_examples(text: str) -> str:
    text = _KOREAN_EXAMPLE.sub(lambda found: found[2] if found[2] in found[1] else found[0], text)
    return _EXAMPLE.sub(r"\1", _SYLLABLE_SIGN.sub(r"\1-\2", text))


def with_letters_joined(words: list[Word], asked: bool) -> list[Word]:
    """Each spelling becomes one word."""
    letters = lists("en").pairs("letters") | {letter: letter for letter in ascii_lowercase}
    joined: list[Word] = []
    at = 0
    while at < len(words):
        end, name = _letters_from(words, at, letters)
        if _is_spelling(words[at:end], name, asked and end == len(words)):
            joined.append(_spelt(words[at:end], name.capitalize()))
            at = end
        else:
            joined.append(words[at])
            at += 1
    return joined


def _letters_from(words: list[Word], at: int, letters: dict[str, str]) -> tuple[int, str]:
    name = ""
    while at < len(words):
        word, following = words[at], words[at + 1].key if words[at + 1 :] else ""
        if re.fullmatch(r"[a-z](-[a-z])+", word.text, re.IGNORECASE):
            whole = not name and following != _DOUBLE
            if whole or name.endswith(name[-1:] * 2):
                name, at = name + word.key, at + 1
            if not whole and following == _DOUBLE:
                continue
            break
        if word.key == _DOUBLE and following in letters:
            name, at = name + ("w" if following in ("you", "u") else letters[following] * 2), at + 2
        elif word.key in letters:
            name, at = name + letters[word.key], at + 1
        else:
            break
    return at, name


def _is_spelling(words: list[Word], name: str, asked: bool) -> bool:
    """Not "oh, I see", nor "Bea, Dee, Jay", nor players called A, B and C."""
    known = lists("en")
    if len(name) < 2:
        return False
    if "-" in words[0].text:
        return True
    if (name in ascii_lowercase and name != "ab") or all(word.key in known["given"] for word in words):
        return False
    plain = sum(
        word.key not in "aiou"
        and (len(word.key) == 1 or not known.has(word.key, "common", "given", "remarks"))
        for word in words
    )
    if known.has(name, "given", "wordlike"):
        return len(name) > 2 or plain > 0 or asked
    if (
        words[0].key in ("oh", "hey", "eh")
        and len(words[-1].key) == 1
        and all(len(w.key) == 1 for w in words[1:])
    ):
        return False
    return bool({*name} & {*"aeiouy"}) and plain > 0 and (len(name) > 2 or asked)


def with_syllables_joined(words: list[Word], asked: bool) -> list[Word]:
    known = lists("ko")
    joined: list[Word] = []
    at = 0
    while at < len(words):
        size, name = 1, ""
        if re.fullmatch("([가-힣]-)+" + _LAST_SYLLABLE.pattern, words[at].text):
            name = "".join(part[0] for part in words[at].text.split("-"))
        for length in () if name else (6, 5, 4, 3, 2):
            span = words[at : at + length]
            last = _LAST_SYLLABLE.fullmatch(span[-1].key)
            if len(span) < length or not last or any(len(word.key) > 1 for word in span[:-1]):
                continue
            if length > 2 and span[-1].key in ("요", "이요", "이에요", "이야"):
                continue
            whole = "".join(word.key for word in span[:-1]) + last[1]
            given = whole[1:] if length == 3 and whole[0] in known["surnames"] - known["before"] else whole
            talk = [
                known.has(syllable, "around", "remarks", "never", "particles", "endings")
                for syllable in whole
            ]
            shaped = (
                len(given) == 2
                and {*given} <= known["syllables"]
                and not (all(talk) or (talk[-1] and given[1] in "이랑"))
            )
            if (
                known.has(given, "given", "wordlike")
                or shaped
                or (asked and length == len(words) and not all(talk))
            ):
                size, name = length, whole
                break
        joined.append(_spelt(words[at : at + size], name) if name else words[at])
        at += size
    return joined


def _spelt(words: list[Word], name: str) -> Word:
    word = merged(words, name)
    word.kind, word.name = Kind.SPELT, name
    return word
