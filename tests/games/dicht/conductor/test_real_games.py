"""Whole games with real cards, said in many ways."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.dicht.real_deck import NAMES, STYLES, RealCycle, kept, records
from tests.parlour import Parlour
from voice_host.cli.main import main
from voice_host.journal.journal import Journal


def game(seed, seats=4, cycles=2):
    rng = Random(seed)
    return [RealCycle(NAMES[:seats], rng) for _ in range(cycles)]


def utterances(cycles, style, six=True):
    return [text for cycle in cycles for cards in cycle.lists(six) for text in style(cards)]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("language", "style"), [(code, name) for code in STYLES for name in STYLES[code]])
def test_a_whole_game_gives_the_tables_own_record(language, style, seed):
    seats, cycles = 3 + seed % 3, game(f"{style} {seed}", 3 + seed % 3)
    parlour = Parlour("dicht", NAMES[:seats], language=language, cards="real")
    parlour.say(*utterances(cycles, STYLES[language][style], six=seed % 2 == 0), every=(1, 3, 20)[seed % 3])
    parlour.replay.run_out()
    assert kept(parlour.transcript) == records(cycles)
    assert parlour.host.finished


@settings(max_examples=8)
@given(st.integers(0, 10**6), st.randoms())
def test_corrections_and_undos_leave_no_trace(seed, rng):
    (cycle,) = game(seed, cycles=1)
    parlour = Parlour("dicht", cards="real", rounds=1)
    for cards in cycle.lists(six=False):
        for index, card in enumerate(cards):
            slip = rng.random()
            wrong = rng.randint(2, 99)
            if slip < 0.15 and wrong not in cards:
                parlour.say(str(wrong), f"no, {card}")
            elif slip < 0.2 and index + 1 < len(cards):
                parlour.say(str(card), "host undo", *map(str, cards[: index + 1]))
            else:
                parlour.say(str(card))
    parlour.replay.run_out()
    assert kept(parlour.transcript) == records([cycle])


def test_a_restart_after_every_utterance_loses_nothing():
    cycles = game(5, seats=3)
    journal, transcript = Journal(None), []
    for text in utterances(cycles, STYLES["en"]["words one by one"]):
        # Only what was written survives, and there is no checkpoint.
        journal = Journal(None, journal.entries, json.loads(json.dumps(journal.notes)))
        parlour = Parlour("dicht", NAMES[:3], cards="real", journal=journal).say(text)
        transcript += parlour.transcript
    last = Parlour("dicht", NAMES[:3], cards="real", journal=journal)
    last.say("go on")
    assert kept(transcript + last.transcript) == records(cycles)
    assert journal.notes["finished"]


def test_a_script_stops_halfway_and_resume_finishes_it(tmp_path, capsys):
    cycles = game(8)
    said = utterances(cycles, STYLES["ko"]["sino one by one"])
    transcript = tmp_path / "out.jsonl"
    play = ["play", "dicht", "--cards", "real", "--lang", "ko", "--players", ",".join(NAMES[:4])]
    for command, part in ((play, said[:41]), (["resume"], said[41:])):
        script = tmp_path / "script.txt"
        script.write_text("".join(f"{2 * n} {text}\n" for n, text in enumerate(part)), encoding="utf-8")
        assert main([*command, "--input", str(script), "--mute", "--transcript", str(transcript)]) == 0
    lines = [json.loads(line) for line in transcript.read_text(encoding="utf-8").splitlines()]
    assert kept(lines) == records(cycles)
    assert lines[-1]["kind"] == "result"


def test_computer_players_cannot_hold_real_cards(tmp_path, capsys):
    (script := tmp_path / "script.txt").write_text("1 ready\n")
    files = ["--input", str(script), "--mute"]
    assert main(["play", "dicht", "--cards", "real", "--players", "Ann,bot,bot2", *files]) == 2
    assert "let the host deal" in capsys.readouterr().err
    assert main(["resume", *files]) == 2
