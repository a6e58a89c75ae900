"""What a template cannot know in advance: plurals, particles and counters.

English  {n:card/cards}   "1 card", "3 cards"
         {names:+is/are}  "Ana is", "Ana and Ben are"
Korean   {name:이/가}      the particle that fits: after a consonant first, after a vowel second
         {n:#장}           a native numeral and its counter: "세 장"
         {n:#장이고/없고}   the same, or for none what follows the stroke
         {n:%}            an ordinal: "첫째", "둘째"
Both     {name!p}         a player or a list of them, as a host would call them: "민수 님"
         {name}, {names}  a computer player's seat comes out as its name: "Gizmo" for bot
         {n:,}            any of Python's own formats
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from string import Formatter
from typing import Any

COMPUTER = re.compile(r"bot(\d*)")
"""The name of a computer player's seat."""


class Grammar(Formatter):
    minus = "-"

    def __init__(self, computer_names: Sequence[str] = ()) -> None:
        """The names are for bot, bot2 and so on."""
        self._computer_names = computer_names

    def get_value(self, key: int | str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        value = super().get_value(key, args, kwargs)
        if key not in ("name", "names"):
            return value
        return [*map(self.called, value)] if isinstance(value, list | tuple) else self.called(value)

    def called(self, seat: Any) -> Any:
        computer = COMPUTER.fullmatch(str(seat))
        numbered = {str(number): each for number, each in enumerate(self._computer_names, 1)}
        return numbered.get(computer[1] or "1", seat) if computer else seat

    def convert_field(self, value: Any, conversion: str | None) -> Any:
        if conversion != "p":
            return super().convert_field(value, conversion)
        return (
            [self.player(name) for name in value] if isinstance(value, list | tuple) else self.player(value)
        )

    def player(self, name: str) -> str:
        name = self.called(name)
        return name if name in self._computer_names or COMPUTER.fullmatch(name) else self.person(name)

    def person(self, name: str) -> str:
        return name

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec and "/" not in format_spec and format_spec[0] not in "#%":
            return format(value, format_spec)
        if isinstance(value, list | tuple):
            text = self.join([self.format_field(item, "") for item in value])
        elif isinstance(value, int) and value < 0:
            text = f"{self.minus} {-value}"
        else:
            text = str(value)
        return self.inflect(value, text, format_spec) if format_spec else text

    def join(self, items: list[str]) -> str:
        return ", ".join(items)

    def inflect(self, value: Any, text: str, spec: str) -> str:
        raise NotImplementedError


class English(Grammar):
    minus = "minus"

    def join(self, items: list[str]) -> str:
        return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))

    def inflect(self, value: Any, text: str, spec: str) -> str:
        one, many = spec.removeprefix("+").split("/")
        count = len(value) if spec.startswith("+") else abs(value)
        return f"{text} {one if count == 1 else many}"


class Korean(Grammar):
    minus = "마이너스"

    def person(self, name: str) -> str:
        return name if name.endswith("님") else f"{name} 님"

    def inflect(self, value: Any, text: str, spec: str) -> str:
        if spec.startswith("#"):
            counter, _, for_none = spec[1:].partition("/")
            native = native_numeral(value)
            return f"{native} {counter}" if native else (not value and for_none) or text + counter
        if spec.startswith("%"):
            return _ordinal(value)
        after_consonant, after_vowel = spec.split("/")
        final = final_consonant(text)
        # 으로 is the one particle that treats ㄹ as a vowel.
        open_ended = not final or (final == _RIEUL and after_consonant.startswith("으"))
        return text + (after_vowel if open_ended else after_consonant)


GRAMMARS: dict[str, type[Grammar]] = {"en": English, "ko": Korean}

_UNITS = ("", "한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉")
_TENS = ("", "열", "스물", "서른", "마흔", "쉰", "예순", "일흔", "여든", "아흔")
_RIEUL = 8
_OTHER = 1
_DIGITS = "영일이삼사오육칠팔구"
# How a name in Latin letters ends once a Korean says it: Tom 톰, Jane 제인, Bill 빌, Jack 잭, but Mark 마크.
_LATIN_RIEUL = re.compile(r"(l|le)$")
_LATIN_CONSONANT = re.compile(r"(m|n|ng|mb|[aeiouy][mn]e|nne|(?<![aeiou])[aeiou](ck|c|k|p|pp|b|t))$")


def native_numeral(number: int) -> str:
    """The form that stands before a counter, or nothing where Korean uses the Sino-Korean number."""
    if not 0 < number < 100:
        return ""
    return "스무" if number == 20 else _TENS[number // 10] + _UNITS[number % 10]


def _ordinal(number: int) -> str:
    first = {1: "첫", 2: "둘", 3: "셋", 4: "넷"}
    return f"{first.get(number) or native_numeral(number) or number}째"


def final_consonant(text: str) -> int:
    """The index of the consonant that closes the last spoken syllable, or 0 for a vowel."""
    spoken = "".join(c for c in unicodedata.normalize("NFC", text) if c.isalnum() or c.isspace()).split()
    if not spoken:
        return 0
    word = spoken[-1]
    last = word[-1]
    if last.isdecimal():
        # Round numbers end in 십, 백, 천 or 만 and zero is 영: consonants all.
        last = _DIGITS[int(last)]
    if "가" <= last <= "힣":
        return (ord(last) - ord("가")) % 28
    letters = unicodedata.normalize("NFD", word).encode("ascii", "ignore").decode()
    if letters.isupper() and (len(letters) == 1 or not re.search("[AEIOUY]", letters)):
        # Initials are spelled out: 엘, 알, 엠, 엔.
        return {"L": _RIEUL, "R": _RIEUL, "M": _OTHER, "N": _OTHER}.get(letters[-1], 0)
    if _LATIN_RIEUL.search(letters.lower()):
        return _RIEUL
    return _OTHER if _LATIN_CONSONANT.search(letters.lower()) else 0
