"""What the tables know of a Korean word, and what it is made of."""

from dataclasses import dataclass
from functools import lru_cache

from voice_host.referee.korean.hangul import coda, is_hangul, with_coda
from voice_host.referee.language import Tie
from voice_host.referee.tables import Table, by_word, once, read_lists

# They make a new noun of almost any other: 낚시꾼, 망치질, 왕거미.
_SUFFIXES = frozenset("꾼질님들용색빛맛집방통장실점원사가기자대틀옷형류과떼밭관") | {
    "쟁이",
    "꽂이",
    "걸이",
    "깎이",
    "돋이",
    "맞이",
}
# Native nouns that are also common last syllables of Sino-Korean words: 분향소, 교통비.
_SINO_SUFFIXES = frozenset("소실감신파비초개")
_PREFIXES = frozenset("왕풋햇맨날생새흰큰첫통암수숫들참잔헌")


@dataclass(frozen=True, slots=True)
class Entry:
    # n common noun, p proper noun, v verb or adjective stem, x any other word. Empty if unknown.
    kinds: str = ""
    # Log10 of uses in a billion words, or 0 for less than once in a million.
    zipf: float = 0
    parts: tuple[str, ...] = ()
    hanja: str = ""
    # The hanja that it most often has inside a longer word.
    hanja_inside: str = ""

    @property
    def stands_alone(self) -> bool:
        return bool(self.kinds.replace("v", ""))

    @property
    def common(self) -> bool:
        return self.stands_alone and self.zipf > 0

    @property
    def common_noun(self) -> bool:
        return "n" in self.kinds and self.zipf > 0


@once
def table() -> Table:
    return Table("ko-words")


@once
def lists() -> dict[str, dict[str, tuple[str, ...]]]:
    return {name: by_word(entries) for name, entries in read_lists("ko").items()}


@lru_cache(maxsize=8192)
def entry(word: str) -> Entry:
    row = table().get(word)
    if not row:
        return Entry()
    zipf, kinds, pieces, hanja, hanja_inside = row
    return Entry(kinds, float(zipf), tuple(pieces.split("+")) if pieces else (), hanja, hanja_inside)


@lru_cache(maxsize=4096)
def parts(word: str) -> dict[str, Tie]:
    """The nouns in a compound, at every depth."""
    found: dict[str, Tie] = {}
    for piece, tie in _pieces(word):
        if tie and piece != word:
            deeper = parts(piece) if len(piece) < len(word) else {}
            for part, depth_tie in {piece: tie, **deeper}.items():
                found[part] = max(found.get(part, Tie.NONE), min(tie, depth_tie))
    return found


def _pieces(word: str) -> list[tuple[str, Tie]]:
    labelled = lists()
    if any(word in labelled[name] for name in ("whole", "compounds", "faded")):
        sure = [(piece, Tie.SURE) for piece in labelled["compounds"].get(word, ())]
        return sure + [(piece, Tie.LOOSE) for piece in labelled["faded"].get(word, ())]
    if len(word) < 2 or not is_hangul(word):
        return []
    known = entry(word)
    if known.parts:
        # 종이비행기 is listed as 종이, 비행 and 기.
        spans = ("".join(known.parts[at : at + 2]) for at in range(len(known.parts) - 1))
        return _weigh(word, known.parts, Tie.SURE) + [
            (span, Tie.SURE) for span in spans if entry(span).common
        ]
    if known.kinds and not {*known.kinds} & {"n", "p"}:
        return []
    if len(word) == 2 and known.hanja:
        return _weigh(word, tuple(word), Tie.of(known.common, True))
    # The dictionary would have split a word that it knows, had it been a plain compound.
    splits = [(word[:cut], word[cut:]) for cut in range(1, len(word))]
    same_hanja = [
        (piece, Tie.SURE)
        for halves in splits
        for piece in halves
        if entry(piece).hanja and entry(piece).hanja in known.hanja
    ]
    return same_hanja + [
        (piece, min(tie, _guess_tie(known, piece)))
        for first, last in splits
        if _joins(first, last, coined=not known.kinds)
        for piece, tie in _weigh(word, (first, last), Tie.SURE)
    ]


def _guess_tie(whole: Entry, piece: str) -> Tie:
    if whole.kinds:
        if len(piece) == 1:
            return Tie.of(False, "n" in whole.kinds and not whole.common)
        return Tie.of(len(piece) > 2, True)
    # An unknown word may be a name: 해리포터 is not 해 and 리포터.
    return Tie.of(piece not in lists()["slippery_nouns"], True)


def _joins(first: str, last: str, coined: bool) -> bool:
    def noun(piece: str) -> bool:
        if len(piece) == 1:
            return piece in lists()["native_nouns"] or piece in lists()["sino_nouns"]
        if len(piece) == 2:
            return entry(piece).common_noun
        return "n" in entry(piece).kinds or (coined and bool(parts(piece)))

    head = noun(first) or noun(_without_s(first))
    if not coined:
        return head and noun(last)
    affixed = (head and len(first) > 1 and (last in _SUFFIXES or entry(last).common_noun)) or (
        first in _PREFIXES and len(last) > 1
    )
    two_words = min(len(first), len(last)) > 1 and entry(first).stands_alone and entry(last).stands_alone
    return (head and noun(last)) or ((affixed or two_words) and (head or noun(last)))


def _without_s(piece: str) -> str:
    """바닷 is 바다 with the ㅅ that joins a compound."""
    return with_coda(piece, "") if coda(piece) == "ㅅ" else piece


def _weigh(word: str, pieces: tuple[str, ...], most: Tie) -> list[tuple[str, Tie]]:
    found = []
    at = 0
    for piece in pieces:
        bare = piece
        if at + len(piece) < len(word) and piece not in (
            "옷",
            "맛",
            "멋",
            "못",
            "붓",
            "엿",
            "잣",
            "낫",
            "버섯",
        ):
            bare = _without_s(piece)
        tie = _syllable_tie(word, at, bare) if len(piece) == 1 else _word_tie(word, at, bare)
        found.append((bare, min(tie, most)))
        if bare != piece and len(piece) > 1 and entry(piece).common:
            found.append((piece, most))
        at += len(piece)
    return found


def _word_tie(word: str, at: int, piece: str) -> Tie:
    """The 현미 of 현미경 is other hanja. A card may mean the rarer ones, so it is still a doubt."""
    whole, own = entry(word).hanja, entry(piece).hanja + entry(piece).hanja_inside
    all_hanja = whole and own and not any(map(is_hangul, whole + own))
    return Tie.of(not all_hanja or {*whole[at : at + len(piece)]} & {*own}, True)


def _syllable_tie(word: str, at: int, syllable: str) -> Tie:
    """Is this syllable the noun that it looks like? The 산 of 화산 is; that of 우산 is another hanja."""
    known = entry(word)
    written = known.hanja[at : at + 1]
    sino = lists()["sino_nouns"].get(syllable, ())
    native = syllable in lists()["native_nouns"]
    if written and not is_hangul(written):
        return Tie.of(written in sino)
    if known.kinds and "n" not in known.kinds and not written:
        # A name's syllables are seldom nouns: 말레이시아.
        return Tie.NONE
    if not native:
        # With no hanja to go by, these are as often a prefix or suffix: 양배추, 가능성.
        return Tie.of(sino and syllable not in "양용상성금은등연학독점선관막판함역표철면향폐", sino)
    joined_by_s = at > 0 and coda(word[:at]) == "ㅅ"
    if syllable not in _SINO_SUFFIXES or at == 0 or written or known.common or joined_by_s:
        return Tie.SURE
    rest = entry(word[:at] + word[at + 1 :])
    return Tie.of(rest.common and not rest.hanja, True)
