"""Words as people say them: "Dr. Who" is "doctor who", and the bracket of "bat (animal)" is not said."""

import re
from itertools import islice, product

from voice_host.languages.text import normalise

_BRACKET = re.compile(r"\s*[(\[（]([^()\[\]（）]*)[)\]）]")
_MOST_FORMS = 6
_SYMBOLS = {
    "en": {"&": "and", "+": "plus", "#": "sharp", "%": "percent"},
    "ko": {"&": "앤", "+": "플러스", "#": "샵", "%": "퍼센트"},
}
# Before a number, "#" is not said.
_SYMBOL = re.compile(r"[&+%]|(?<=[A-Za-z])#")
_SHORTENED = {
    **{"dr": ("doctor",), "mr": ("mister",), "mrs": ("missus",), "mt": ("mount",), "jr": ("junior",)},
    **{"st": ("saint", "street"), "vs": ("versus",), "prof": ("professor",), "n": ("and",)},
}
_ROMAN = re.findall(r"\w+", "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi")
_LETTER_NAMES = (
    "에이 비 시 디 이 에프 지 에이치 아이 제이 케이 엘 엠 엔 오 피 큐 알 에스 티 유 브이 "
    "더블유 엑스 와이 제트"
)
_LETTERS = dict(zip("abcdefghijklmnopqrstuvwxyz", _LETTER_NAMES.split(), strict=True))
_CASUAL_LETTERS = _LETTERS | {"c": "씨", "v": "비", "z": "지"}
_INITIALS = re.compile(r"(?<![A-Za-z])[A-Z]{1,5}(?![A-Za-z])|(?<![A-Za-z])[a-z]{1,3}(?=[가-힣])")


def without_sense(word: str) -> str:
    return _BRACKET.sub("", word).strip() or word


def sense_of(word: str) -> str:
    """What a bracket says of the meaning, or nothing."""
    return " ".join(_BRACKET.findall(word)) if without_sense(word) != word else ""


def as_said(word: str, language: str) -> str:
    """For an ear to listen for: as it is written, but for its bracket and its symbols."""
    return " ".join(_without_symbols(without_sense(word), language).split())


def spoken_forms(text: str, language: str) -> list[str]:
    """Normalised, the plainest first. Digits are left for each language to read."""
    text = _without_symbols(text, language)
    forms = _korean(text) if language == "ko" else _english(normalise(text).split())
    return [form for form in dict.fromkeys(forms) if form]


def _without_symbols(text: str, language: str) -> str:
    return _SYMBOL.sub(lambda found: f" {_SYMBOLS[language][found[0]]} ", text)


def _english(words: list[str]) -> list[str]:
    if len(words) < 2:
        return words
    ways = [_ways_to_say(word, first=at == 0) for at, word in enumerate(words)]
    forms = [" ".join(way) for way in islice(product(*ways), _MOST_FORMS)]
    return forms + [form.partition(" ")[2] for form in forms if words[0] in ("the", "a", "an")]


def _ways_to_say(word: str, first: bool) -> tuple[str, ...]:
    if word in _ROMAN and not first:
        number = _ROMAN.index(word) + 1
        return word, str(number), f"the {number}th"
    return (*_SHORTENED.get(word, ()), word)


def _korean(text: str) -> list[str]:
    def spelled(names: dict[str, str]) -> str:
        return _INITIALS.sub(lambda found: "".join(names[letter] for letter in found[0].lower()), text)

    return [normalise(form) for form in (text, spelled(_LETTERS), spelled(_CASUAL_LETTERS))]
