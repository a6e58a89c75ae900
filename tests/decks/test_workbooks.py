import datetime
import unicodedata
import zipfile
from io import BytesIO

import pytest

from voice_host.cards import Card
from voice_host.decks.limits import LARGEST_UNPACKED
from voice_host.errors import UserError

ROWS = [["Word", "Synonyms", "Easy"], ["sofa", "couch|settee", True], ["달걀", "계란", 0]]
CARDS = (Card("sofa", ("couch", "settee"), easy=True), Card("달걀", ("계란",)))
SHEET = "xl/worksheets/sheet1.xml"
STRINGS = "xl/sharedStrings.xml"


def edited(data, *edits):
    """The workbook with (part, old, new) replacements made inside it."""
    result = BytesIO()
    with zipfile.ZipFile(BytesIO(data)) as old, zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED) as new:
        parts = {name: old.read(name).decode() for name in old.namelist()}
        for part, before, after in edits:
            assert before in parts.setdefault(part, "")
            parts[part] = parts[part].replace(before, after, 1) if before else after
        for name, content in parts.items():
            new.writestr(name, content)
    return result.getvalue()


def test_a_workbook_under_any_name(read, workbook):
    assert read(workbook(list=ROWS), "list.csv").cards == CARDS


def test_decomposed_hangul_in_the_header_and_cells(read, workbook):
    rows = [
        [unicodedata.normalize("NFD", cell) for cell in row] for row in (("단어", "쉬움"), ("달걀", "예"))
    ]
    assert read(workbook(list=rows)).cards == (Card("달걀", easy=True),)


def test_lines_are_the_sheets_row_numbers(read, workbook):
    words = read(
        workbook(list=[[], ["Our party", datetime.date(2024, 1, 2)], [], *([None, *row] for row in ROWS)])
    )
    assert words.cards == CARDS
    assert [entry.line for entry in words.entries] == [5, 6]


def test_the_sheet_with_a_header_is_read_and_the_others_are_named(read, workbook):
    words = read(workbook(about=[["Read me"], ["=1/0"]], list=ROWS, empty=[], _old=ROWS))
    assert words.cards == CARDS
    assert sorted(note.message.values["name"] for note in words.notes) == ['"_old"', '"about"']


@pytest.mark.parametrize("rows", [ROWS, [["cat"], ["dog"]]])
def test_two_possible_sheets_are_refused(read, workbook, rows):
    with pytest.raises(UserError, match='"one" and "two" could each be the list'):
        read(workbook(one=rows, two=rows))


def test_whole_numbers_and_truth_values_are_words(read, workbook):
    assert [card.word for card in read(workbook(list=[[1984], [True], ["007"]])).cards] == [
        "1984",
        "true",
        "007",
    ]


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (datetime.date(2024, 3, 1), "date or time"),
        (datetime.time(1, 30), "date or time"),
        (0.5, "number 0.5"),
    ],
)
def test_a_cell_that_is_not_text_is_refused_only_where_it_matters(read, workbook, value, cause):
    with pytest.raises(UserError, match=f"line 3: .*{cause}"):
        read(workbook(list=[["word"], ["cat"], [value]]))
    assert read(workbook(list=[["word", "added"], ["cat", value]])).cards == (Card("cat"),)


@pytest.mark.parametrize("value", ["=A1", "#N/A"])
def test_a_formula_without_a_result_is_an_empty_cell(read, workbook, value):
    assert read(workbook(list=[["cat"], [value]])).cards == (Card("cat"),)
    with pytest.raises(UserError, match="line 2: this entry has no word"):
        read(workbook(list=[["word", "synonyms"], [value, "kitty"]]))


def test_a_formula_gives_its_saved_result(read, workbook):
    data = workbook(list=[["cat"], ["=B1"]])
    with zipfile.ZipFile(BytesIO(data)) as archive:
        cell = '<c r="A2"' + archive.read(SHEET).decode().split('<c r="A2"')[1].split("</c>")[0]
    data = edited(data, (SHEET, cell, '<c r="A2" t="str"><f>B1</f><v>dog</v>'))
    assert read(data).cards == (Card("cat"), Card("dog"))


def extra_rows(rows):
    return SHEET, "</sheetData>", f"{rows}</sheetData>"


@pytest.mark.parametrize(
    ("edits", "cause"),
    [
        (lambda: [(SHEET, "A1:C3", "A1:XFD1048576")], "claims 1,048,576 rows by 16,384"),
        (lambda: [extra_rows('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>')], "spread over"),
        (lambda: [extra_rows("<row><c><v>1</v></c></row>" * 60_000)], "more than 50,000 words"),
        (lambda: [extra_rows(" " * LARGEST_UNPACKED)], "unpacks to more than 64 MB"),
        (
            lambda: [
                (STRINGS, "", f"<sst><si><t>{'a' * 1_000_000}</t></si></sst>"),
                extra_rows('<row><c t="s"><v>0</v></c></row>' * 1000),
            ],
            "unpacks to more than 64 MB",
        ),
        (lambda: [(SHEET, "<worksheet", '<!DOCTYPE a [<!ENTITY b "c">]><worksheet')], "damaged"),
        (lambda: [(SHEET, "</sheetData>", "")], "damaged"),
    ],
)
def test_a_workbook_that_would_swell_is_refused(read, workbook, edits, cause):
    with pytest.raises(UserError, match=cause):
        read(edited(workbook(list=ROWS), *edits()))


def test_text_in_a_shared_table_as_excel_writes_it(read, workbook):
    strings = STRINGS, "", "<sst><si><t>cat</t></si><si><r><t>d</t></r><r><t>og</t></r></si></sst>"
    rows = extra_rows('<row r="4"><c r="A4" t="s"><v>1</v></c></row>')
    assert read(edited(workbook(list=ROWS), strings, rows)).cards == (*CARDS, Card("dog"))


def test_columns_formatted_to_the_last_row_do_no_harm(read, workbook):
    last = extra_rows('<row r="1048576"><c r="C1048576" s="0"/></row>')
    assert read(edited(workbook(list=ROWS), (SHEET, "A1:C3", "A1:C1048576"), last)).cards == CARDS


def test_a_cut_workbook_and_another_archive(read, workbook):
    with pytest.raises(UserError, match="damaged"):
        read(workbook(list=ROWS)[:-100])
    other = BytesIO()
    with zipfile.ZipFile(other, "w") as archive:
        archive.writestr("word/document.xml", "<a/>")
    with pytest.raises(UserError, match="not an xlsx workbook"):
        read(other.getvalue())
