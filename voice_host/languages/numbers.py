"""The numbers 1 to 100 in speech: reading them from text, saying them, and which sound alike.

Text becomes a row of numerals, which can be grouped into numbers in several ways. Each way has a cost,
and the cheapest is the best reading. The costs only rank readings; they are no probabilities.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from itertools import product

import yaml

from voice_host.errors import UserError

NUMBERS = range(1, 101)
# Longer text has no reading. A hand of thirty cards fits, at three numerals or digits each.
MAX_CHARACTERS = 600
MAX_NUMERALS = 90
MAX_READINGS = 100
_MAX_CUTS = 16

# What lies before a numeral: nothing, a space, punctuation, or another word.
_GLUED, _SPACE, _PAUSE, _WORD = range(4)
_NEVER = float("inf")
# From this cost on, a reading has had to make do with something that is no number from 1 to 100.
_STRAINED = 1000.0
# By that gap: the cost of carrying a number on across it, and of starting a new one there.
_JOIN = (0.0, 0.1, 1.2, _NEVER)
_START = (2.5, 1.0, 1.0, 1.0)
_DIGIT_BY_DIGIT = 0.5
_WRITTEN = -1
_PIECE = re.compile(r"[0-9]+|[^\W0-9_]+(?:'[^\W0-9_]+)?|[^\s-]")


@dataclass(frozen=True)
class _Words:
    """A language's numbers.yaml. The English one explains the fields."""

    numerals: list[dict[str, int]]
    joiner: str
    tens_word: str | None
    agglutinates: bool
    usual: dict[int, list[str]]
    unusual: dict[int, list[str]]
    oh: list[str]
    double: list[str]
    homophones: dict[str, int]
    everyday: list[str]
    need_counter: list[str]
    idioms: list[str]
    before: list[str]
    after: list[str]
    between: list[str]
    counters: list[str]
    particles: list[str]
    unlikely_particles: list[str]
    digit_suffixes: list[str]
    confusable: dict[str, list[list[int]]]


@dataclass(frozen=True)
class _Numeral:
    """`system` indexes the language's numerals. `take` and `skip` are the costs of using it, or not."""

    text: str
    value: int
    system: int
    gap: int = _GLUED
    take: float = 0.0
    skip: float = _NEVER


def parse_numbers(text: str, language: str) -> list[int] | None:
    """The best reading. None if there is no number, or one out of range, such as "two hundred"."""
    ranked = _ranked(text, language)
    return list(ranked[0][0]) if ranked and ranked[0][1] < _STRAINED else None


def readings(text: str, language: str) -> list[tuple[int, ...]]:
    """Every plausible reading, best first. Numbers run together, as in "432", are taken apart here."""
    return [numbers for numbers, _ in _ranked(text, language)]


def wordings(n: int, language: str) -> tuple[str, ...]:
    """Ways to say n, commonest first, in words. Whisper writes `str(n)`, which is not among them."""
    words = _words(language)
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
    pairs = _words(language).confusable
    tens, unit = divmod(n, 10)

    def partners(place: str, value: int) -> list[int]:
        return [sum(pair) - value for pair in pairs[place] if value in pair]

    alike = {*partners("whole", n), *(other * 10 + unit for other in partners("tens", tens))}
    # Eleven to nineteen are words of their own in English, and do not sound like their units.
    if not (unit and n in _words(language).numerals[0].values() and tens):
        alike.update(tens * 10 + other for other in partners("units", unit))
    return alike.intersection(NUMBERS)


@cache
def _words(language: str) -> _Words:
    source = files("voice_host.languages") / language / "numbers.yaml"
    if not (language.isalpha() and source.is_file()):
        raise UserError(f"Numbers are not known in the language {language!r}: choose en or ko.")
    return _Words(**yaml.safe_load(source.read_text(encoding="utf-8")))


def _ranked(text: str, language: str) -> list[tuple[tuple[int, ...], float]]:
    if len(text) > MAX_CHARACTERS:
        return []
    row = _row(text, language)
    if sum(len(part.text) if part.system == _WRITTEN else 1 for part in row) > MAX_NUMERALS:
        return []
    # rest[i]: the cheapest readings of the numerals from i on.
    rest: dict[int, list[tuple[tuple[int, ...], float]]] = {len(row): [((), 0.0)]}
    for at in reversed(range(len(row))):
        costs: dict[tuple[int, ...], float] = {}
        for length, numbers, cost in _groupings(row, at, _words(language)):
            for tail, more in rest[at + length] if cost < _NEVER else ():
                if cost + more < costs.get(numbers + tail, _NEVER):
                    costs[numbers + tail] = cost + more
        rest[at] = sorted(costs.items(), key=lambda reading: reading[1])[:MAX_READINGS]
    ranked = rest[0]
    if not ranked or not ranked[0][0]:
        return []
    return [reading for reading in ranked if reading[0] and reading[1] < ranked[0][1] + _STRAINED / 2]


def _groupings(row: list[_Numeral], at: int, words: _Words) -> Iterator[tuple[int, tuple[int, ...], float]]:
    """Each way to read on from here: how many numerals it uses, the numbers, and the cost."""
    first = row[at]
    yield 1, (), first.skip
    start = _START[first.gap]
    # "Two hundred" could be two cards, but is more likely a slip.
    if first.value == 100 and first.gap < _PAUSE and 1 < row[at - 1].value < 10:
        start += _STRAINED
    if first.text == words.tens_word and first.gap == _GLUED and row[at - 1].value < 10:
        start += 0.5
    if first.system == _WRITTEN:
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


def _odd_row_of_digits(row: list[_Numeral], at: int) -> bool:
    """Whether the pair here is in a row like "one two three", which pairs cannot account for."""
    shape = "".join("|" * (part.gap > _SPACE) + ("d" if part.value < 10 else "n") for part in row)
    here = at + sum(part.gap > _SPACE for part in row[: at + 1])
    rows = re.finditer("d{3,}", shape)
    return any(len(run[0]) % 2 and run.start() <= here < run.end() - 1 for run in rows)


def _values(group: list[_Numeral], words: _Words) -> Iterator[tuple[int, float]]:
    """What these numerals can mean as one number, and how odd a way that is to say it."""
    values = [part.value for part in group]
    systems = {part.system for part in group}
    mixed = 0.0 if len(systems) == 1 else 0.5 if _WRITTEN in systems else 1.0
    # Where the teens are words of their own, "ten three" is two numbers.
    lowest_tens = 10 if words.tens_word and group[-1].system != _WRITTEN else 20
    if len(group) == 1:
        yield values[0], 0.0
    elif any(part.system == _WRITTEN and len(part.text) > 1 for part in group[1:]):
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
            yield (100, value - 100), _STRAINED
        if len(digits) == 3 and digits[1] == "0" and value > 200 and value % 10:
            yield (value // 10 + value % 10,), _STRAINED
        for numbers in sorted(_cuts(digits), key=len)[:_MAX_CUTS]:
            yield numbers, _STRAINED + len(numbers)


def _cuts(digits: str) -> Iterator[tuple[int, ...]]:
    if not digits:
        yield ()
    for size in range(min(3, len(digits)), 0, -1):
        if digits[0] != "0" and int(digits[:size]) in NUMBERS:
            yield from ((int(digits[:size]), *tail) for tail in _cuts(digits[size:]))


def _row(text: str, language: str) -> list[_Numeral]:
    words = _words(language)
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())
    # "One more" is an idiom, but not in "twenty one more".
    tens = "|".join(word for system in words.numerals for word, value in system.items() if 20 <= value < 100)
    idiom = rf"(?<![\w-])(?:(?:{tens}) \w+|({'|'.join(map(re.escape, words.idioms))}))(?![\w-])"
    text = re.sub(idiom, lambda match: "x" if match[1] else match[0], text)
    found = list(_PIECE.finditer(text))
    pieces = ["", *(match[0] for match in found), ""]
    row: list[_Numeral] = []
    gap = _WORD
    for match, left, piece, right in zip(found, pieces, pieces[1:], pieces[2:], strict=False):
        if not piece[0].isalnum():
            gap = max(gap, _PAUSE)
            continue
        if text[match.start() - 1].isspace():
            gap = max(gap, _SPACE)
        previous = row[-1] if gap < _PAUSE else None
        numerals, ending = _numerals(piece, previous, gap, language)
        counted = (ending or right).startswith(tuple(words.counters))
        if numerals and numerals[-1].text in words.need_counter and not counted:
            before = numerals[-2] if len(numerals) > 1 else previous
            if before is None or before.system != numerals[-1].system or before.value < 10:
                numerals.pop()
        if piece in words.homophones:
            stray = _strange(left, words.before, language) or _strange(right, words.after, language)
            numerals = [replace(numerals[0], take=1.0 if stray else 0.0, skip=0.0 if stray else 1.4)]
        elif not (previous and previous.value >= 10) and _everyday(piece, numerals, right, counted, language):
            numerals = [replace(numeral, take=1.0, skip=0.0) for numeral in numerals]
        if left in words.double and len(numerals) == 1 and numerals[0].value < 10:
            numerals *= 2
        if numerals:
            row += [replace(numerals[0], gap=gap), *numerals[1:]]
        gap = _GLUED if numerals and not ending else _WORD
    return row


def _everyday(piece: str, numerals: list[_Numeral], right: str, counted: bool, language: str) -> bool:
    """Whether a numeral is being used as an ordinary word, as 이 is for "this"."""
    words = _words(language)
    spelt = "".join(numeral.text for numeral in numerals)
    listed = piece != spelt and piece in words.everyday if counted else spelt in words.everyday
    return f"{piece} {right}" in words.everyday or (listed and _strange(right, words.after, language))


def _strange(piece: str, expected: list[str], language: str) -> bool:
    """Whether a neighbouring word makes it look like talk, rather than a call."""
    words = _words(language)
    if not piece.isalpha() and "'" not in piece[1:]:
        return False
    return piece not in (*expected, *words.between) and not _numerals(piece, None, _WORD, language)[0]


def _numerals(piece: str, previous: _Numeral | None, gap: int, language: str) -> tuple[list[_Numeral], str]:
    """The numerals in one word, and its ending. `previous` is the numeral just before the word."""
    words = _words(language)
    if piece.isascii() and piece.isdigit():
        return [_Numeral(piece, int(piece), _WRITTEN, skip=_NEVER if int(piece) else _STRAINED)], ""
    if piece in words.oh:
        return [_Numeral(piece, 0, 0, skip=0.7)], ""
    if piece in words.homophones:
        return [_Numeral(piece, words.homophones[piece], 0)], ""
    spellings, endings = _spellings(language)
    leads = [lead for lead in words.before if words.agglutinates and piece.startswith(lead)]
    ending = piece.removeprefix(max(leads, key=len, default=""))
    run: list[_Numeral] = []
    while numeral := next((numeral for numeral in spellings if ending.startswith(numeral.text)), None):
        run.append(numeral)
        ending = ending.removeprefix(numeral.text)

    # Korean endings begin like numerals: 육십이요 is 62 and 요, or 60 and 이요.
    tail, is_number = ending, ending in endings
    for cut in reversed(range(max(len(run) - 2, 0 if previous else 1), len(run))):
        tail = run[cut].text + tail
        after_digits = cut == 0 and gap == _GLUED and tail in words.digit_suffixes
        bare = tail == run[cut].text
        if (tail in endings or after_digits) and not (cut == 0 and bare and gap != _GLUED):
            take = 0.6 if ending in words.unlikely_particles or ending not in endings else 0.0
            run[cut:] = [replace(part, take=take, skip=0.8 if bare else 0.3) for part in run[cut:]]
            is_number = True
    # Tens and units together are a number whatever follows them.
    unmistakable = words.agglutinates and len(run) > 1 and any(part.value >= 10 for part in run)
    if unmistakable and not is_number and run[-1].text in words.particles:
        run[-1] = replace(run[-1], skip=0.8)
    return (run, ending) if is_number or unmistakable else ([], "")


@cache
def _spellings(language: str) -> tuple[list[_Numeral], set[str]]:
    """Every numeral, longest first, and every ending that a number can take."""
    words = _words(language)
    numerals = [
        _Numeral(text, value, system, skip=_NEVER if value in NUMBERS else _STRAINED)
        for system, spellings in enumerate(words.numerals)
        for text, value in spellings.items()
    ]
    verbs = words.after if words.agglutinates else []
    endings = product(["", *words.counters], ["", *words.particles], ["", *verbs])
    return sorted(numerals, key=lambda numeral: -len(numeral.text)), set(map("".join, endings))
