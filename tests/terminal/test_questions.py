"""The set-up questions, on a real pipe."""

import os
import sys
import threading
from concurrent.futures import Future

import pytest

from voice_host.errors import UserError
from voice_host.host.draft import Draft
from voice_host.host.setup import new_setup
from voice_host.languages.lines import Message
from voice_host.screens.terminal.questions import ask_setup, ask_yes_no
from voice_host.settings import Settings


@pytest.fixture
def keyboard(monkeypatch):
    reading, writing = os.pipe()
    with os.fdopen(reading, encoding="utf-8") as stdin, os.fdopen(writing, "wb", buffering=0) as keys:

        def type_(text, end=True):
            monkeypatch.setattr(sys, "stdin", stdin)
            keys.write(text.encode())
            if end:
                keys.close()

        yield type_


def test_everything_is_asked_and_the_lines_that_follow_are_left(keyboard):
    keyboard("한국어\n2\nreal\n지민，서준, Tom\r\n준비\n")
    setup = ask_setup(Draft(Settings(), choices={"rounds": 1}), plain=False)
    assert (setup.language, setup.game, setup.cards, setup.rounds) == ("ko", "dicht", "real", 1)
    assert setup.players == ("지민", "서준", "Tom")
    assert sys.stdin.read() == "준비\n"


def test_what_is_given_is_not_asked(keyboard, capsys):
    keyboard("A,B,C\n")
    draft = Draft(Settings(), language="en", game="dicht", choices={"cards": "dealt"})
    assert ask_setup(draft, plain=True).players == tuple("ABC")
    assert capsys.readouterr().out.count("?") == 1


def test_a_bad_answer_is_asked_again(keyboard, capsys):
    keyboard("7\n\nchess\ndream\nA,B\nA,a,B,C\nA,B,C,D")
    assert ask_setup(Draft(Settings()), plain=False).players == tuple("ABCD")
    printed = capsys.readouterr().out
    assert printed.count("Type a number") == 2
    assert "not 2" in printed
    assert "Two players" in printed


def test_the_end_of_input_is_a_user_error(keyboard):
    keyboard("en\n")
    with pytest.raises(UserError, match="--players"):
        ask_setup(Draft(Settings()), plain=False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot wait on a pipe")
def test_the_table_screen_may_answer_first_and_no_line_is_lost(keyboard):
    keyboard("en\n", end=False)
    elsewhere, setup = Future(), new_setup(Settings(), "dream", "WXYZ")
    threading.Timer(0.2, elsewhere.set_result, [setup]).start()
    assert ask_setup(Draft(Settings()), plain=False, elsewhere=elsewhere) is setup
    keyboard("ready\n")
    assert sys.stdin.read() == "ready\n"


@pytest.mark.parametrize(
    ("language", "typed", "answer"),
    [
        ("en", "maybe\nY\n", True),
        ("en", "no\n", False),
        ("ko", "네\n", True),
        ("ko", "n\n", False),
        ("ko", "", None),
    ],
)
def test_yes_or_no(keyboard, language, typed, answer):
    keyboard(typed)
    assert ask_yes_no(Message("terminal.confirm_quit"), Draft(Settings(), language)) is answer
