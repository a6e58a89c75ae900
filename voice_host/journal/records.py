"""What a party's file holds, and how a row shows that it is whole."""

import json
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

# The name of a row beside the notes, which says how many entries there should be.
COUNT = "#entries"

Row = Sequence[Any]
"""An entry's number, kind, JSON and checksum; or a note's name, JSON and checksum."""


@dataclass(frozen=True)
class Entry:
    kind: str
    data: dict[str, Any]


@dataclass(frozen=True)
class Contents:
    """The entries as far as the first gap, and every note that can be read."""

    entries: list[Entry]
    notes: dict[str, Any]
    damaged: bool
    # How many entries were written, if that is still known.
    written: int | None


def entry_row(number: int, entry: Entry) -> Row:
    return _sealed(number, entry.kind, json.dumps(entry.data))


def note_row(name: str, value: Any) -> Row:
    return _sealed(name, json.dumps(value))


def contents_of(rows: Iterable[Row], damaged: bool) -> Contents:
    numbered: dict[int, Entry] = {}
    notes: dict[str, Any] = {}
    for row in rows:
        match _unsealed(row):
            case [int(number), str(kind), dict(data)]:
                numbered[number] = Entry(kind, data)
            case [str(name), value]:
                notes[name] = value
            case _:
                damaged = True
    entries: list[Entry] = []
    while len(entries) in numbered:
        entries.append(numbered[len(entries)])
    written = notes.pop(COUNT, None)
    return Contents(entries, notes, damaged or not len(entries) == len(numbered) == written, written)


def _sealed(*fields: object) -> Row:
    # SQLite notices damage to its own structure, but not to what is stored in it.
    return (*fields, zlib.crc32(" ".join(map(str, fields)).encode()))


def _unsealed(row: Row) -> list[Any]:
    try:
        *fields, _ = (field.decode() if isinstance(field, bytes) else field for field in row)
        return [*fields[:-1], json.loads(fields[-1])] if _sealed(*fields)[-1] == row[-1] else []
    except (ValueError, TypeError, IndexError, RecursionError):
        return []
