"""Large letters, and terminals that are not UTF-8."""

import pytest

from voice_host import languages
from voice_host.decks import shipped_deck
from voice_host.screens.terminal.charset import Charset
from voice_host.screens.terminal.page import large

UTF8 = Charset()


def test_a_word_is_drawn_in_half_blocks():
    assert large("hl", 13, 5, UTF8) == (
        "█    █ █     ",
        "█    █ █     ",
        "█▀▀▀▀█ █     ",
        "█    █ █     ",
        "█    █ █▄▄▄▄▄",
    )


@pytest.mark.parametrize("word", ["cat", "눈사람", "crème", "ice cream"])
def test_letters_grow_with_the_window(word):
    small, big = large(word, 80, 9, UTF8), large(word, 200, 30, UTF8)
    assert 5 <= len(small) <= 9
    assert 2 * len(small) - 1 <= len(big) <= 30
    assert len(big[0]) <= 200


@pytest.mark.parametrize("language", languages.CODES)
def test_every_shipped_word_is_large_at_80_by_24(language):
    assert [card.word for card in shipped_deck(language) if not large(card.word, 80, 10, UTF8)] == []


@pytest.mark.parametrize("word", ["🐱", "漢", "a" * 60, ""])
def test_what_cannot_be_drawn_is_left_to_ordinary_letters(word):
    assert large(word, 80, 10, UTF8) == ()


def test_hangul_is_still_drawn_on_an_ascii_terminal():
    drawn, plain = large("달걀", 80, 8, UTF8), large("달걀", 80, 8, Charset("ascii"))
    assert "".join(plain).isascii()
    assert [[char == " " for char in row] for row in plain] == [
        [char == " " for char in row] for row in drawn
    ]


def test_names_stay_apart_on_an_ascii_terminal():
    assert [Charset("ascii").shown(name) for name in ("지민", "Zoë", "🐱", "🐶")] == [
        "jimin",
        "Zoe",
        "(cat face)",
        "(dog face)",
    ]
    assert Charset("cp949").shown("지민") == "지민"
