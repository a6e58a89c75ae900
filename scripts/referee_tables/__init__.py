"""Derives the referee's word tables from open dictionaries. See docs/referee.md."""

import lzma
from collections.abc import Iterable, Sequence

from voice_host.referee.tables import DATA


def write_table(name: str, rows: Iterable[Sequence[str]]) -> None:
    lines = sorted("\t".join(row).encode() + b"\n" for row in rows)
    (DATA / f"{name}.tsv.xz").write_bytes(lzma.compress(b"".join(lines)))
