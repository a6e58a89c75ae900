"""What each Korean word could be.

It is cut into a stem and an ending in the way that gives the likeliest name, so 지은 stays whole and 하늘은
does not.
"""

import re
from collections.abc import Iterator
from enum import IntEnum

from voice_host.languages.grammar import final_consonant
from voice_host.languages.naming.lists import lists
from voice_host.languages.naming.words import Kind, Word

_LONGEST_FOREIGN_NAME = 7
# A number of people or years, or the counter of one.
COUNTED = re.compile(
    r"(\d+|한|두|세|네|다섯|여섯|일곱|여덟|아홉|열)(명|살|번째)|명이[서요고야에]|(스물|서른|마흔|쉰|예순).{0,2}$"
)
_AFTER_A_CONSONANT = ("은", "을", "과", "으", "아", "이")
_AFTER_A_VOWEL = ("는", "를", "가", "와", "랑", "야", "고", "구", "라", "다", "며", "죠")


class _Rank(IntEnum):
    """How surely a stem is a name. A word is cut where this is highest."""

    FOREIGN = 1
    SHAPED_WITH_SURNAME = 2
    SHAPED = 3
    ONE_SYLLABLE = 4
    LISTED_WITH_SURNAME = 5
    LISTED = 6
    SEATED = 7


def respaced(words: list[Word]) -> list[Word]:
    """A recogniser may set an ending or a surname apart, or run two names together."""
    known = lists("ko")
    spaced: list[Word] = []
    for word in words:
        last = spaced[-1] if spaced and not spaced[-1].pauses else None
        ending = known.has(word.key, "endings", "naming_endings", "particles", "word_endings")
        # These are words of their own too.
        ending &= word.key not in ("다", "네", "아", "야", "와", "분", "하고요", "말고", "구", "임")
        if last and last.kind is Kind.SPELT and ending:
            last.ending, last.marks = last.ending + word.key, word.marks
        elif (last and word.kind is not Kind.SPELT and ending and _takes(last.key, word.key)) or (
            last
            and _is_lone_surname(last.key)
            and any(_rank(stem) == _Rank.LISTED for stem, _ in _cuts(word.key))
        ):
            spaced[-1] = Word(last.text + word.text, word.marks)
        else:
            spaced += _parted(word)
    return spaced


def _takes(key: str, ending: str) -> bool:
    """Not if it is a name that has its ending: 민수도 하고 싶대."""
    ended = _rank(key) != _Rank.LISTED and any(
        own not in ("", "이", "님", "씨") and _rank(stem) == _Rank.LISTED for stem, own in _cuts(key)
    )
    return _fits(key, ending) and not ended


def _is_lone_surname(key: str) -> bool:
    known = lists("ko")
    return key in known["surnames"] and not known.has(key, "around", "remarks", "never", "wordlike", "given")


def _parted(word: Word) -> list[Word]:
    given = lists("ko")["given"] | lists("ko")["titles"]
    if word.kind is not Kind.SPELT and word.key[:2] in given and len(word.key) > 3:
        for cut in range(2, min(5, len(word.key) - 1)):
            joint, rest = word.key[2:cut], word.key[cut:]
            if joint in ("", "랑", "이랑", "하고", "와", "과") and any(
                stem in given for stem, _ in _cuts(rest)
            ):
                return [Word(word.key[:cut]), *_parted(Word(rest, word.marks))]
    return [word]


def _fits(stem: str, ending: str) -> bool:
    """Most endings have one shape after a consonant and another after a vowel."""
    if stem.isascii() or ending in ("이요", "이에요", "이예요", "이고", "이고요", "이야", "이구요"):
        return True
    return not ending.startswith(_AFTER_A_VOWEL if final_consonant(stem) else _AFTER_A_CONSONANT)


def _is_ending(ending: str) -> bool:
    plain = ending.removesuffix("요") if len(ending) > 2 else ending
    return any(lists("ko").has(each, "endings", "naming_endings", "particles") for each in (ending, plain))


def _cuts(key: str) -> Iterator[tuple[str, str]]:
    """Each stem that leaves a possible ending, the longest first."""
    yield key, ""
    for cut in range(len(key) - 1, 0, -1):
        stem, ending = key[:cut], key[cut:]
        polite = ending[0] in "님씨" or (ending[0] == "이" and final_consonant(stem))
        if (polite and (not ending[1:] or _is_ending(ending[1:]))) or (
            _is_ending(ending) and _fits(stem, ending)
        ):
            yield stem, ending


def _rank(stem: str) -> _Rank | None:
    known = lists("ko")
    if known.has(stem, "given", "wordlike", "titles"):
        return _Rank.LISTED if len(stem) > 1 else _Rank.ONE_SYLLABLE
    if stem in known["common"] or len(stem) == 1:
        return None
    rests = [stem[cut:] for cut in (1, 2) if stem[:cut] in known["surnames"] and len(stem) == cut + 2]
    if any(known.has(rest, "given", "wordlike") for rest in rests):
        return _Rank.LISTED_WITH_SURNAME
    if len(stem) == 2 and {*stem} <= known["syllables"]:
        return _Rank.SHAPED
    if any({*rest} <= known["syllables"] for rest in rests):
        return _Rank.SHAPED_WITH_SURNAME
    return (
        _Rank.FOREIGN if stem.isalpha() and (stem.isascii() or len(stem) <= _LONGEST_FOREIGN_NAME) else None
    )


def stem_in(key: str, *titles: str) -> str:
    """The word of these lists that this is, with up to two endings."""
    known = lists("ko")
    endings = ("endings", "naming_endings", "particles", "word_endings")
    for cut in range(len(key), 0, -1):
        stem, rest = key[:cut], key[cut:]
        if known.has(stem, *titles) and (not rest or _fits(stem, rest)):
            halves = (
                (rest[:at], rest[at:]) for at in range(1, len(rest)) if rest[:at] in known["word_endings"]
            )
            if not rest or known.has(rest, *endings) or any(known.has(last, *endings) for _, last in halves):
                return stem
    return ""


def is_verb(key: str) -> bool:
    known = lists("ko")
    for cut in range(1, len(key) + 1):
        stem, rest = key[:cut], key[cut:]
        if stem in known["verbs"] and {*rest} <= known["verb_syllables"]:
            return True
        if (
            stem in known["common"]
            and (cut > 1 or (rest[:1] != "한" and {*rest[1:]} <= known["verb_syllables"]))
            and rest.startswith(tuple(known["light_verbs"]))
        ):
            return True
        if (
            cut > 1
            and stem in known["common"]
            and rest[:1] == "이"
            and {*rest[1:]} <= known["verb_syllables"]
        ):
            return True
    # No name has a syllable that closes with ㅆ, as every past tense does.
    return any("가" <= syllable <= "힣" and (ord(syllable) - ord("가")) % 28 == 20 for syllable in key)


def _is_miscut(rank: _Rank | None, stem: str, ending: str) -> bool:
    """The 이 of 김솔이 is an ending, and the 도 of 희도 is not."""
    if rank is _Rank.ONE_SYLLABLE:
        return (
            ending[:1] in lists("ko")["syllables"] and ending not in ("은", "랑") and ending[0] not in "이예"
        )
    unlisted = rank is None or rank < _Rank.LISTED_WITH_SURNAME
    if unlisted and ending == "요" and stem[-1] in "예에":
        return True
    return unlisted and len(stem) > 2 and stem[-1] == "이" and bool(final_consonant(stem[:-1]))


def classify(word: Word, seated: dict[str, str]) -> None:
    known, key = lists("ko"), word.key
    if word.kind is Kind.SPELT:
        return
    cuts = [(_Rank.SEATED if stem in seated else _rank(stem), stem, ending) for stem, ending in _cuts(key)]
    cuts = [cut for cut in cuts if not _is_miscut(*cut)] or cuts
    # Of two unlisted stems the shorter is the likelier, since what is left over is a whole ending.
    rank, stem, ending = max(
        cuts, key=lambda cut: (cut[0] or 0, len(cut[2] if cut[0] == _Rank.FOREIGN else cut[1]))
    )
    talk = stem_in(key, "around", "remarks", "never", "relations", "suffixes")
    noun = stem_in(key, "common")
    sure = rank is not None and rank > _Rank.ONE_SYLLABLE
    if (
        rank is not _Rank.SEATED
        and stem not in known["titles"]
        and talk
        and (not sure or len(talk) > len(stem))
    ):
        return
    if key[0].isdigit() or COUNTED.match(key) or not re.search("[가-힣a-z]", key):
        return
    if rank is _Rank.SEATED:
        word.kind = Kind.SEATED
    elif len(noun) > (len(stem) if sure else 1) and not (rank is _Rank.ONE_SYLLABLE and noun == stem + "이"):
        word.kind, stem, ending = Kind.COMMON, noun, key[len(noun) :]
    elif stem in known["titles"]:
        word.kind = Kind.TITLE
    elif stem in known["wordlike"]:
        word.kind = Kind.WORDLIKE
    elif sure or rank is _Rank.ONE_SYLLABLE:
        word.kind = Kind.GIVEN
    elif (
        rank
        and not is_verb(key)
        and not (rank is _Rank.FOREIGN and (noun or stem[-1] in known["verb_closings"]))
    ):
        word.kind = Kind.UNKNOWN if rank is _Rank.FOREIGN else Kind.GIVEN
    elif rank in (_Rank.SHAPED, _Rank.SHAPED_WITH_SURNAME):
        word.kind = Kind.COMMON
    elif named := next((cut for cut in _cuts(key) if cut[1].startswith("이라고")), None):
        word.kind, (stem, ending) = Kind.COMMON, named
    else:
        return
    latin = re.match("[^가-힣]+", word.text) if stem.isascii() else None
    word.name = seated.get(stem) or (latin[0][0].upper() + latin[0][1:] if latin else stem)
    word.ending = ending
