"""Plain text, CSV and TSV into rows. A word a line is a table of one column."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from voice_host.decks.headers import FilledRow, find_header
from voice_host.decks.limits import (
    MOST_COLUMNS,
    MOST_TITLE_ROWS,
    MOST_WORDS,
    TOO_MANY_COLUMNS,
    TOO_MANY_WORDS,
)
from voice_host.decks.spelling import tidy
from voice_host.decks.word_list import WordList
from voice_host.errors import UserError
from voice_host.languages.lines import Message

_SEPARATORS = ",;\t"
_SEPARATOR_LINE = re.compile(r'"?sep=([^\w\n" ])"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_TITLE_WITH_QUOTATION = re.compile(r'"[^"\n]+" \w[^"\n,;\t]*$', re.MULTILINE)
_ENOUGH_TO_REFUSE = MOST_WORDS + 2 * MOST_TITLE_ROWS + 2


def split_rows(text: str, source: WordList) -> list[FilledRow]:
    if stated := _SEPARATOR_LINE.match(text):
        separator, text = stated[1], text[stated.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _fit(text, candidate, source))
    return list(islice(_rows(text, separator, source), _ENOUGH_TO_REFUSE))


def _fit(text: str, separator: str, source: WordList) -> tuple[int, int, int]:
    """The header decides, since a title or the cells may be full of the other separators."""
    top = []
    try:
        for row in islice(_rows(text[: 1 << 17], separator, source), MOST_TITLE_ROWS + 1):
            top.append(row)
    except UserError:
        # Quotes look broken under the wrong separator. Under the right one, the full reading reports them.
        pass
    header = find_header(top)
    if header is None:
        return 0, 0, text.count(separator)
    return len(top[header].fields), top[header].width, text.count(separator)


def _rows(text: str, separator: str, source: WordList) -> Iterator[FilledRow]:
    text = re.sub(f'" +(?={re.escape(separator)}|$)', '"', text.replace("\xa0", " "), flags=re.MULTILINE)
    text = _with_title_quoted(text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    # A list that is typed on one line, perhaps under a title, has a cell for each word.
    widest = MOST_WORDS if separator not in text.strip().rpartition("\n")[0] else MOST_COLUMNS
    line = 1
    try:
        for cells in reader:
            if any(cells):
                if len(cells) - cells.count("") > widest:
                    raise source.error(TOO_MANY_WORDS if widest == MOST_WORDS else TOO_MANY_COLUMNS, line)
                if len(cells) == 1 and "\t" in cells[0].strip():
                    raise source.error(Message("words.stray_tabs"), line)
                if reader.line_num > line and any(_swallows_rows(cell, separator) for cell in cells):
                    raise source.error(Message("words.quote_stays_open", line=reader.line_num), line)
                if filled := {n: tidied for n, cell in enumerate(cells) if cell and (tidied := tidy(cell))}:
                    yield FilledRow(line, filled, len(cells))
            line = reader.line_num + 1
    except csv.Error as error:
        if "limit" in str(error) and reader.line_num == line:
            raise source.error(Message("words.line_too_long"), line) from None
        raise source.error(Message("words.quote_not_closed"), line) from None


def _with_title_quoted(text: str) -> str:
    """A typed first line may open with a quotation, which CSV would take for a broken cell."""
    title = _TITLE_WITH_QUOTATION.match(text)
    return '"' + title[0].replace('"', '""') + '"' + text[title.end() :] if title else text


def _swallows_rows(cell: str, separator: str) -> bool:
    return separator in cell.partition("\n")[2]
