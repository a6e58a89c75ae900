"""Finding the numerals in a text, by a language's numbers.yaml."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib.resources import files
from itertools import product

import yaml

NUMBERS = range(1, 101)
# What lies before a numeral: nothing, a space, punctuation, or another word.
GLUED, SPACE, PAUSE, _WORD = range(4)
NEVER = float("inf")
# From this cost on, a reading has had to make do with something that is no number from 1 to 100.
STRAINED = 1000.0
# The system of a numeral written in digits.
WRITTEN = -1
_PIECE = re.compile(r"[0-9]+|[^\W0-9_]+(?:'[^\W0-9_]+)?|[^\s-]")


@dataclass(frozen=True)
class Words:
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
    exclamations: list[str]
    units: dict[str, int]
    parts: dict[str, float]
    roughly: dict[str, int]
    one: list[str]
    point: list[str]
    joining: list[str]
    rejecting: list[str]
    changing_to: list[str]

    @cached_property
    def spellings(self) -> list["Numeral"]:
        """Every numeral, longest first."""
        numerals = [
            Numeral(text, value, system, skip=NEVER if value in NUMBERS else STRAINED)
            for system, spellings in enumerate(self.numerals)
            for text, value in spellings.items()
        ]
        return sorted(numerals, key=lambda numeral: -len(numeral.text))

    @cached_property
    def endings(self) -> set[str]:
        """Every ending that a number can take."""
        verbs = self.after if self.agglutinates else []
        return set(map("".join, product(["", *self.counters], ["", *self.particles], ["", *verbs])))


@dataclass(frozen=True)
class Numeral:
    """`system` indexes the language's numerals. `take` and `skip` are the costs of using it, or not."""

    text: str
    value: int
    system: int
    gap: int = GLUED
    take: float = 0.0
    skip: float = NEVER


@cache
def number_words(language: str) -> Words:
    source = files("voice_host.languages") / language / "numbers.yaml"
    return Words(**yaml.safe_load(source.read_text(encoding="utf-8")))


def numerals_in(text: str, language: str) -> list[Numeral]:
    words = number_words(language)
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())
    # "One more" is an idiom, but not in "twenty one more".
    tens = "|".join(word for system in words.numerals for word, value in system.items() if 20 <= value < 100)
    idiom = rf"(?<![\w-])(?:(?:{tens}) \w+|({'|'.join(map(re.escape, words.idioms))}))(?![\w-])"
    text = re.sub(idiom, lambda match: "x" if match[1] else match[0], text)
    found = list(_PIECE.finditer(text))
    pieces = ["", *(match[0] for match in found), ""]
    row: list[Numeral] = []
    gap = _WORD
    for match, left, piece, right in zip(found, pieces, pieces[1:], pieces[2:], strict=False):
        if not piece[0].isalnum():
            gap = max(gap, PAUSE)
            continue
        if text[match.start() - 1].isspace():
            gap = max(gap, SPACE)
        previous = row[-1] if gap < PAUSE else None
        numerals, ending = _numerals(piece, previous, gap, words)
        counted = (ending or right).startswith(tuple(words.counters))
        if numerals and numerals[-1].text in words.need_counter and not counted:
            before = numerals[-2] if len(numerals) > 1 else previous
            if before is None or before.system != numerals[-1].system or before.value < 10:
                numerals.pop()
        if piece in words.homophones:
            stray = _strange(left, words.before, words) or _strange(right, words.after, words)
            numerals = [replace(numerals[0], take=1.0 if stray else 0.0, skip=0.0 if stray else 1.4)]
        elif not (previous and previous.value >= 10) and _everyday(piece, numerals, right, counted, words):
            numerals = [replace(numeral, take=1.0, skip=0.0) for numeral in numerals]
        if left in words.double and len(numerals) == 1 and numerals[0].value < 10:
            numerals *= 2
        if numerals:
            row += [replace(numerals[0], gap=gap), *numerals[1:]]
        gap = GLUED if numerals and not ending else _WORD
    return row


def _everyday(piece: str, numerals: list[Numeral], right: str, counted: bool, words: Words) -> bool:
    """Whether a numeral is being used as an ordinary word, as 이 is for "this"."""
    spelt = "".join(numeral.text for numeral in numerals)
    listed = piece != spelt and piece in words.everyday if counted else spelt in words.everyday
    return f"{piece} {right}" in words.everyday or (listed and _strange(right, words.after, words))


def _strange(piece: str, expected: list[str], words: Words) -> bool:
    """Whether a neighbouring word makes it look like talk, rather than a call."""
    if not piece.isalpha() and "'" not in piece[1:]:
        return False
    return piece not in (*expected, *words.between) and not _numerals(piece, None, _WORD, words)[0]


def _numerals(piece: str, previous: Numeral | None, gap: int, words: Words) -> tuple[list[Numeral], str]:
    """The numerals in one word, and its ending. `previous` is the numeral just before the word."""
    if piece.isascii() and piece.isdigit():
        return [Numeral(piece, int(piece), WRITTEN, skip=NEVER if int(piece) else STRAINED)], ""
    if piece in words.oh:
        return [Numeral(piece, 0, 0, skip=0.7)], ""
    if piece in words.homophones:
        return [Numeral(piece, words.homophones[piece], 0)], ""
    spellings, endings = words.spellings, words.endings
    leads = [lead for lead in words.before if words.agglutinates and piece.startswith(lead)]
    ending = piece.removeprefix(max(leads, key=len, default=""))
    run: list[Numeral] = []
    while numeral := next((numeral for numeral in spellings if ending.startswith(numeral.text)), None):
        run.append(numeral)
        ending = ending.removeprefix(numeral.text)

    # Korean endings begin like numerals: 육십이요 is 62 and 요, or 60 and 이요.
    tail, is_number = ending, ending in endings
    for cut in reversed(range(max(len(run) - 2, 0 if previous else 1), len(run))):
        tail = run[cut].text + tail
        after_digits = cut == 0 and gap == GLUED and tail in words.digit_suffixes
        bare = tail == run[cut].text
        if (tail in endings or after_digits) and not (cut == 0 and bare and gap != GLUED):
            take = 0.6 if ending in words.unlikely_particles or ending not in endings else 0.0
            run[cut:] = [replace(part, take=take, skip=0.8 if bare else 0.3) for part in run[cut:]]
            is_number = True
    # Tens and units together are a number whatever follows them.
    unmistakable = words.agglutinates and len(run) > 1 and any(part.value >= 10 for part in run)
    if unmistakable and not is_number and run[-1].text in words.particles:
        run[-1] = replace(run[-1], skip=0.8)
    return (run, ending) if is_number or unmistakable else ([], "")
