"""Digits as words, since recognisers write "7" for "seven" and "칠"."""

import re
from collections.abc import Callable

_NUMBER = re.compile(r"(?<![0-9])([0-9]{1,6})(?![0-9])(st\b|nd\b|rd\b|th\b)?")
_SMALL = re.findall(
    r"\w+",
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen",
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_ORDINALS = {"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth"}
_ORDINALS |= {"nine": "ninth", "twelve": "twelfth"}
_NATIVE_ONES = ("", "하나", "둘", "셋", "넷", "다섯", "여섯", "일곱", "여덟", "아홉")
_COUNTING_ONES = ("", "한", "두", "세", "네", *_NATIVE_ONES[5:])
_NATIVE_TENS = ("", "열", "스물", "서른", "마흔", "쉰", "예순", "일흔", "여든", "아흔")


def english_readings(text: str) -> list[str]:
    def spell(match: re.Match[str]) -> str:
        *head, last = _english(int(match[1])).split()
        if match[2]:
            last = _ORDINALS.get(last) or re.sub("y$", "ie", last) + "th"
        return f" {' '.join([*head, last])} "

    full = " ".join(_NUMBER.sub(spell, text).split())
    short = re.sub("^one (?=hundred|thousand)", "", full) if full != text else full
    others = (" ".join(_NUMBER.sub(way, text).split()) for way in (_in_pairs, _with_and, _digit_by_digit))
    return list(dict.fromkeys([short, full, *(other for other in others if not _NUMBER.search(other))]))


def _in_pairs(match: re.Match[str]) -> str:
    """As years and route numbers are said: "nineteen eighty four", "one oh one"."""
    head, rest = divmod(int(match[1]), 100)
    if not 0 < head < 100 or match[2]:
        return match[0]
    return f" {_english(head)} {'hundred' if not rest else 'oh ' * (rest < 10) + _english(rest)} "


def _with_and(match: re.Match[str]) -> str:
    said = re.sub("(hundred|thousand) (?!.*hundred)", r"\1 and ", _english(int(match[1])))
    return match[0] if match[2] else f" {re.sub('^one (?=hundred|thousand)', '', said)} "


def _digit_by_digit(match: re.Match[str]) -> str:
    if len(match[1]) < 3 or match[2]:
        return match[0]
    return f" {' '.join('oh' if digit == '0' else _SMALL[int(digit)] for digit in match[1])} "


def korean_readings(text: str) -> list[str]:
    def read(spell: Callable[[int], str]) -> str:
        return _NUMBER.sub(lambda match: spell(int(match[1])), text)

    ways = (_sino, lambda n: _native(n, _NATIVE_ONES), lambda n: _native(n, _COUNTING_ONES))
    # As in 63빌딩 and 119.
    digits = _NUMBER.sub(
        lambda match: "".join("공일이삼사오육칠팔구"[int(digit)] for digit in match[1]), text
    )
    return list(dict.fromkeys([*map(read, ways), digits]))


def _english(number: int) -> str:
    if number < 20:
        return str(_SMALL[number])
    if number < 100:
        head, rest = _TENS[number // 10 - 2], number % 10
    else:
        unit, name = (100, "hundred") if number < 1000 else (1000, "thousand")
        head, rest = f"{_english(number // unit)} {name}", number % unit
    return f"{head} {_english(rest)}" if rest else head


def _sino(number: int) -> str:
    for unit, name in ((10000, "만"), (1000, "천"), (100, "백"), (10, "십")):
        if number >= unit:
            count, rest = divmod(number, unit)
            return (_sino(count) if count > 1 else "") + name + (_sino(rest) if rest else "")
    return "영일이삼사오육칠팔구"[number]


def _native(number: int, ones: tuple[str, ...]) -> str:
    return _NATIVE_TENS[number // 10] + ones[number % 10] if 0 < number < 100 else _sino(number)
