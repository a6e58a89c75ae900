"""Rows into cards, whether they came from plain text, CSV or a sheet."""

import re
from collections.abc import Sequence

from voice_host.decks.columns import field_of, heads_words, misspelt_field
from voice_host.decks.limits import MOST_TITLE_ROWS, MOST_WORDS, TOO_MANY_WORDS
from voice_host.decks.rows import Row, find_header, is_title, may_be_title
from voice_host.decks.spelling import is_sheet_error
from voice_host.decks.word_list import LISTS, WordList
from voice_host.files.text import quoted

_BULLET = re.compile(
    r"(?:[-–—•◦▪●○■□☐·‣⁃ㆍ\uf0b7①-⑳] ?(?!\d)|[-*+•] |\(?\d{1,5}(?:[.)] ?(?=[^\d ])|[.)] | - )|#\d+ )?"
    r"(?:\[[ xX]?\] )?"
)
_RULE = re.compile(r"[-=_*~ ]+")
_HEADING = re.compile(r"^#(?!\d)|:$")
_NUMBER = re.compile(r"\d{1,6}[.)]?|[-*•]")
_BETWEEN_ENTRIES = re.compile("[|\n]")


def read_rows(rows: Sequence[Row], into: WordList) -> None:
    header = find_header(rows)
    if len(rows) - (0 if header is None else header + 1) > MOST_WORDS + MOST_TITLE_ROWS:
        raise into.error(TOO_MANY_WORDS)
    if header is None:
        _read_bare_words(rows, into)
        return
    fields = _read_header(rows[header], into)
    _skip_titles(rows[:header], rows[header], into)
    body = _without_comments(rows[header + 1 :], into)
    numbering = _numbering_column(body)
    for row in body:
        if not _repeats_header(row, rows[header], into):
            _refuse_stray_cells(row, rows[header], numbering, into)
            _read_card(row, fields, rows[header].width, into)


def _read_header(header: Row, into: WordList) -> dict[int, str]:
    fields = header.fields
    for column, name in header.cells.items():
        if column in fields:
            continue
        meant = misspelt_field(name)
        if meant and meant not in fields.values():
            raise into.error(f'the column {quoted(name)} is unknown. Did you mean "{meant}"?', header.line)
        into.note(header.line, f"the column {quoted(name)} is not used.")
    words = [column for column, field in fields.items() if field == "word"]
    plainly_named = [column for column in words if heads_words(header.cells[column])]
    if len(plainly_named) == 1:
        for column in set(words) - set(plainly_named):
            del fields[column]
            into.note(header.line, f"the column {quoted(header.cells[column])} is not used.")
    if not words:
        raise into.error('no column is named "word". Give that name to the column of words.', header.line)
    for single in ("word", "easy"):
        if list(fields.values()).count(single) > 1:
            raise into.error(f'there is more than one "{single}" column. Keep one.', header.line)
    if len(header.cells) == 1 and header.width == 1:
        into.note(header.line, f"{quoted(header.first)} is read as the header, not as a word.")
    return fields


def _skip_titles(above: Sequence[Row], header: Row, into: WordList) -> None:
    """Sorting a sheet can sink its header, and the words above it must not pass for a title."""
    fields = header.fields
    word_column = next(column for column, field in fields.items() if field == "word")
    wordlike = [
        row
        for distance, row in enumerate(reversed(above), 1)
        if row.line + distance == header.line
        and word_column in row.cells
        and not any(map(may_be_title, row.cells.values()))
    ]
    if wordlike[1:] or any(len(row.cells) > 1 and row.width >= header.width for row in wordlike):
        raise into.error(
            f"{quoted(wordlike[-1].cells[word_column])} stands above the header on line {header.line}. "
            "Move the header to the top, or leave an empty row under a title.",
            wordlike[-1].line,
        )
    for row in above:
        into.note(row.line, f"{quoted(row.first)} is skipped as a title.")


def _without_comments(rows: Sequence[Row], into: WordList) -> list[Row]:
    kept = []
    for row in rows:
        if all(map(_RULE.fullmatch, row.cells.values())):
            continue
        lone = len(row.cells) == 1 and not is_sheet_error(row.first)
        if row.first.startswith(("# ", "// ")) or (lone and _HEADING.search(row.first)):
            into.note(row.line, f"{quoted(row.first)} is skipped as a heading or comment.")
        else:
            kept.append(row)
    return kept


def _numbering_column(rows: Sequence[Row]) -> int | None:
    """The leftmost column, if it only counts or bullets the rows."""
    column = min((min(row.cells) for row in rows), default=0)
    numbered = all(_NUMBER.fullmatch(row.cells.get(column, "")) for row in rows)
    return column if numbered and any(len(row.cells) > 1 for row in rows) else None


def _repeats_header(row: Row, header: Row, into: WordList) -> bool:
    if len(row.cells) < 2 or not any(map(field_of, list(row.cells.values())[:2])):
        return False
    if row.fields == header.fields and len(row.fields) > 1:
        into.note(row.line, "the header is repeated, and skipped.")
        return True
    if {"word", "synonyms"} <= set(row.fields.values()) or {"word", "translations"} <= set(
        row.fields.values()
    ):
        raise into.error("a second header names other columns. Keep one header, at the top.", row.line)
    return False


def _refuse_stray_cells(row: Row, header: Row, numbering: int | None, into: WordList) -> None:
    for column, text in row.cells.items():
        if column not in header.cells and column != numbering:
            raise into.error(
                f"{quoted(text)} is in column {column + 1}, which has no name. "
                "Name the column, or put | between the entries of one cell.",
                row.line,
            )


def _read_card(row: Row, fields: dict[int, str], width: int, into: WordList) -> None:
    cells: dict[str, list[str]] = {}
    for column, text in row.cells.items():
        if column in fields:
            cells.setdefault(fields[column], []).append(text)
    word, easy = cells.get("word", [""])[0], cells.get("easy", [""])[0]
    lists = {name: _BETWEEN_ENTRIES.split("|".join(cells[name])) for name in LISTS if name in cells}
    if not word and not lists:
        if not all(map(_NUMBER.fullmatch, row.cells.values())):
            into.note(row.line, f"{quoted(row.first)} is skipped: its row has no word.")
        return
    if row.width == 1 < width and "," in word:
        raise into.error(f"{quoted(word)} is not split like the header. Keep to one separator.", row.line)
    into.add(row.line, _without_bullet(word, row.line, into), lists, easy)


def _without_bullet(word: str, line: int, into: WordList) -> str:
    bullet = _BULLET.match(word)
    if not bullet or not bullet[0]:
        return word
    into.note_once(line, "bullets and numbering are left out, here and below.")
    return word[bullet.end() :]


def _read_bare_words(rows: Sequence[Row], into: WordList) -> None:
    if rows and len(rows[0].cells) == 1 and is_title(rows[0].first):
        into.note(rows[0].line, f"{quoted(rows[0].first)} is skipped as a title.")
        rows = rows[1:]
    rows = _without_comments(rows, into)
    numbering = _numbering_column(rows)
    words = []
    for row in rows:
        cells = [text for column, text in row.cells.items() if column != numbering]
        if cells[1:] or any("," in text for text in cells):
            raise _several_columns(row, rows, into)
        words += [(row.line, text) for text in cells]
    _note_possible_titles(words, into)
    counted = len(words) > 1 and all(text.startswith(f"{n} ") for n, (_, text) in enumerate(words, 1))
    for line, text in words:
        into.add(line, _without_bullet(text.replace(" ", ". ", 1) if counted else text, line, into), {})


def _several_columns(row: Row, rows: Sequence[Row], into: WordList) -> Exception:
    for sunk in rows[MOST_TITLE_ROWS:]:
        if len(sunk.cells) > 1 and any(map(heads_words, sunk.cells.values())):
            return into.error("the header is far down the list. Move it to the top.", sunk.line)
    return into.error(
        f"{quoted(', '.join(row.cells.values()))} has several parts, and no header says what they are. "
        'Put one word on each line, or add a header with the columns "word", "synonyms", "translations".',
        row.line,
    )


def _note_possible_titles(words: Sequence[tuple[int, str]], into: WordList) -> None:
    if len(words) < 3:
        return
    (first_line, first), (second_line, second), (third_line, _) = words[:3]
    if heads_words(second):
        raise into.error(
            f"{quoted(second)} could be a header under a title, or a word to play. "
            "Leave an empty line under a title, or move the word further down.",
            second_line,
        )
    set_apart = second_line > first_line + 1 and third_line == second_line + 1
    if set_apart or field_of(first) == "word" or (may_be_title(first) and not may_be_title(second)):
        into.note(first_line, f"{quoted(first)} is read as a word. If it is a title, put # before it.")
