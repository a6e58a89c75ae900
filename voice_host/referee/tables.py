"""The referee's data: large tables derived from open dictionaries, and small model-labelled lists."""

import gc
import lzma
from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from pathlib import Path
from threading import Lock
from typing import TypeVar

import yaml

DATA = Path(__file__).parent / "data"
# Words kept in each cache: several cards' worth. The garbage collector walks them, which took up to
# 3.7 ms of a verdict with 4,096 and more.
CACHED = 512
T = TypeVar("T")


def once(make: Callable[[], T]) -> Callable[[], T]:
    """Like `functools.cache`, but threads that arrive together do not each load a copy."""
    lock = Lock()
    made: list[T] = []

    @wraps(make)
    def get() -> T:
        if not made:
            with lock:
                if not made:
                    made.append(make())
        return made[0]

    return get


@once
def settle() -> None:
    """Puts all that is loaded by now, modules too, out of the garbage collector's sight.

    A full collection would otherwise walk it in the middle of some verdict, which takes 25 ms. Only once,
    since whatever is frozen and later becomes a dead cycle is never freed.
    """
    gc.collect()
    gc.freeze()


class SortedRows:
    """Sorted tab-separated lines, searched where they lie: a dict of them takes several times the memory."""

    def __init__(self, name: str) -> None:
        self._lines = lzma.decompress((DATA / f"{name}.tsv.xz").read_bytes())

    def get(self, key: str) -> list[str] | None:
        wanted = key.encode(errors="replace") + b"\t"
        low, high = 0, len(self._lines)
        while low < high:
            start = self._lines.rfind(b"\n", 0, (low + high) // 2) + 1
            end = self._lines.index(b"\n", start)
            line = self._lines[start:end]
            if line.startswith(wanted):
                return line.decode().split("\t")[1:]
            low, high = (end + 1, high) if line < wanted else (low, start)
        return None

    def __iter__(self) -> Iterator[list[str]]:
        return (line.decode().split("\t") for line in self._lines.splitlines())


def read_lists(name: str) -> dict[str, list[str]]:
    """Model-labelled lists, each written as entries with spaces between."""
    lists = yaml.safe_load((DATA / f"{name}.yaml").read_text(encoding="utf-8"))
    return {title: entries.split() for title, entries in lists.items()}


@once
def coarse_words() -> frozenset[str]:
    return frozenset(word for words in read_lists("coarse").values() for word in words)


def by_word(entries: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """Entries such as `cupboard=cup+board`. One with no `=` has nothing after its word."""
    pairs = (entry.partition("=") for entry in entries)
    return {word: tuple(rest.split("+")) if rest else () for word, _, rest in pairs}
