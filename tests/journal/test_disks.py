"""Real disks that fill up or turn read-only: a small tmpfs that only this test's process sees."""

import contextlib
import os
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from tests.journal.evening import edit, play_night, reopen, saved_party, start
from voice_host.journal import shelf, store

UNSHARE = ["unshare", "--map-root-user", "--mount"]


def mount(options):
    subprocess.run(
        ["mount", "-t", "tmpfs", "-o", options, "tmpfs", os.environ["VOICE_HOST_HOME"]], check=True
    )


@contextlib.contextmanager
def full():
    filler = Path(os.environ["VOICE_HOST_HOME"], "filler")
    with contextlib.suppress(OSError):
        filler.write_bytes(bytes(1 << 20))
    yield
    filler.unlink()


@contextlib.contextmanager
def read_only():
    mount("remount,ro")
    yield
    mount("remount,rw")


def assert_caught_up(parlour):
    parlour.host.checkpoint()
    assert sum("cannot save" in line for line in parlour.lines) == 1
    assert not parlour.wait(0).host.display.noticed("not_saving")
    saved = shelf.look_at(parlour.journal.path)
    assert not saved.damaged and saved.entries == parlour.journal.entries


def full_from_the_start():
    with full():
        parlour = play_night(start())
        assert not parlour.journal.saving and not shelf.files()
    assert_caught_up(parlour)


def full_in_the_night():
    parlour = start().say("ready", "stripes")
    before = list(parlour.journal.entries)
    with full():
        assert play_night(parlour).view().game.night == 2
        assert shelf.look_at(parlour.journal.path).entries == before
    assert_caught_up(parlour)


def read_only_on_resuming():
    path = saved_party().path
    with read_only():
        parlour = start(journal=reopen()[1]).say("next card")
    assert_caught_up(parlour)
    assert shelf.files() == [path] and shelf.resumable() is None


def played_on_elsewhere_meanwhile():
    path = saved_party().path
    with read_only():
        parlour = start(journal=reopen()[1]).say("next card")
    other = start(journal=reopen()[1]).say("lava").journal
    other.close()
    assert_caught_up(parlour)
    assert parlour.journal.path != path and shelf.look_at(path).entries == other.entries


def damaged_on_a_full_disk():
    path = saved_party().path
    edit(path, "DELETE FROM entries WHERE number = 6")
    damaged = path.read_bytes()
    with full():
        parlour = start(journal=reopen()[1]).say("next card")
        assert path.read_bytes() == damaged
    assert_caught_up(parlour)
    assert [file.read_bytes() for file in (path.parent / store.SET_ASIDE).iterdir()] == [damaged]


def killed_in_a_write_then_read_only():
    journal = saved_party()
    half_written = (
        "import os, sqlite3, sys; file = sqlite3.connect(sys.argv[1]); file.execute('PRAGMA cache_size = 1');"
        "file.execute('UPDATE entries SET data = zeroblob(5000)'); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", half_written, journal.path], check=True)
    assert Path(f"{journal.path}-journal").stat().st_size
    with read_only():
        resumed = reopen()[1]
        assert resumed.entries == journal.entries and not resumed.warnings


SCENES = (
    full_from_the_start,
    full_in_the_night,
    read_only_on_resuming,
    played_on_elsewhere_meanwhile,
    damaged_on_a_full_disk,
    killed_in_a_write_then_read_only,
)


def test_the_game_goes_on_and_the_journal_catches_up(home):
    try:
        subprocess.run([*UNSHARE, "mount", "-t", "tmpfs", "tmpfs", home], check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("needs a mount namespace")
    ran = subprocess.run(
        [*UNSHARE, sys.executable, "-m", "tests.journal.test_disks"],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert ran.stdout.split() == [scene.__name__ for scene in SCENES], ran.stderr


def test_a_file_held_by_another_program_is_caught_up_with_later():
    parlour = start().say("ready")
    with contextlib.closing(sqlite3.connect(parlour.journal.path)) as browser:
        browser.execute("BEGIN EXCLUSIVE")
        play_night(parlour)
    assert_caught_up(parlour)


if __name__ == "__main__":
    for scene in SCENES:
        mount("size=512k")
        scene()
        print(scene.__name__)
