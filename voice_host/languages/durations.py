"""Reading a length of time whole: "1.5 minutes", "two minutes thirty", "1분30초"."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from voice_host.languages.numerals import Words, number_words

_FIGURES = re.compile(r"[0-9]{1,6}(?:\.[0-9]{1,3})?")
_ON_A_CLOCK = re.compile(r"\b([0-9]{1,2}):([0-5][0-9])\b")


def seconds_in(text: str, language: str) -> int | None:
    """The length that is asked for. Of two, that is the later, unless it is turned down."""
    words = number_words(language)
    text = unicodedata.normalize("NFKC", text[:500].replace("½", " 1/2")).casefold()
    text = _ON_A_CLOCK.sub(lambda time: f"{int(time[1]) * 60 + int(time[2])}{next(iter(words.units))}", text)
    pieces = _pieces(language).findall(text)
    lengths: list[tuple[int, float]] = []
    # Where the last length ended, and its unit.
    end, last_unit = 0, 0
    for at, piece in enumerate(pieces):
        if unit := words.units.get(piece):
            start, count = _count_before(pieces, at, end, words)
            if count is None:
                continue
            carries_on = lengths and unit < last_unit and set(pieces[end:start]) <= {*words.joining}
            start, so_far = lengths.pop() if carries_on else (start, 0)
            end, more = _rest_after(pieces, at + 1, unit, words)
            lengths.append((start, so_far + count * unit + more))
            last_unit = unit
    # "Two minutes is too short, make it three."
    start, count = _count_before(pieces, len(pieces), end, words)
    if lengths and count and pieces[start] not in words.one and pieces[start - 1] in words.changing_to:
        lengths.append((start, count * last_unit))
    rejecting = tuple(f" {each}" for each in words.rejecting)
    wanted = [
        seconds for start, seconds in lengths if not " ".join(["", *pieces[:start]]).endswith(rejecting)
    ]
    return round(wanted[-1]) if wanted else None


@cache
def _pieces(language: str) -> re.Pattern[str]:
    words = number_words(language)
    known = [*_numerals(words), *words.units, *words.parts, *words.point, *words.one]
    any_known = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    if not words.agglutinates:
        return re.compile(rf"[0-9]/[0-9]|{_FIGURES.pattern}|[^\W0-9]+")
    # A word may hold numerals by chance, as 밤이 does, so they count only up to a unit or the word's end.
    unit = "|".join(words.units)
    subject = "|".join(particle for particle in words.particles if particle in known)
    return re.compile(
        rf"{_FIGURES.pattern}|(?:{any_known})(?=(?:{any_known})*(?:{unit}|[\W0-9]|$))|{unit}"
        rf"|(?<=[{''.join(words.units)} ])(?:{'|'.join(words.parts)})|[^\W0-9](?:{subject}\b)?"
    )


def _numerals(words: Words) -> dict[str, int]:
    return {text: value for system in words.numerals for text, value in system.items()}


def _count_before(pieces: Sequence[str], end: int, earliest: int, words: Words) -> tuple[int, float | None]:
    """Where the longest number that ends there begins, and its value."""
    counts = ((start, _count(pieces[start:end], words)) for start in range(max(earliest, end - 8), end))
    return next(((start, count) for start, count in counts if count is not None), (end, None))


def _rest_after(pieces: Sequence[str], start: int, unit: int, words: Words) -> tuple[int, float]:
    """The "and a half" or the "thirty" that follows a unit with none of its own, and where that ends."""
    following = next((at for at in range(start, len(pieces)) if pieces[at] in words.units), None)
    if following and _count_before(pieces, following, start, words)[0] <= start + 1:
        return start, 0
    for end in range(min(len(pieces), start + 3), start, -1):
        rest = [piece for piece in pieces[start:end] if piece not in (*words.joining, *words.one)]
        if not rest or rest[-1] != pieces[end - 1]:
            continue
        if len(rest) == 1 and rest[0] in words.parts:
            return end, words.parts[rest[0]] * unit
        if unit > 1 and (count := _whole(rest, words)) and 5 <= count < 60:
            return end, count * unit / 60
    return start, 0


def _count(pieces: Sequence[str], words: Words) -> float | None:
    """Such as "two and a half", "half a", "one point five" or "a"."""
    if pieces[0] in words.joining or pieces[-1] in words.joining[:1]:
        return None
    if len(pieces) == 1 and pieces[0] in words.one:
        return 1
    said = [piece for piece in pieces if piece not in (*words.joining, *words.one)]
    if said and said[-1] in words.parts:
        whole = _whole(said[:-1], words) if said[:-1] else 0
        # "Three quarters", but "two and a quarter".
        times = whole and pieces[len(said) - 1] == said[-1]
        part = words.parts[said[-1]]
        return None if whole is None else whole * part if times and part < 0.5 else whole + part
    if len(said) > 2 and said[-2] in words.point:
        whole, tenths = _whole(said[:-2], words), _whole(said[-1:], words)
        return None if whole is None or tenths is None else whole + tenths / 10
    return _whole(said, words)


def _whole(pieces: Sequence[str], words: Words) -> float | None:
    if len(pieces) == 1 and _FIGURES.fullmatch(pieces[0]):
        return float(pieces[0])
    numerals = _numerals(words) | words.roughly
    # `room` is what any further numeral must stay below.
    total, unit, room = 0, 0, float("inf")
    for piece in pieces:
        value = numerals.get(piece)
        if value is None:
            return None
        if value >= 100 or piece == words.tens_word:
            if value >= room:
                return None
            total, unit, room = total + (unit or 1) * value, 0, value
        elif value >= 10 and unit and room > 100 and unit < 4 and value % 10 == 0 and not words.tens_word:
            # "One twenty" is a hundred and twenty.
            total, unit, room = unit * 100 + value, 0, 10
        elif unit or value >= room:
            return None
        elif value >= 10:
            total, room = total + value, 10 if value % 10 == 0 else 0
        else:
            unit = value
    return total + unit if pieces else None
