"""The Korean tables: which words there are, how common each is, its parts and its hanja."""

import re
import struct
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from scripts.referee_tables import write_table

# Common noun, proper noun, verb or adjective stem, and other words that stand alone.
KINDS = {"NNG": "n", "NNP": "p", "VV": "v", "VA": "v", "MAG": "x", "NR": "x", "NP": "x", "XR": "x"}
HANGUL = re.compile("[가-힣]{1,7}")
_HEADER_BYTES = 72


def mecab_entries(path: Path) -> Iterator[list[str]]:
    """The feature rows of a compiled MeCab dictionary, which follow its trie and its tokens."""
    compiled = path.read_bytes()
    trie, tokens = struct.unpack_from("<2I", compiled, 24)
    for row in compiled[_HEADER_BYTES + trie + tokens :].split(b"\0"):
        if row:
            yield row.decode().split(",")


def commonest_hanja(path: Path) -> dict[str, str]:
    """libhangul lists each word's commonest reading first."""
    found: dict[str, str] = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        word, _, rest = line.partition(":")
        hanja = rest.partition(":")[0]
        if len(word) == len(hanja) > 1:
            found.setdefault(word, hanja)
    return found


def hanja_inside(parts: dict[str, str], hanja: dict[str, str]) -> dict[str, str]:
    """How each word is most often written in compounds, to mend an odd first reading (편지 as 片志)."""
    seen: dict[str, Counter[str]] = defaultdict(Counter)
    for word in sorted(parts.keys() & hanja.keys()):
        for piece in parts[word].split("+"):
            if piece in hanja:
                seen[piece][hanja[word][word.index(piece) :][: len(piece)]] += 1
    usual = {piece: readings.most_common(1)[0][0] for piece, readings in seen.items()}
    return {piece: reading for piece, reading in usual.items() if reading != hanja[piece]}


def build(mecab: Path, hanja_list: Path, zipf: dict[str, float]) -> None:
    kinds: dict[str, set[str]] = defaultdict(set)
    parts: dict[str, str] = {}
    for tag, _, _, word, form, _, _, analysis, *_ in mecab_entries(mecab):
        if not HANGUL.fullmatch(word):
            continue
        if tag in KINDS and (tag != "NNP" or word in zipf):
            kinds[word].add(KINDS[tag])
            pieces = [piece.partition("/")[0] for piece in analysis.split("+")]
            if form == "Compound" and "".join(pieces) == word:
                parts.setdefault(word, "+".join(pieces))
    hanja = commonest_hanja(hanja_list)
    inside = hanja_inside(parts, hanja)
    write_table(
        "ko-words",
        (
            (
                word,
                f"{zipf.get(word, 0):.1f}",
                "".join(sorted(kind)),
                *(by.get(word, "") for by in (parts, hanja, inside)),
            )
            for word, kind in kinds.items()
        ),
    )
    common = [word for word, kind in kinds.items() if word in zipf and kind & {"n", "x"}]
    write_table("ko-common", ((word, f"{zipf[word]:.1f}") for word in common))
