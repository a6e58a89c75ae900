"""An xlsx workbook into rows: the sheet that holds the list, with its cells as text."""

from dataclasses import dataclass, field
from io import BytesIO
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from voice_host.decks.headers import FilledRow, find_header
from voice_host.decks.limits import MOST_COLUMNS, TOO_MANY_COLUMNS
from voice_host.decks.spelling import tidy
from voice_host.decks.word_list import LISTS, WordList
from voice_host.decks.workbook_size import check_size
from voice_host.errors import UserError
from voice_host.files.text import quoted
from voice_host.languages.lines import Message


@dataclass
class _Worksheet:
    name: str
    rows: list[FilledRow] = field(default_factory=list)
    # Cells that are not text, by row and column from 1. What was typed into them is lost.
    values: dict[tuple[int, int], object] = field(default_factory=dict)


def sheet_rows(data: bytes, source: WordList) -> list[FilledRow]:
    try:
        sheets = _load(data, source)
    except (UserError, KeyboardInterrupt):
        raise
    except BaseException:
        # Damage is an error of zipfile, zlib, expat or calamine, whose panics are no Exception.
        raise source.error(Message("words.workbook_damaged")) from None
    filled = [sheet for sheet in sheets if sheet.rows]
    candidates = [sheet for sheet in filled if find_header(sheet.rows) is not None] or filled
    if not candidates:
        return []
    if candidates[1:]:
        raise source.error(
            Message("words.two_sheets", first=quoted(candidates[0].name), second=quoted(candidates[1].name))
        )
    for sheet in filled:
        if sheet is not candidates[0]:
            source.note(0, Message("words.sheet_without_header", name=quoted(sheet.name)))
    _check_values(candidates[0], source)
    return candidates[0].rows


def _load(data: bytes, source: WordList) -> list[_Worksheet]:
    with ZipFile(BytesIO(data)) as archive:
        names = {name.lower() for name in archive.namelist()}
        if not any(name.endswith("workbook.xml") for name in names) or "content.xml" in names:
            raise source.error(Message("words.not_a_workbook"))
        check_size(archive, source)
    sheets = []
    with CalamineWorkbook.from_filelike(BytesIO(data)) as workbook:
        for about in workbook.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible:
                source.note(0, Message("words.sheet_hidden", name=quoted(about.name)))
            elif about.typ == SheetTypeEnum.WorkSheet:
                sheet = _Worksheet(about.name)
                grid = workbook.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
                for line, cells in enumerate(grid, 1):
                    _add_row(sheet, line, list(cells), source)
                sheets.append(sheet)
    return sheets


def _add_row(sheet: _Worksheet, line: int, cells: list[object], source: WordList) -> None:
    filled = {}
    for column, value in enumerate(cells):
        if not isinstance(value, str):
            sheet.values[line, column + 1] = value
            whole = isinstance(value, float) and _is_whole(value)
            filled[column] = f"{value:z.0f}" if whole else str(value).lower()
        elif value and (text := tidy(value)):
            filled[column] = text
    if len(filled) > MOST_COLUMNS:
        raise source.error(TOO_MANY_COLUMNS, line)
    if filled:
        sheet.rows.append(FilledRow(line, filled, len(cells)))


def _is_whole(value: object) -> bool:
    """Beyond fifteen digits, Excel has rounded it."""
    return isinstance(value, int | float) and abs(value) < 1e15 and float(value).is_integer()


def _check_values(sheet: _Worksheet, source: WordList) -> None:
    index = find_header(sheet.rows)
    header = None if index is None else sheet.rows[index]
    fields = header.fields if header else {}
    for (line, column), value in sorted(sheet.values.items()):
        if header and (line <= header.line or fields.get(column - 1) not in ("word", *LISTS)):
            continue
        if not _is_whole(value):
            key = "words.number_cell" if isinstance(value, int | float) else "words.date_cell"
            raise source.error(Message(key, column=column, value=str(value)), line)
        if not isinstance(value, bool):
            source.note_once(0, Message("words.numbers_as_digits"))
