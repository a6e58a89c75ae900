"""An xlsx workbook into rows: the sheet that holds the list, with its cells as text."""

from dataclasses import dataclass, field
from io import BytesIO

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from voice_host.decks.limits import MOST_COLUMNS, TOO_MANY_COLUMNS
from voice_host.decks.rows import Row, find_header
from voice_host.decks.spelling import tidy
from voice_host.decks.word_list import LISTS, WordList
from voice_host.decks.workbook_survey import Cell, survey
from voice_host.errors import UserError
from voice_host.files.text import quoted

_RETYPE = "Format the column as Text and type it again."


@dataclass
class _Sheet:
    name: str
    rows: list[Row] = field(default_factory=list)
    # Cells that are not text, by row and column from 1. What was typed into them is lost.
    values: dict[Cell, object] = field(default_factory=dict)


def sheet_rows(data: bytes, source: WordList) -> list[Row]:
    try:
        sheets = _load(data, source)
    except (UserError, KeyboardInterrupt):
        raise
    except BaseException:
        # Damage is an error of zipfile, zlib, expat or calamine, whose panics are no Exception.
        raise source.error("this workbook is damaged. Open it in a spreadsheet and save it again.") from None
    filled = [sheet for sheet in sheets if sheet.rows]
    candidates = [sheet for sheet in filled if find_header(sheet.rows) is not None] or filled
    if not candidates:
        return []
    if candidates[1:]:
        raise source.error(
            f"the sheets {quoted(candidates[0].name)} and {quoted(candidates[1].name)} "
            'could each be the list. Hide or delete the others, or give only one a "word" header.'
        )
    for sheet in filled:
        if sheet is not candidates[0]:
            source.note(0, f'the sheet {quoted(sheet.name)} has no "word" header, and is not read.')
    _check_values(candidates[0], source)
    return candidates[0].rows


def _load(data: bytes, source: WordList) -> list[_Sheet]:
    failed = survey(data, source.path)
    sheets = []
    with CalamineWorkbook.from_filelike(BytesIO(data)) as workbook:
        for about in workbook.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible:
                source.note(0, f"the sheet {quoted(about.name)} is hidden, and is not read.")
            elif about.typ == SheetTypeEnum.WorkSheet:
                sheet = _Sheet(about.name, values=dict.fromkeys(failed.get(about.name, ())))
                grid = workbook.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
                for line, cells in enumerate(grid, 1):
                    _add_row(sheet, line, list(cells), source)
                sheets.append(sheet)
    return sheets


def _add_row(sheet: _Sheet, line: int, cells: list[object], source: WordList) -> None:
    filled = {}
    for column, value in enumerate(cells):
        if not isinstance(value, str):
            sheet.values[line, column + 1] = value
            filled[column] = str(
                int(value) if _is_whole(value) and isinstance(value, float) else value
            ).lower()
        elif value and (text := tidy(value)):
            filled[column] = text
    if len(filled) > MOST_COLUMNS:
        raise source.error(TOO_MANY_COLUMNS, line)
    if filled:
        sheet.rows.append(Row(line, filled, len(cells)))


def _is_whole(value: object) -> bool:
    """Beyond fifteen digits, Excel has rounded it."""
    return isinstance(value, int | float) and abs(value) < 1e15 and float(value).is_integer()


def _check_values(sheet: _Sheet, source: WordList) -> None:
    index = find_header(sheet.rows)
    header = None if index is None else sheet.rows[index]
    fields = header.fields if header else {}
    for (line, column), value in sorted(sheet.values.items()):
        if header and (line <= header.line or fields.get(column - 1) not in ("word", *LISTS)):
            continue
        if value is None:
            raise source.error(
                f"the formula in column {column} has no result. Type the word in its place.", line
            )
        if not _is_whole(value):
            kind = "number" if isinstance(value, int | float) else "date or time"
            raise source.error(f"column {column} holds the {kind} {value}, not text. {_RETYPE}", line)
        if not isinstance(value, bool):
            source.note_once(0, "numbers are read as plain digits. To keep 007, format its cell as Text.")
