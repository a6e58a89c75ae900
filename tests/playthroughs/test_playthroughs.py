"""Whole parties, played through the real command and compared with what was recorded.

A file in `parties/` is a list of commands that share one home folder. Each opens with `$`, and its script
follows. `ID` stands for the party saved last, and `$ export` for `parties export` to JSON.
The file of the same name in `recorded/` holds each command's standard output, and then its transcript.

When a change is meant, record again and read the difference in git:

    python tests/playthroughs/test_playthroughs.py [NAME ...]

That plays the code in the current folder, so run it from another checkout to record that one.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
NAMES = sorted(path.stem for path in (HERE / "parties").glob("*.txt"))
PARTY_ID = re.compile(r"\d{8}-\d{6}-[0-9a-f]{6}")
DATE = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d")


def run(arguments, code, home):
    own = {"VOICE_HOST_HOME": str(home), "PYTHONPATH": str(code), "PYTHONUTF8": "1"}
    done = subprocess.run(
        [sys.executable, "-m", "voice_host", *map(str, arguments)],
        cwd=HERE / "parties",
        env=os.environ | own,
        input="",
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def in_short(line):
    """A transcript line, without the keys that nearly all of them have."""
    match json.loads(line):
        case {"t": seconds, "to": "room", "kind": "say" | "sound" as kind, "text": text, **rest}:
            more = f" {json.dumps(rest, ensure_ascii=False)}" if rest else ""
            return f"{seconds} {kind} {text}{more}"
        case {"t": seconds, "kind": "heard", "by": name, "as": taken, "text": text}:
            return f"{seconds} heard {taken}{f' by {name}' if name else ''}: {text}"
    return line


def play(name, code, home):
    """The lines to compare. `code` is the folder that holds the package."""
    script, transcript, export = home / "script.txt", home / "transcript.jsonl", home / "export.json"
    party = (HERE / "parties" / f"{name}.txt").read_text(encoding="utf-8")
    lines, written = [], []
    for step in re.split(r"^\$ ", party, flags=re.MULTILINE)[1:]:
        command, _, said = step.partition("\n")
        saved = max(home.glob("parties/*.sqlite"), key=os.path.getmtime, default=None)
        arguments = [saved.stem if word == "ID" else word for word in shlex.split(command)]
        lines.append(f"$ {command}")
        if arguments == ["export"]:
            run(["parties", "export", saved.stem, export], code, home)
            lines.append(json.dumps(json.loads(export.read_bytes()), ensure_ascii=False))
        elif arguments[0] == "parties":
            lines += run(arguments, code, home)
        else:
            script.write_text(said, encoding="utf-8")
            files = ["--input", script, "--transcript", transcript]
            lines += run([*arguments, "--mute", "--no-browser", *files], code, home)
            # A resume adds to the transcript, where a new party starts it afresh.
            before = len(written) if arguments[0] == "resume" else 0
            written = transcript.read_text(encoding="utf-8").splitlines()
            lines += ["--- transcript", *map(in_short, written[before:])]
    return [DATE.sub("DATE", PARTY_ID.sub("ID", line)) for line in lines]


@pytest.mark.parametrize("name", NAMES)
def test_the_party_goes_as_recorded(name, tmp_path):
    recorded = (HERE / "recorded" / f"{name}.txt").read_text(encoding="utf-8")
    assert play(name, HERE.parents[1], tmp_path) == recorded.splitlines()


if __name__ == "__main__":
    for name in sys.argv[1:] or NAMES:
        with tempfile.TemporaryDirectory() as home:
            lines = play(name, Path.cwd(), Path(home))
        (HERE / "recorded" / f"{name}.txt").write_text("\n".join(lines) + "\n", "utf-8", newline="\n")
