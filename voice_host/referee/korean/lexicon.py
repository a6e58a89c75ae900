"""What the tables know of a Korean word, and what it is made of."""

from dataclasses import dataclass
from functools import lru_cache

from voice_host.referee.korean.hangul import coda, is_hangul, with_coda
from voice_host.referee.language import Tie
from voice_host.referee.tables import CACHED, SortedRows, by_word, once, read_lists

# They make a new noun of almost any other: 낚시꾼, 망치질, 왕거미.
_SUFFIXES = frozenset("꾼질님들용색빛맛집방통장실점원사가기자대틀옷형류과떼밭관단")
_SUFFIXES |= {"쟁이", "꽂이", "걸이", "깎이", "돋이", "맞이"}
# Native nouns that are also common last syllables of Sino-Korean words: 분향소, 교통비.
_SINO_SUFFIXES = frozenset("소실감신파비초개")
_PREFIXES = frozenset("왕풋햇맨날생새흰큰첫통암수숫들참잔헌")
# Their ㅅ is their own, and not the one that joins a compound.
_OWN_S = frozenset({*"옷맛멋못붓엿잣낫", "버섯"})


@dataclass(frozen=True, slots=True)
class KoreanWord:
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
def table() -> SortedRows:
    return SortedRows("ko-words")


@once
def lists() -> dict[str, dict[str, tuple[str, ...]]]:
    return {name: by_word(entries) for name, entries in read_lists("ko").items()}


@lru_cache(maxsize=CACHED)
def entry(word: str) -> KoreanWord:
    row = table().get(word)
    if not row:
        return KoreanWord()
    zipf, kinds, pieces, hanja, hanja_inside = row
    return KoreanWord(kinds, float(zipf), tuple(pieces.split("+")) if pieces else (), hanja, hanja_inside)


@lru_cache(maxsize=CACHED)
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
        most = Tie.of(_is_plain_split(known), True)
        return [
            *_weigh(word, known.parts, most),
            *((span, most) for span in spans if entry(span).common),
            # Across the listed split, the same hanja may be the word (신학교, 학교) or chance (열기구, 열기).
            *((piece, Tie.LOOSE) for piece, _ in _same_hanja(word) if entry(piece).common_noun),
        ]
    if known.kinds and not {*known.kinds} & {"n", "p"}:
        return []
    if len(word) == 2 and known.hanja:
        # The hanja may be the right one and its sense long gone: 가문 is no door, and 자금 no gold.
        return _weigh(word, tuple(word), Tie.of(word in labelled["plain_hanja"], True))
    # The dictionary would have split a word that it knows, had it been a plain compound.
    return _same_hanja(word) + [
        (piece, min(tie, _guess_tie(known, piece)))
        for first, last in _splits(word)
        if _joins(first, last, coined=not known.kinds)
        for piece, tie in _weigh(word, (first, last), Tie.SURE)
    ]


def _splits(word: str) -> list[tuple[str, str]]:
    return [(word[:cut], word[cut:]) for cut in range(1, len(word))]


def _same_hanja(word: str) -> list[tuple[str, Tie]]:
    ends = (piece for pair in _splits(word) for piece in pair)
    return [(piece, Tie.SURE) for piece in ends if (own := entry(piece).hanja) and own in entry(word).hanja]


def _is_plain_split(known: KoreanWord) -> bool:
    """With no hanja to go by, the dictionary also cuts up names (바리+스타) and whole words (고사+리)."""
    if known.hanja:
        return True
    labelled = lists()
    return all(
        (len(piece) > 1 and (known.kinds != "p" or entry(piece).common_noun))
        or piece in _SUFFIXES | _PREFIXES
        or "v" in entry(piece).kinds
        or "v" in entry(with_coda(piece, "")).kinds
        or any(
            form in labelled[name]
            for form in (piece, _without_s(piece))
            for name in ("native_nouns", "sino_nouns", "other_pieces")
        )
        for piece in known.parts
    )


def _guess_tie(whole: KoreanWord, piece: str) -> Tie:
    if whole.kinds:
        if len(piece) == 1:
            return Tie.of(loose="n" in whole.kinds and not whole.common)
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
        if at + len(piece) < len(word) and piece not in _OWN_S:
            bare = _without_s(piece)
        tie = _syllable_tie(word, at, bare) if len(piece) == 1 else _word_tie(word, at, bare)
        found.append((bare, min(tie, most)))
        if bare != piece and len(piece) > 1 and entry(piece).common:
            found.append((piece, most))
        at += len(piece)
    return found


def _word_tie(word: str, at: int, piece: str) -> Tie:
    """The 현미 of 현미경 is other hanja. A card may mean the rarer ones, so it is still a doubt."""
    whole, own = entry(word), entry(piece)
    if not whole.hanja or not own.hanja or any(map(is_hangul, whole.hanja + own.hanja + own.hanja_inside)):
        return Tie.SURE
    written = whole.hanja[at : at + len(piece)]
    # Two whole words seldom meet by chance, and the hanja list varies: 백과사전 has 事典, and 사전 辭典.
    if len(word) > 3 and {*written} & {*own.hanja, *own.hanja_inside}:
        return Tie.SURE
    # The 자전 of 자전거 is rarer than the whole, and said alone it is some other word.
    inside = own.hanja_inside if own.zipf > whole.zipf else ""
    return Tie.of(written in (own.hanja, inside), True)


def _syllable_tie(word: str, at: int, syllable: str) -> Tie:
    """Is this syllable the noun that it looks like? The 산 of 화산 is; that of 우산 is another hanja."""
    known = entry(word)
    written = known.hanja[at : at + 1]
    sino = lists()["sino_nouns"].get(syllable, ())
    native = syllable in lists()["native_nouns"]
    if written and not is_hangul(written):
        # At the end of a word 金 is money: 장학금.
        return Tie.of(written in sino and not (syllable == "금" and at > 1), written in sino)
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
