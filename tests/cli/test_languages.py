"""Help, errors and listings are in the user's language."""

import re
import shutil
from pathlib import Path

import pytest

from tests.command import PLAYERS, voice_host, write
from voice_host.cli.main import COMMANDS, main

PARTIES = sorted((Path(__file__).parents[1] / "fixtures" / "parties").rglob("*.sqlite"))
NO_SCREEN = "screen: {enabled: false}"


def is_korean(text):
    """It has Hangul, and outside commands and product names no two English words in a row."""
    prose = re.sub("`.*?`|Voice Host", "", text)
    return bool(re.search("[가-힣]", prose)) and not re.search("[A-Za-z]{2} [A-Za-z]{2}", prose)


@pytest.fixture(autouse=True)
def in_home(home, monkeypatch):
    monkeypatch.chdir(home)
    write(home / "config.yaml", NO_SCREEN)
    write(home / "bad.txt", "?")


@pytest.mark.parametrize(
    "command",
    [
        "dance",
        "play dream --players A,B --mute --input bad.txt",
        "play dream --players A,B,C,D --mute --input bad.txt",
        "play dream --sheet 1",
        "play dicht --config bad.txt",
        "kitchen --wordlist absent.csv",
        "judge --hint x",
        "judge --batch bad.txt",
        "words list absent.txt",
        "models fetch nonesuch",
    ],
)
def test_an_error_is_korean(command):
    ran = voice_host(*command.split(), "--lang", "ko")
    assert ran.returncode == 2 and is_korean(ran.stderr), ran.stderr


@pytest.mark.parametrize("command", COMMANDS)
def test_help_follows_the_settings(command, home, capsys):
    write(home / "config.yaml", "language: ko")
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert is_korean(capsys.readouterr().out.split("\n\n")[1])


def test_the_option_outranks_the_settings_and_a_named_file_the_usual_one(home, capsys):
    korean = ["--config", str(write(home / "ko.yaml", "language: ko"))]
    assert main(["judge", "--hint", "x", *korean]) == 2 and is_korean(capsys.readouterr().err)
    assert main(["judge", "--hint", "x", *korean, "--lang=en"]) == 2
    assert "The card is missing" in capsys.readouterr().err


def test_a_terminal_without_hangul_gets_english():
    ran = voice_host("judge", "--hint", "x", "--lang", "ko", env={"PYTHONIOENCODING": "latin-1"})
    assert "The card is missing" in ran.stderr


def test_a_resumed_party_has_its_errors_in_its_own_language(home):
    script = write(home / "begin.txt", "1 준비")
    voice_host("play", "dream", *PLAYERS, "--lang", "ko", "--mute", "--input", script)
    ran = voice_host("resume", "--mute", "--input", "bad.txt")
    assert ran.returncode == 2 and "bad.txt" in ran.stderr and is_korean(ran.stderr), ran.stderr


def test_so_has_a_party_whose_language_was_chosen_at_the_questions():
    ran = voice_host("--mute", "--input", "-", typed="ko\n")
    assert ran.returncode == 2 and is_korean(ran.stderr), ran.stderr


@pytest.mark.parametrize("party", PARTIES, ids=lambda path: path.stem)
def test_a_party_is_korean_as_text_and_unchanged_for_scripts(party, home, capsys):
    (home / "parties").mkdir()
    shutil.copy(party, home / "parties")
    for code in ("en", "ko"):
        write(home / "config.yaml", f"language: {code}")
        for ending in ("txt", "csv", "json"):
            assert main(["parties", "export", party.stem, f"{code}.{ending}", "--secrets"]) == 0
    for ending in ("csv", "json"):
        assert (home / f"ko.{ending}").read_bytes() == (home / f"en.{ending}").read_bytes()
    capsys.readouterr()
    assert main(["parties", "show", party.stem, "--secrets"]) == 0
    shown = capsys.readouterr().out
    assert shown == (home / "ko.txt").read_text(encoding="utf-8")
    assert "이름" in shown and not re.search("player|points|winner|fairy|yellow|missed", shown)
    assert main(["parties"]) == 0 and is_korean(capsys.readouterr().out)
