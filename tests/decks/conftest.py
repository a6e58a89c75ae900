from io import BytesIO

import openpyxl
import pytest

from voice_host.decks import read_word_list


@pytest.fixture
def saved(tmp_path):
    def save(content, name="list.csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def read(saved):
    return lambda content, name="list.csv": read_word_list(saved(content, name))


@pytest.fixture
def workbook():
    """The bytes of a workbook with these sheets. Those whose names begin with _ are hidden."""

    def build(**sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            sheet.sheet_state = "hidden" if name.startswith("_") else "visible"
            for row in rows:
                sheet.append(row)
        file = BytesIO()
        book.save(file)
        return file.getvalue()

    return build
