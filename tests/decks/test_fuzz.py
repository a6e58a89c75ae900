"""Damaged files give cards or a one-line message, and never a traceback."""

import random
import zipfile
from io import BytesIO

import pytest

from voice_host.errors import UserError

SEEDS = {
    "list.csv": 'Title\n\nword,synonyms,easy\n달걀,"계란|egg",yes\n1. café,,\n',
    "list.txt": "- cat\n고양이\nice cream\n",
    "deck.yaml": 'format: 1\nlanguage: en\ncards:\n  - word: cat\n    hints: [a, "b"]\n  - 달걀\n',
    "list.json": '[\n{"word": "cat", "synonyms": ["\\ud83d\\ude00", null], "easy": false}\n]',
}
SPLINTERS = [
    *(bytes([byte]) for byte in b"\0\t\n\r\x1b\"',;|:-#&*!%?[]{}<>\\ 09\xff\xc3"),
    *(text.encode() for text in ("word", "sep=", "---\n", "\u200b", "\u0301", "\\U", "!%ff ", "999999")),
]


def damaged(data, chance):
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(data) + 1)
        data = data[:at] + chance.choice([b"", *SPLINTERS]) + data[at + chance.choice([0, 0, 1, 5]) :]
    return data


def outcome(read, data, name):
    try:
        cards = read(data, name).cards
    except UserError as error:
        assert str(error).isprintable(), data
        return "refused"
    assert cards and all(card.word and card.word == card.word.strip() for card in cards), data
    return "read"


@pytest.mark.parametrize("name", SEEDS)
def test_damaged_text(read, name):
    chance = random.Random(name)
    encodings = chance.choices(["utf-8", "utf-16", "utf-16-be", "cp949"], [6, 1, 1, 1], k=400)
    files = (damaged(SEEDS[name].encode(encoding, "ignore"), chance) for encoding in encodings)
    assert {outcome(read, data, name) for data in files} == {"read", "refused"}


def test_damaged_workbooks(read, workbook, capfd):
    chance = random.Random(1)
    whole = workbook(list=[["word", "synonyms"], ["cat", "kitty"], [7, None]])
    with zipfile.ZipFile(BytesIO(whole)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist() if "theme" not in name}
    outcomes = set()
    for _ in range(200):
        target, file = chance.choice([name for name in parts if name.startswith("xl/")]), BytesIO()
        with zipfile.ZipFile(file, "w") as archive:
            for name, content in parts.items():
                archive.writestr(name, damaged(content, chance) if name == target else content)
        outcomes |= {outcome(read, data, "list.xlsx") for data in (file.getvalue(), damaged(whole, chance))}
    assert outcomes == {"read", "refused"}
    assert capfd.readouterr().err == ""
