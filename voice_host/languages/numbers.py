"""The numbers 1 to 100 in speech: reading them from text, saying them, and which sound alike.

Text becomes a row of numerals, which can be grouped into numbers in several ways. Each way has a cost,
and the cheapest is the best reading. The costs only rank readings; they are no probabilities.
"""

import re
from collections.abc import Iterator

from voice_host.languages.numerals import (
    GLUED,
    NEVER,
    NUMBERS,
    PAUSE,
    SPACE,
    STRAINED,
    WRITTEN,
    Numeral,
    Words,
    number_words,
    numerals_in,
)

# Longer text has no reading. A hand of thirty cards fits, at three numerals or digits each.
MAX_CHARACTERS = 600
MAX_NUMERALS = 90
MAX_READINGS = 100
_MAX_CUTS = 16

# By the gap before a numeral: the cost of carrying a number on across it, and of starting a new one there.
_JOIN = (0.0, 0.1, 1.2, NEVER)
_START = (2.5, 1.0, 1.0, 1.0)
_DIGIT_BY_DIGIT = 0.5


def parse_numbers(text: str, language: str) -> list[int] | None:
    """The best reading. None if there is no number, or one out of range, such as "two hundred"."""
    ranked = costed_readings(text, language)
    return list(ranked[0][0]) if ranked and ranked[0][1] < STRAINED else None


def wordings(n: int, language: str) -> tuple[str, ...]:
    """Ways to say n, commonest first, in words. Whisper writes `str(n)`, which is not among them."""
    words = number_words(language)
    if n not in NUMBERS:
        raise ValueError(f"{n} is not from 1 to 100")
    tens, unit = divmod(n, 10)
    systems = [{value: word for word, value in reversed(system.items())} for system in words.numerals]
    ways = list(words.usual.get(n, ()))
    for names in systems:
        if n in names:
            ways.append(names[n])
        elif n < 100:
            tens_name = names.get(tens * 10) or names[tens] + names[10]
            ways.append(tens_name + (words.joiner + names[unit] if unit else ""))
    if 10 < n < 100:
        lasts = [systems[0][unit], *([] if unit else words.oh[:1])]
        ways += [("" if words.agglutinates else " ").join((systems[0][tens], last)) for last in lasts]
    return (*ways, *words.unusual.get(n, ()))


def confusable(n: int, language: str) -> set[int]:
    """The numbers that n is easily misheard as."""
    pairs = number_words(language).confusable
    tens, unit = divmod(n, 10)

    def partners(place: str, value: int) -> list[int]:
        return [sum(pair) - value for pair in pairs[place] if value in pair]

    alike = {*partners("whole", n), *(other * 10 + unit for other in partners("tens", tens))}
    # Eleven to nineteen are words of their own in English, and do not sound like their units.
    if not (unit and n in number_words(language).numerals[0].values() and tens):
        alike.update(tens * 10 + other for other in partners("units", unit))
    return alike.intersection(NUMBERS)


def costed_readings(text: str, language: str) -> list[tuple[tuple[int, ...], float]]:
    """The readings, each with its cost. Taking "four five" as two numbers costs 0.4 more than 45."""
    if len(text) > MAX_CHARACTERS:
        return []
    row = numerals_in(text, language)
    if sum(len(part.text) if part.system == WRITTEN else 1 for part in row) > MAX_NUMERALS:
        return []
    # rest[i]: the cheapest readings of the numerals from i on.
    rest: dict[int, list[tuple[tuple[int, ...], float]]] = {len(row): [((), 0.0)]}
    for at in reversed(range(len(row))):
        costs: dict[tuple[int, ...], float] = {}
        for length, numbers, cost in _groupings(row, at, number_words(language)):
            for tail, more in rest[at + length] if cost < NEVER else ():
                if cost + more < costs.get(numbers + tail, NEVER):
                    costs[numbers + tail] = cost + more
        rest[at] = sorted(costs.items(), key=lambda reading: reading[1])[:MAX_READINGS]
    ranked = rest[0]
    if not ranked or not ranked[0][0]:
        return []
    return [reading for reading in ranked if reading[0] and reading[1] < ranked[0][1] + STRAINED / 2]


def _groupings(row: list[Numeral], at: int, words: Words) -> Iterator[tuple[int, tuple[int, ...], float]]:
    """Each way to read on from here: how many numerals it uses, the numbers, and the cost."""
    first = row[at]
    yield 1, (), first.skip
    start = _START[first.gap]
    # "Two hundred" could be two cards, but is more likely a slip.
    if first.value == 100 and first.gap < PAUSE and 1 < row[at - 1].value < 10:
        start += STRAINED
    if first.text == words.tens_word and first.gap == GLUED and row[at - 1].value < 10:
        start += 0.5
    if first.system == WRITTEN:
        for numbers, cost in _taken_apart(first.text):
            yield 1, numbers, start + cost
    for length in range(1, min(3, len(row) - at) + 1):
        group = row[at : at + length]
        cost = start + sum(part.take for part in group) + sum(_JOIN[part.gap] for part in group[1:])
        if length == 2 and _odd_row_of_digits(row, at):
            cost += _DIGIT_BY_DIGIT
        for value, oddness in _values(group, words):
            if value in NUMBERS:
                yield length, (value,), cost + oddness


def _odd_row_of_digits(row: list[Numeral], at: int) -> bool:
    """Whether the pair here is in a row like "one two three", which pairs cannot account for."""
    shape = "".join("|" * (part.gap > SPACE) + ("d" if part.value < 10 else "n") for part in row)
    here = at + sum(part.gap > SPACE for part in row[: at + 1])
    rows = re.finditer("d{3,}", shape)
    return any(len(run[0]) % 2 and run.start() <= here < run.end() - 1 for run in rows)


def _values(group: list[Numeral], words: Words) -> Iterator[tuple[int, float]]:
    """What these numerals can mean as one number, and how odd a way that is to say it."""
    values = [part.value for part in group]
    systems = {part.system for part in group}
    mixed = 0.0 if len(systems) == 1 else 0.5 if WRITTEN in systems else 1.0
    # Where the teens are words of their own, "ten three" is two numbers.
    lowest_tens = 10 if words.tens_word and group[-1].system != WRITTEN else 20
    if len(group) == 1:
        yield values[0], 0.0
    elif any(part.system == WRITTEN and len(part.text) > 1 for part in group[1:]):
        return
    elif max(values) < 10 and max(systems) <= 0 and (len(group) == 2 or values == [1, 0, 0]):
        yield int("".join(map(str, values))), _DIGIT_BY_DIGIT + mixed
    elif values == [1, 100]:
        yield 100, mixed
    elif group[1].text == words.tens_word and 0 < values[0] < 10 and group[0].system <= 0:
        if len(group) == 2 or (0 < values[2] < 10 and group[2].system <= 0):
            yield values[0] * 10 + sum(values[2:]), mixed
    elif len(group) == 2 and values[0] in range(lowest_tens, 100, 10) and 0 < values[1] < 10:
        yield sum(values), mixed


def _taken_apart(digits: str) -> Iterator[tuple[tuple[int, ...], float]]:
    """What else may have been said where a recogniser wrote these digits."""
    value = int(digits)
    if 10 < value < 100 and value % 10:
        yield divmod(value, 10), 3.0
        if value > 20:
            yield (value - value % 10, value % 10), 2.0
    elif value > 100 and len(digits) <= 10:
        if value < 200:
            yield (100, value - 100), STRAINED
        if len(digits) == 3 and digits[1] == "0" and value > 200 and value % 10:
            yield (value // 10 + value % 10,), STRAINED
        for numbers in sorted(_cuts(digits), key=len)[:_MAX_CUTS]:
            yield numbers, STRAINED + len(numbers)


def _cuts(digits: str) -> Iterator[tuple[int, ...]]:
    if not digits:
        yield ()
    for size in range(min(3, len(digits)), 0, -1):
        if digits[0] != "0" and int(digits[:size]) in NUMBERS:
            yield from ((int(digits[:size]), *tail) for tail in _cuts(digits[size:]))
