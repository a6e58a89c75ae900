"""Rows into cards, whether they came from plain text, CSV or a sheet."""

import re
from collections.abc import Sequence

from voice_host.decks.headers import (
    FilledRow,
    field_of,
    find_header,
    heads_words,
    is_title,
    may_be_title,
    misspelt_field,
)
from voice_host.decks.limits import MOST_TITLE_ROWS, MOST_WORDS, TOO_MANY_WORDS
from voice_host.decks.spelling import is_sheet_error
from voice_host.decks.word_list import LISTS, WordList
from voice_host.files.text import quoted
from voice_host.languages.lines import Message

_BULLET = re.compile(
    r"(?:[-–—•◦▪●○■□☐·‣⁃ㆍ\uf0b7①-⑳] ?(?!\d)|[-*+•] |\(?\d{1,5}(?:[.)] ?(?=[^\d ])|[.)] | - )|#\d+ )?"
    r"(?:\[[ xX]?\] )?"
)
_RULE = re.compile(r"[-=_*~ ]+")
_HEADING = re.compile(r"^#(?!\d)|:$")
_NUMBER = re.compile(r"\d{1,6}[.)]?|[-*•]")
_COMMAS = re.compile("[,，、]")
_BETWEEN_ENTRIES = re.compile("[|\n]")


def read_rows(rows: Sequence[FilledRow], into: WordList) -> None:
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


def _read_header(header: FilledRow, into: WordList) -> dict[int, str]:
    fields = header.fields
    for column, name in header.cells.items():
        if column in fields:
            continue
        meant = misspelt_field(name)
        if meant and meant not in fields.values():
            raise into.error(Message("words.unknown_column", name=quoted(name), meant=meant), header.line)
        into.note(header.line, Message("words.unused_column", name=quoted(name)))
    words = [column for column, field in fields.items() if field == "word"]
    plainly_named = [column for column in words if heads_words(header.cells[column])]
    if len(plainly_named) == 1:
        for column in set(words) - set(plainly_named):
            del fields[column]
            into.note(header.line, Message("words.unused_column", name=quoted(header.cells[column])))
    if not words:
        raise into.error(Message("words.no_word_column"), header.line)
    for single in ("word", "easy"):
        if list(fields.values()).count(single) > 1:
            raise into.error(Message("words.column_twice", name=single), header.line)
    if len(header.cells) == 1 and header.width == 1:
        into.note(header.line, Message("words.read_as_header", text=quoted(header.first)))
    return fields


def _skip_titles(above: Sequence[FilledRow], header: FilledRow, into: WordList) -> None:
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
        word = quoted(wordlike[-1].cells[word_column])
        raise into.error(Message("words.above_header", text=word, line=header.line), wordlike[-1].line)
    for row in above:
        into.note(row.line, Message("words.title_skipped", text=quoted(row.first)))


def _without_comments(rows: Sequence[FilledRow], into: WordList) -> list[FilledRow]:
    kept = []
    for row in rows:
        if all(map(_RULE.fullmatch, row.cells.values())):
            continue
        lone = len(row.cells) == 1 and not is_sheet_error(row.first)
        if row.first.startswith(("# ", "// ")) or (lone and _HEADING.search(row.first)):
            into.note(row.line, Message("words.comment_skipped", text=quoted(row.first)))
        else:
            kept.append(row)
    return kept


def _numbering_column(rows: Sequence[FilledRow]) -> int | None:
    """The leftmost column, if it only counts or bullets the rows."""
    column = min((min(row.cells) for row in rows), default=0)
    numbered = all(_NUMBER.fullmatch(row.cells.get(column, "")) for row in rows)
    return column if numbered and any(len(row.cells) > 1 for row in rows) else None


def _repeats_header(row: FilledRow, header: FilledRow, into: WordList) -> bool:
    if len(row.cells) < 2 or not any(map(field_of, list(row.cells.values())[:2])):
        return False
    if row.fields == header.fields and len(row.fields) > 1:
        into.note(row.line, Message("words.header_repeated"))
        return True
    named = set(row.fields.values())
    if "word" in named and named & {"synonyms", "translations"}:
        raise into.error(Message("words.second_header"), row.line)
    return False


def _refuse_stray_cells(row: FilledRow, header: FilledRow, numbering: int | None, into: WordList) -> None:
    for column, text in row.cells.items():
        if column not in header.cells and column != numbering:
            raise into.error(Message("words.unnamed_column", text=quoted(text), column=column + 1), row.line)


def _read_card(row: FilledRow, fields: dict[int, str], width: int, into: WordList) -> None:
    cells: dict[str, list[str]] = {}
    for column, text in row.cells.items():
        if column in fields:
            cells.setdefault(fields[column], []).append(text)
    word, easy = cells.get("word", [""])[0], cells.get("easy", [""])[0]
    lists = {name: _BETWEEN_ENTRIES.split("|".join(cells[name])) for name in LISTS if name in cells}
    if not word and not lists:
        if not all(map(_NUMBER.fullmatch, row.cells.values())):
            into.note(row.line, Message("words.row_skipped", text=quoted(row.first)))
        return
    if row.width == 1 < width and "," in word:
        raise into.error(Message("words.other_separator", text=quoted(word)), row.line)
    into.add(row.line, _without_bullet(word, row.line, into), lists, easy)


def _without_bullet(word: str, line: int, into: WordList) -> str:
    if (bare := _BULLET.sub("", word, count=1)) != word:
        into.note_once(line, Message("words.bullets"))
    return bare


def _read_bare_words(rows: Sequence[FilledRow], into: WordList) -> None:
    if rows and len(rows[0].cells) == 1 and is_title(rows[0].first):
        into.note(rows[0].line, Message("words.title_skipped", text=quoted(rows[0].first)))
        rows = rows[1:]
    rows = _without_comments(rows, into)
    if len(rows) == 1:
        rows = _one_word_a_row(rows[0], into)
    numbering = _numbering_column(rows)
    words = []
    for row in rows:
        cells = [text for column, text in row.cells.items() if column != numbering]
        if cells[1:] or any("," in text for text in cells):
            raise _several_columns(row, rows, into)
        words += [(row.line, text) for text in cells]
    if len({line for line, _ in words}) > 1:
        _note_possible_titles(words, into)
    counted = len(words) > 1 and all(text.startswith(f"{n} ") for n, (_, text) in enumerate(words, 1))
    for line, text in words:
        into.add(line, _without_bullet(text.replace(" ", ". ", 1) if counted else text, line, into), {})


def _one_word_a_row(row: FilledRow, into: WordList) -> list[FilledRow]:
    """A list that was typed on one line."""
    words = [word.strip() for cell in row.cells.values() for word in _COMMAS.split(cell) if word.strip()]
    if len(words) < 2 or (_numbering_column([row]) is not None and len(words) == 2):
        return [row]
    into.note(row.line, Message("words.one_line", count=len(words)))
    return [FilledRow(row.line, {0: word}, 1) for word in words]


def _several_columns(row: FilledRow, rows: Sequence[FilledRow], into: WordList) -> Exception:
    for sunk in rows[MOST_TITLE_ROWS:]:
        if len(sunk.cells) > 1 and any(map(heads_words, sunk.cells.values())):
            return into.error(Message("words.header_sunk"), sunk.line)
    return into.error(Message("words.no_header", text=quoted(", ".join(row.cells.values()))), row.line)


def _note_possible_titles(words: Sequence[tuple[int, str]], into: WordList) -> None:
    if len(words) < 3:
        return
    (first_line, first), (second_line, second), (third_line, _) = words[:3]
    if heads_words(second):
        raise into.error(Message("words.header_or_word", text=quoted(second)), second_line)
    set_apart = second_line > first_line + 1 and third_line == second_line + 1
    if set_apart or field_of(first) == "word" or (may_be_title(first) and not may_be_title(second)):
        into.note(first_line, Message("words.title_or_word", text=quoted(first)))
