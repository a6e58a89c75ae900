"""A look through an xlsx file before it is loaded.

Calamine holds a sheet as one dense rectangle, with a copy of the text in each cell, so a few kilobytes can
ask for more memory than the machine has, which ends the process. It also shows a failed formula as empty.
"""

import re
import zipfile
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from xml.parsers import expat

from voice_host.decks import limits
from voice_host.files.text import file_error, size_in_words

Cell = tuple[int, int]

_MOST_PARTS = 2_000
_MOST_TAGS = 3 * limits.MOST_CELLS
# A few columns formatted down to Excel's last row are an everyday accident, and harmless.
_MOST_DECLARED_CELLS = 10 * limits.MOST_CELLS
_REFERENCE = re.compile(r"\$?([A-Za-z]{1,3})\$?([0-9]{1,9})")
_COPY_CURE = "Copy the list alone into a new workbook."


def survey(data: bytes, path: Path) -> dict[str, list[Cell]]:
    """Refuses a workbook past the limits. Returns each sheet's failed formulas, counted from 1."""
    with zipfile.ZipFile(BytesIO(data)) as archive:
        parts = archive.infolist()
        names = {part.filename.lower() for part in parts}
        if not any(name.endswith("workbook.xml") for name in names) or "content.xml" in names:
            raise file_error(
                path, "this is an archive or a document, not an xlsx workbook. Save as xlsx or CSV."
            )
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > limits.LARGEST_UNPACKED:
            raise _too_large(path)
        scan = _Scan(path)
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError("Only these two methods can be stopped at the size that a part declares.")
            with archive.open(part) as file:
                content = file.read(part.file_size + 1)
            if part.filename.lower().endswith((".xml", ".rels")) or b"sheetData" in content:
                scan.read(part.filename, content)
    if sum(scan.string_sizes.get(index, 0) * uses for index, uses in scan.string_uses.items()) > (
        limits.LARGEST_UNPACKED
    ):
        raise _too_large(path)
    return {name: scan.failed.get(scan.targets.get(link, ""), []) for name, link in scan.sheets.items()}


def _too_large(path: Path) -> Exception:
    return file_error(path, f"it unpacks to more than {size_in_words(limits.LARGEST_UNPACKED)}. {_COPY_CURE}")


def _cell(reference: str) -> Cell:
    found = _REFERENCE.fullmatch(reference)
    if not found:
        raise ValueError(reference)
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column


@dataclass
class _Sheet:
    row: int = 0
    column: int = 0
    kind: str = ""
    rows: set[int] = field(default_factory=set)
    widest: int = 0
    failed: dict[Cell, None] = field(default_factory=dict)


@dataclass
class _Scan:
    path: Path
    sheets: dict[str, str] = field(default_factory=dict)
    targets: dict[str, str] = field(default_factory=dict)
    failed: dict[str, list[Cell]] = field(default_factory=dict)
    string_sizes: dict[int, int] = field(default_factory=dict)
    string_uses: dict[int, int] = field(default_factory=dict)
    _sheet: _Sheet = field(default_factory=_Sheet)
    _tag: str = ""
    _string: int = -1
    _tags: int = 0
    _cells: int = 0

    def read(self, name: str, content: bytes) -> None:
        self._tags += content.count(b"<")
        if self._tags > _MOST_TAGS:
            raise file_error(self.path, f"it holds too many cells. {_COPY_CURE}")
        self._sheet, self._string = _Sheet(), -1
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._open
        parser.CharacterDataHandler = self._text
        parser.StartDoctypeDeclHandler = self._doctype
        parser.Parse(content, True)
        self._cells += max(self._sheet.rows, default=0) * self._sheet.widest
        if self._cells > limits.MOST_CELLS:
            raise file_error(
                self.path, f"its cells spread over more than {limits.MOST_CELLS:,} places. {_COPY_CURE}"
            )
        if self._sheet.failed:
            self.failed[name.rpartition("/")[2]] = list(self._sheet.failed)

    def _doctype(self, *_: object) -> None:
        raise ValueError("No spreadsheet writes one, and its entities can expand without bound.")

    def _open(self, name: str, attributes: dict[str, str]) -> None:
        sheet = self._sheet
        tag = self._tag = name.rpartition(":")[2]
        if tag == "c":
            sheet.kind = attributes.get("t", "")
            sheet.row, sheet.column = (
                _cell(attributes["r"]) if "r" in attributes else (sheet.row, sheet.column + 1)
            )
        elif tag in ("v", "is", "f") and sheet.column:
            sheet.rows.add(sheet.row)
            sheet.widest = max(sheet.widest, sheet.column)
            if len(sheet.rows) > limits.MOST_WORDS + 2 * limits.MOST_TITLE_ROWS:
                raise file_error(self.path, limits.TOO_MANY_WORDS)
            if sheet.kind == "e" or (tag == "f" and sheet.kind != "str"):
                sheet.failed[sheet.row, sheet.column] = None
        elif tag == "row":
            sheet.row, sheet.column = int(attributes.get("r", sheet.row + 1)), 0
        elif tag == "si":
            self._string += 1
        else:
            self._read_outline(tag, attributes)

    def _read_outline(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "sheet":
            links = [value for key, value in attributes.items() if key.endswith(":id")]
            self.sheets[attributes.get("name", "")] = links[0] if links else ""
        elif tag == "Relationship" and attributes.get("Type", "").endswith("/worksheet"):
            self.targets[attributes.get("Id", "")] = attributes.get("Target", "").rpartition("/")[2]
        elif tag == "sst" and int(attributes.get("uniqueCount") or 0) > _MOST_TAGS:
            raise _too_large(self.path)
        elif tag == "dimension" and ":" in attributes.get("ref", ""):
            rows, columns = _cell(attributes["ref"].rpartition(":")[2])
            if rows * columns > _MOST_DECLARED_CELLS:
                raise file_error(
                    self.path, f"a sheet claims {rows:,} rows by {columns:,} columns. {_COPY_CURE}"
                )

    def _text(self, text: str) -> None:
        sheet = self._sheet
        if self._string >= 0:
            self.string_sizes[self._string] = self.string_sizes.get(self._string, 0) + len(text)
        elif self._tag == "v" and text.strip():
            if sheet.kind == "s":
                self.string_uses[int(text)] = self.string_uses.get(int(text), 0) + 1
            if sheet.kind != "e":
                sheet.failed.pop((sheet.row, sheet.column), None)
