import os
import random
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_host.errors import UserError
from voice_host.files.text import as_text, printable, read_text

KOREAN = [
    "고양이\n강아지\n",
    "달걀",
    "배\n",
    "책\n",
    "책\n창\n",
    "똠얌꿍\n",
    "케잌\n",
    "T셔츠\n",
    "word,번역\ncat,고양이\n",
    "①사과\n",
]
WESTERN = [
    "café\n", "Käse\nÄpfel\n", "Größe\n", "Füße\n", "niño,¿qué?\n", "crème brûlée", "dog’s bone\n",
    "“cat”\n", "• cat\n• dog\n", "ice\xa0cream\n", "CAFÉ\n", "œuf\n", "à la carte\n", "coração\n", "Öl\n",
    "pound,£\n",
]  # fmt: skip


def decoded(data):
    return as_text(data, Path("list.txt"))


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_with_and_without_a_mark(encoding, mark):
    for text in [*KOREAN, *WESTERN, "cat\n", "가\n"]:
        assert decoded((mark + text).encode(encoding)) == text


@pytest.mark.parametrize(("encoding", "texts"), [("cp949", KOREAN), ("cp1252", WESTERN)])
def test_legacy_encodings_are_told_apart(encoding, texts):
    for text in texts:
        assert decoded(text.encode(encoding)) == text


def test_any_common_syllables_in_cp949_are_read():
    syllables = [
        bytes((lead, trail)).decode("cp949") for lead in range(0xB0, 0xC9) for trail in range(0xA1, 0xFF)
    ]
    chance = random.Random(1)
    for word in syllables + ["".join(chance.choices(syllables, k=2)) for _ in range(2000)]:
        # These bytes are also UTF-8 for a symbol such as £, which is the likelier file.
        if (as_utf8 := word.encode("cp949").decode(errors="ignore")).encode() == word.encode(
            "cp949"
        ) and not any(map(str.isalpha, as_utf8)):
            continue
        assert decoded(f"word\r\n{word}\r\n".encode("cp949")) == f"word\n{word}\n"


@pytest.mark.parametrize(
    "text", ["pâté\n", "😀\n", "ねこ\nいぬ\n", "да\n", "кошка\nсобака\nрыба\n", "γάτα\n"]
)
def test_utf8_may_hold_any_script(text):
    assert decoded(text.encode()) == text


def test_an_old_macs_file_is_read():
    assert decoded("café\rKäse\rdog’s bone\r".encode("mac_roman")) == "café\nKäse\ndog’s bone\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("кошка\nсобака\n".encode("cp1251"), "the encoding is not"),
        ("고양이\n".encode() + "강아지\n".encode("cp949"), "the encoding is not"),
        ("cat\ndog\n".encode("utf-16")[:-3], "the encoding is not"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(range(256)), "the encoding is not"),
        (bytes(64), "binary"),
        (b"cat\ndog\x00\nfish\n", "line 2: .*zero byte"),
        (("cat\ne" + "\u0301\u0316" * 50_000).encode(), "line 2: a letter carries a pile"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(data, cause):
    with pytest.raises(UserError, match=cause):
        decoded(data)


def test_line_endings_and_decomposed_letters():
    text = unicodedata.normalize("NFD", "고양이\r\ncafé\rdog\u2028fish\n\x1a")
    assert decoded(text.encode()) == "고양이\ncafé\ndog\nfish\n"


def test_the_limit_is_in_bytes_and_inclusive(tmp_path):
    path = tmp_path / "list.txt"
    path.write_bytes("가나".encode())
    assert read_text(path, limit=6) == "가나"
    with pytest.raises(UserError, match="larger than the limit of 5 bytes"):
        read_text(path, limit=5)


@pytest.mark.parametrize(
    ("name", "cause"), [("no\nsuch", "no such file|cannot be read"), (".", "folder"), ("a\0", "cannot")]
)
def test_what_is_not_a_file(tmp_path, name, cause):
    with pytest.raises(UserError, match=cause) as refusal:
        read_text(tmp_path / name, limit=10)
    assert str(refusal.value).isprintable()


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_waiting_for_a_writer(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(UserError, match="device or a pipe"):
        read_text(tmp_path / "pipe", limit=10)


def test_printable_spells_out_what_a_terminal_would_obey():
    assert printable("고양이\xa0\x1b[2J\n\u202e") == "고양이 \\x1b[2J\\n\\u202e"


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text(st.characters()))
def test_printable_is_always_printable(text):
    assert printable(text).isprintable()
