"""Reading rows straight from the pages of a file that SQLite will no longer open.

SQLite gives up at a lost header, root page or tail, though the pages that hold the rows may be whole. The
layout is that of sqlite.org/fileformat.html. Nonsense that happens to parse is left to the rows' checksums.
"""

import contextlib
from collections.abc import Iterator

from voice_host.journal.records import Row

PAGE = 4096

_TABLE_LEAF = 13
_CELL_POINTERS = 8
_MOST_IN_PAGE = PAGE - 35
_LEAST_IN_PAGE = (PAGE - 12) * 32 // 255 - 23
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}


def rows_in(file: bytes) -> Iterator[Row]:
    # The first page holds only the schema.
    for start in range(PAGE, len(file), PAGE):
        page = file[start : start + PAGE]
        if page[0] != _TABLE_LEAF:
            continue
        pointers = range(_CELL_POINTERS, len(page), 2)[: int.from_bytes(page[3:5])]
        for cell in {int.from_bytes(page[at : at + 2]) for at in pointers}:
            with contextlib.suppress(IndexError, ValueError):
                size, at = _varint(page, cell)
                rowid, at = _varint(page, at)
                yield _fields(_payload(file, page[at:], size), rowid)


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """The number, and where it ends."""
    value = 0
    for end, byte in enumerate(data[at : at + 8], at + 1):
        value = value << 7 | byte & 0x7F
        if byte < 0x80:
            return value, end
    raise ValueError("no number that we wrote")


def _payload(file: bytes, cell: bytes, size: int) -> bytes:
    """A long row starts in its cell, and goes on through a chain of pages."""
    if size <= _MOST_IN_PAGE:
        return cell[:size]
    local = _LEAST_IN_PAGE + (size - _LEAST_IN_PAGE) % (PAGE - 4)
    local = local if local <= _MOST_IN_PAGE else _LEAST_IN_PAGE
    parts, following, seen = [cell[:local]], int.from_bytes(cell[local : local + 4]), {0}
    while following not in seen:
        seen.add(following)
        page = file[(following - 1) * PAGE : following * PAGE]
        parts.append(page[4:])
        following = int.from_bytes(page[:4])
    return b"".join(parts)[:size]


def _fields(payload: bytes, rowid: int) -> Row:
    body, header = _varint(payload, 0)
    fields: list[object] = []
    end_of_header = min(body, PAGE)
    while header < end_of_header:
        kind, header = _varint(payload, header)
        size = _INTEGER_SIZES.get(kind, max(0, (kind - 12) // 2))
        stored, body = payload[body : body + size], body + size
        # An INTEGER PRIMARY KEY is stored as a null, and 0 and 1 have kinds of their own.
        implied = {0: rowid, 8: 0, 9: 1}
        fields.append(implied.get(kind, int.from_bytes(stored) if kind in _INTEGER_SIZES else stored))
    return fields
