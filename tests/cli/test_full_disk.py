"""The command when its output does not fit. A limit on the size of files stands in for the disk."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from testbed.live_table import COMMAND
from tests.command import PLAYERS, voice_host, write
from voice_host.running.transcript import Transcript

resource = pytest.importorskip("resource")
# Python would leave its own bytecode files cut short.
ONE_BLOCK = ["env", "PYTHONDONTWRITEBYTECODE=1", "sh", "-c", 'ulimit -f 1 && exec "$@"', "-"]


def test_a_transcript_that_does_not_fit_is_named_once_the_game_has_been_played(tmp_path):
    script = write(tmp_path / "script.txt", "1 ready", "125 next card", "127 the end", "129 go on")
    files = ["--input", script, "--transcript", tmp_path / "out.jsonl"]
    done = voice_host("play", "dream", *PLAYERS, "--rounds", 1, "--mute", *files, before=ONE_BLOCK)
    assert done.returncode == 2
    assert "Final scores" in done.stdout
    assert "out.jsonl: the transcript's last lines could not be written (File too large)" in done.stderr
    assert [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()]


def test_a_transcript_catches_up_when_there_is_room_again(tmp_path):
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    with Transcript(tmp_path / "out.jsonl", append=False) as transcript:
        resource.setrlimit(resource.RLIMIT_FSIZE, (25, usual[1]))
        try:
            for number in range(5):
                transcript.record({"n": number})
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, usual)
        assert transcript.trouble
        transcript.record({"n": 5})
    assert (tmp_path / "out.jsonl").read_text().splitlines() == [f'{{"n": {n}}}' for n in range(6)]


@pytest.mark.parametrize("command", ["cards", "words sheet"])
def test_a_page_that_does_not_fit_leaves_nothing_in_the_way_of_another_try(tmp_path, command):
    arguments = [*command.split(), "--output", tmp_path / "page.html"]
    done = voice_host(*arguments, before=ONE_BLOCK)
    assert done.returncode == 2
    assert "File too large" in done.stderr
    assert voice_host(*arguments).returncode == 0


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="no /dev/full")
@pytest.mark.parametrize("command", ["--help", "models", "words list", "cards --output -"])
def test_standard_output_on_a_full_disk_gets_one_line(command):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [*COMMAND, *command.split()],
            stdout=full,
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONUNBUFFERED": ""},
        )
    assert done.returncode == 2
    (line,) = done.stderr.splitlines()
    assert "No space left on device" in line
