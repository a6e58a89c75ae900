"""The real command, with one more line in the registry."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from testbed.served_party import find_chromium, open_chromium

REGISTERED = """
import sys
from voice_host import registry
registry.PACKAGES.append("tests.third_game.race")
from voice_host.cli.main import main
sys.exit(main())
"""
COMMAND = [sys.executable, "-c", REGISTERED]
QUIETLY = ["--mute", "--no-browser", "--port", "0"]
ROOT = Path(__file__).parents[2]


def start(*arguments):
    return subprocess.Popen(
        [*COMMAND, *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        env=os.environ | {"PYTHONUTF8": "1"},
        cwd=ROOT,
    )


def run(*arguments, typed=""):
    with start(*arguments) as host:
        printed, _ = host.communicate(typed, timeout=120)
    assert host.returncode == 0, printed
    return printed


@pytest.fixture
def play(tmp_path):
    """Runs a command on a script, and gives what was printed and the results in its transcript."""

    def play(*arguments, said):
        script, transcript = tmp_path / "script.txt", tmp_path / "transcript.jsonl"
        script.write_text("".join(f"{at} {text}\n" for at, text in enumerate(said, 1)), encoding="utf-8")
        printed = run(*arguments, *QUIETLY, "--input", script, "--transcript", transcript)
        entries = map(json.loads, transcript.read_text(encoding="utf-8").splitlines())
        return printed, [entry["winners"] for entry in entries if entry["kind"] == "result"]

    return play


def test_it_is_played_by_script_saved_and_resumed(play):
    printed, results = play("play", "race", "--players", "Ann,Bo", said=["add two", "nice", "host, help"])
    assert "The count is 2. Bo, add one or two." in printed
    assert "Whoever reaches the goal wins." in printed
    assert results == []
    assert re.search("The race +under way +Ann, Bo", run("parties"))
    assert play("resume", said=["add one", "add one"])[1] == [["Ann"]]
    assert re.search("The race +finished", run("parties"))


def test_it_is_set_up_and_played_in_the_plain_terminal_with_its_own_settings(home):
    (home / "config.yaml").write_text("race:\n  long goal: 5\n")
    typed = "en\nrace\nlong\nAnn\nAnn,Bo\n/two\nadd two\n/keys\n/one\n"
    printed = run(*QUIETLY, "--plain", "--input", "-", typed=typed)
    assert "1 When I Dream, 2 Dicht dran, 3 The race" in printed
    assert "This game needs 2 to 3 players, not 1" in printed
    assert re.findall("Count (.) of 5", printed) == ["0", "2", "4", "5"]
    assert "/one, /two" in printed


@pytest.mark.parametrize(
    ("language", "said", "offer"),
    [
        (
            "en",
            [
                "host, let's play",
                "the race",
                "Ann and Bo",
                "that's all",
                "yes",
                "short",
                "add two",
                "add two",
            ],
            "Shall we play When I Dream, or Dicht dran, the chilli game, or the race?",
        ),
        (
            "ko",
            ["사회자, 게임 하자", "달리기", "Ann, Bo", "이상입니다", "네", "짧게", "둘 더", "둘 더"],
            "디히트 드란을 할까요, 달리기를 할까요?",
        ),
    ],
)
def test_the_kitchen_offers_it(play, language, said, offer):
    printed, results = play("kitchen", "--lang", language, said=said)
    assert offer in printed
    assert results == [["Bo"]]


@pytest.mark.skipif(not find_chromium(), reason="Chromium is not installed")
def test_it_is_set_up_and_played_on_the_pages(home):
    (home / "config.yaml").write_text("screen:\n  this_machine_only: true\n")
    with start("play", "race", *QUIETLY, "--input", "-") as host, open_chromium() as browser:
        try:
            address = re.search(r"http://\S+", host.stdout.readline())[0]
            table = browser.new_page()
            table.goto(address)
            expect(table.get_by_role("radio", name="The race")).to_be_checked(timeout=30_000)
            table.get_by_text("Long", exact=True).click()
            table.get_by_label("Add a name").fill("Ann, Bo")
            table.get_by_role("button", name="Add", exact=True).click()
            table.get_by_role("button", name="Start the party").click()
            expect(table.get_by_role("heading", name="Count 0 of 9")).to_be_visible(timeout=30_000)
            table.get_by_role("button", name="two", exact=True).click()
            expect(table.get_by_role("heading", name="Count 2 of 9")).to_be_visible(timeout=30_000)
        finally:
            host.kill()
