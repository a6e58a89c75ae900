import csv
import json

import pytest

from tests.journal.evening import command, edit, saved_party, start
from voice_host.journal import shelf

AWKWARD = ("=1+1", "@Bo;-2", "철수", "＋Dee")


def test_the_list_tells_each_partys_state(capsys):
    assert "No party" in command(capsys, "parties")[1]
    states = {
        saved_party(rounds=1, then=()).path.stem: "finished",
        saved_party().path.stem: "night 2 of 4",
        saved_party(0, then=()).path.stem: "not begun",
        (playing := start().say("ready")).journal.path.stem: "night 1 of 4, in play",
        (newer := saved_party(0).path).stem: "from a newer version",
        (ruined := saved_party(0).path).stem: "damaged",
    }
    edit(newer, "PRAGMA user_version = 99")
    ruined.write_text("ruined")
    lines = {line.split()[0]: line for line in command(capsys, "parties", "list")[1].splitlines()}
    for party, state in states.items():
        assert f"  {state}  " in f"{lines[party]}  "
    assert "Ann, Bo, Cy, Dee" in lines[playing.journal.path.stem]


@pytest.mark.parametrize("ending", ["", ".txt", ".csv", ".json"])
def test_tonights_secrets_are_shown_only_when_asked_for(capsys, tmp_path, ending):
    party = saved_party(0).path.stem

    def told(*options):
        if not ending:
            return command(capsys, "parties", "show", party, *options)[1]
        file = tmp_path / f"{len(options)}{ending}"
        assert command(capsys, "parties", "export", party, file, *options)[0] == 0
        return file.read_text(encoding="utf-8")

    public, secret = told(), told("--secrets")
    for word in ("tiger", "volcano", "sandman", "stripes"):
        assert word in secret and word not in public
    assert "Dee" in public and "ladder" not in secret


def test_a_finished_party_is_exported_whole(capsys, tmp_path):
    journal = saved_party(rounds=1, then=())
    command(capsys, "parties", "export", journal.path.stem, tmp_path / "party.JSON")
    party = json.loads((tmp_path / "party.JSON").read_bytes())
    assert party["scores"][0] == {"player": "Ann", "points": 3, "result": "winner"}
    assert [(card["card"], card["pile"]) for card in party["cards"][:2]] == [
        ("tiger", "yellow"),
        ("piano", "blue"),
    ]
    assert party["stories"] == [{"night": 1, "dreamer": "Ann", "recalled": "yes", "story": "a tiger"}]


def test_what_players_wrote_stays_text(capsys, tmp_path):
    party = saved_party(0, players=AWKWARD, then=("ready", "-cmd|x", "\x1b[2J")).path.stem
    shown = command(capsys, "parties", "show", party, "--secrets")[1]
    assert "=1+1" in shown and "[2J" in shown and all(line.isprintable() for line in shown.split("\n"))
    command(capsys, "parties", "export", party, tmp_path / "party.csv", "--secrets")
    lines = (tmp_path / "party.csv").read_text(encoding="utf-8-sig").splitlines()
    for separator in ",;":
        cells = {cell for row in csv.reader(lines, delimiter=separator) for cell in row}
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@＋"))]
    assert {"'=1+1", "철수"} <= {cell for row in csv.reader(lines) for cell in row}


@pytest.mark.parametrize(
    ("name", "cause"),
    [("mine.txt", "exists already"), ("party.pdf", ".csv"), ("no/party.csv", "cannot be written")],
)
def test_a_bad_place_to_export_to_is_one_line(capsys, tmp_path, name, cause):
    (tmp_path / "mine.txt").write_text("mine")
    status, _, complaint = command(capsys, "parties", "export", saved_party(0).path.stem, tmp_path / name)
    assert (status, complaint.count("\n")) == (2, 1) and cause in complaint
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_deleting_takes_that_party_and_no_other(capsys):
    kept, doomed = saved_party(0).path, saved_party(0).path
    assert command(capsys, "parties", "delete", kept.stem[:4])[0] == 2
    assert command(capsys, "parties", "delete", doomed.stem)[0] == 0
    assert shelf.files() == [kept] and not list(kept.parent.rglob(f"{doomed.stem}*"))
