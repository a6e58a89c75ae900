"""Refuses an xlsx file that would take too much memory, before it is loaded.

Calamine holds a sheet as one dense rectangle, with a copy of the text in each cell, so a few kilobytes can
ask for more memory than the machine has, which ends the process.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from voice_host.decks import limits
from voice_host.decks.word_list import WordList
from voice_host.files.text import size_in_words
from voice_host.languages.lines import Message

_MOST_PARTS = 2_000
_MOST_TAGS = 3 * limits.MOST_CELLS
# A few columns formatted down to Excel's last row are an everyday accident, and harmless.
_MOST_DECLARED_CELLS = 10 * limits.MOST_CELLS
_TOO_LARGE = Message("words.workbook_too_large", limit=size_in_words(limits.LARGEST_UNPACKED))


def check_size(archive: ZipFile, source: WordList) -> None:
    parts = archive.infolist()
    if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > limits.LARGEST_UNPACKED:
        raise source.error(_TOO_LARGE)
    tags = cells = 0
    lengths: Counter[int] = Counter()
    uses: Counter[int] = Counter()
    for part in parts:
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError("Only these two methods can be stopped at the size that a part declares.")
        with archive.open(part) as file:
            content = file.read(part.file_size + 1)
        if part.filename.lower().endswith((".xml", ".rels")) or b"sheetData" in content:
            if (tags := tags + content.count(b"<")) > _MOST_TAGS:
                raise source.error(Message("words.too_many_cells"))
            if (cells := cells + _PartSize(source, lengths, uses).cells_in(content)) > limits.MOST_CELLS:
                raise source.error(Message("words.cells_spread", most=limits.MOST_CELLS))
    if sum(lengths[index] * count for index, count in uses.items()) > limits.LARGEST_UNPACKED:
        raise source.error(_TOO_LARGE)


def _row_and_column(reference: str) -> tuple[int, int]:
    found = re.fullmatch(r"\$?([A-Z]{1,3})\$?([0-9]{1,9})", reference.upper())
    if not found:
        raise ValueError(reference)
    return int(found[2]), sum((ord(letter) - 64) * 26**place for place, letter in enumerate(found[1][::-1]))


@dataclass
class _PartSize:
    source: WordList
    # Of the texts that cells share, by their index.
    lengths: Counter[int]
    uses: Counter[int]
    _filled_rows: set[int] = field(default_factory=set)
    _widest: int = 0
    _row: int = 0
    _column: int = 0
    _tag: str = ""
    _cell_type: str = ""
    _shared_text: int = -1

    def cells_in(self, content: bytes) -> int:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._open
        parser.CharacterDataHandler = self._text
        parser.StartDoctypeDeclHandler = self._doctype
        parser.Parse(content, True)
        return max(self._filled_rows, default=0) * self._widest

    def _doctype(self, *_: object) -> None:
        raise ValueError("No spreadsheet writes one, and its entities can expand without bound.")

    def _open(self, name: str, attributes: dict[str, str]) -> None:
        tag = self._tag = name.rpartition(":")[2]
        if tag == "c":
            self._cell_type, place = attributes.get("t", ""), attributes.get("r")
            self._row, self._column = _row_and_column(place) if place else (self._row, self._column + 1)
        elif tag in ("v", "is", "f") and self._column:
            self._filled_rows.add(self._row)
            self._widest = max(self._widest, self._column)
            if len(self._filled_rows) > limits.MOST_WORDS + 2 * limits.MOST_TITLE_ROWS:
                raise self.source.error(limits.TOO_MANY_WORDS)
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif tag == "si":
            self._shared_text += 1
        elif tag == "sst" and int(attributes.get("uniqueCount") or 0) > _MOST_TAGS:
            raise self.source.error(_TOO_LARGE)
        elif tag == "dimension" and ":" in attributes.get("ref", ""):
            rows, columns = _row_and_column(attributes["ref"].rpartition(":")[2])
            if rows * columns > _MOST_DECLARED_CELLS:
                raise self.source.error(Message("words.sheet_claims", rows=rows, columns=columns))

    def _text(self, text: str) -> None:
        if self._shared_text >= 0:
            self.lengths[self._shared_text] += len(text)
        elif self._tag == "v" and self._cell_type == "s" and text.strip():
            self.uses[int(text)] += 1
