"""Parties saved by earlier runs must go on opening as they did. See tests/fixtures/parties/make.py."""

import json
import shutil
from pathlib import Path

import pytest

from tests.journal.evening import command, reopen, resume
from voice_host.cards import Card
from voice_host.journal import shelf, store
from voice_host.journal.journal import folder

FIXTURES = Path(__file__).parents[1] / "fixtures" / "parties"


def fixtures(pattern):
    paths = sorted(FIXTURES.glob(f"format-*/{pattern}.sqlite"))
    return pytest.mark.parametrize("fixture", paths, ids=lambda path: f"{path.parent.name}/{path.stem}")


def shelve(fixture):
    folder().mkdir()
    return shutil.copy(fixture, folder() / fixture.name)


def assert_as_it_was(fixture, capsys, file):
    assert command(capsys, "parties", "export", fixture.stem, file, "--secrets")[0] == 0
    now, then = (json.loads(each.read_bytes()) for each in (file, fixture.with_suffix(".json")))
    assert now | {"played": ""} == then | {"played": ""}


def test_todays_format_has_its_parties():
    assert len(list(FIXTURES.glob(f"format-{store.FORMAT}/*.sqlite"))) == 4


@fixtures("*")
def test_it_opens_as_it_was_saved(fixture, capsys, tmp_path):
    saved = shelf.look_at(shelve(fixture))
    assert not saved.damaged and saved.standing.over == fixture.stem.endswith("-finished")
    assert (shelf.resumable() is None) == saved.standing.over
    assert_as_it_was(fixture, capsys, tmp_path / "party.json")


@fixtures("*-unfinished")
def test_it_resumes_the_same_after_the_deck_has_changed(fixture, capsys, home, monkeypatch):
    monkeypatch.setattr(
        "voice_host.games.dream.setup.shipped_deck", lambda _: tuple(map(Card, ("quark", "gluon", "boson")))
    )
    path = shelve(fixture)
    before = shelf.look_at(path)
    _, journal = reopen()
    journal.close()
    assert not journal.warnings
    assert resume(capsys, home)[0] == 0
    assert_as_it_was(fixture, capsys, home / "party.json")

    if before.game == "dream":
        resume(capsys, home, script="1 next card\n2 host quit")
        assert shelf.look_at(path).state.night.plays[-1].word == before.state.deck[0]
    else:
        card = before.state.table.secrets.hands[0][0]
        resume(capsys, home, script=f"1 {card}\n2 host quit")
        assert shelf.look_at(path).state.table.chosen[0] == card


@fixtures("dicht-unfinished")
def test_hands_are_shown_only_when_asked_for(fixture, capsys):
    hands = shelf.look_at(shelve(fixture)).state.table.secrets.hands
    public, secret = (
        command(capsys, "parties", "show", fixture.stem, *more)[1] for more in ((), ("--secrets",))
    )
    for hand in (" · ".join(map(str, hand)) for hand in hands):
        assert hand in secret and hand not in public
