import os
import shutil
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.journal.evening import command, edit, reopen, resume, saved_party, start, warning
from voice_host.journal import salvage, shelf, store
from voice_host.journal.journal import Entry, Journal, folder
from voice_host.journal.records import contents_of, entry_row
from voice_host.journal.salvage import PAGE


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """Long enough to spread over several pages."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("VOICE_HOST_HOME", str(tmp_path_factory.mktemp("whole")))
        return saved_party(nights=2, hints=70)


@pytest.fixture
def path(whole):
    folder().mkdir()
    return shutil.copy(whole.path, folder() / whole.path.name)


def overwrite(path, at, data):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(data)


def recover(path, whole):
    """How many entries came back. Checks all that must hold after any recovery."""
    damaged = path.read_bytes()
    assert shelf.look_at(path).damaged and path.read_bytes() == damaged
    setup, journal = reopen()
    count = len(journal.entries)
    (kept,) = (folder() / store.SET_ASIDE).iterdir()
    assert kept.read_bytes() == damaged and str(kept) in warning(journal)
    assert journal.entries == whole.entries[:count]
    assert (setup.game, setup.language, setup.players) == ("dream", "en", ("Ann", "Bo", "Cy", "Dee"))
    start(journal=journal).say("pass").journal.close()
    again = shelf.look_at(path)
    assert not again.damaged and again.entries == journal.entries
    return count


@pytest.mark.parametrize("page", [0, 1, 2, 3])
@pytest.mark.parametrize("fill", [b"\0", b"\xa7"])
def test_no_move_is_lost_with_the_header_a_root_or_the_notes(path, whole, page, fill):
    overwrite(path, page * PAGE, fill * PAGE)
    assert recover(path, whole) == len(whole.entries)


@pytest.mark.parametrize("cut", [100, PAGE, 2 * PAGE + 1])
def test_a_truncated_file_keeps_its_earlier_moves(path, whole, cut):
    path.write_bytes(path.read_bytes()[:-cut])
    assert 30 < recover(path, whole) < len(whole.entries)


def test_a_zeroed_page_of_moves_keeps_those_before_it(path, whole):
    page = path.read_bytes().rindex(b'thing3"') // PAGE
    overwrite(path, page * PAGE, bytes(PAGE))
    assert 30 < recover(path, whole) < len(whole.entries)


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE entries SET data = replace(data, 'thing', 'think') WHERE number = 40",
        "UPDATE entries SET data = x'ff00' WHERE number = 40",
        "UPDATE entries SET data = 7 WHERE number = 40",
        "DELETE FROM entries WHERE number = 40",
        "DELETE FROM entries WHERE number >= 40",
    ],
)
def test_a_bad_row_ends_the_party_there(path, whole, statement):
    edit(path, statement)
    assert recover(path, whole) == 40


@pytest.mark.parametrize(
    "entry",
    [
        Entry("Score", {}),
        Entry("Levitate", {}),
        Entry("MakeGuess", {"card": "x"}),
        Entry("Undo", {"to": 999}),
    ],
)
def test_so_does_an_entry_that_no_longer_replays(path, whole, entry):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("REPLACE INTO entries VALUES (?, ?, ?, ?)", entry_row(40, entry))
    assert recover(path, whole) == 40


def test_the_table_is_told_how_much_was_lost_and_no_copy_is_overwritten(path, whole, capsys, home):
    for number in (50, 40):
        edit(path, f"DELETE FROM entries WHERE number = {number}")
        assert ", damaged" in command(capsys, "parties")[1]
        status, _, complaint = resume(capsys, home)
        lost = (len(whole.entries) if number == 50 else 50) - number
        assert status == 0 and f"the last {lost} moves are lost" in complaint
    assert len({file.read_bytes() for file in (folder() / store.SET_ASIDE).iterdir()}) == 2


@pytest.mark.parametrize(
    "contents", [b"", b"garbage" * 999, bytes(3 * PAGE)], ids=["empty", "garbage", "zeros"]
)
def test_a_file_past_recovery_is_set_aside(path, capsys, home, contents):
    path.write_bytes(contents)
    assert shelf.resumable() is None
    status, _, complaint = resume(capsys, home)
    (kept,) = (folder() / store.SET_ASIDE).iterdir()
    assert (status, complaint.count("\n")) == (2, 1) and str(kept) in complaint
    assert kept.read_bytes() == contents and not shelf.files()


def test_a_setting_that_is_no_longer_understood_does_not_cost_the_party(path, whole):
    _, journal = reopen()
    journal.note("setup", whole.notes["setup"] | {"dream": {"moonlight": True}})
    journal.close()
    setup, journal = reopen()
    assert journal.entries == whole.entries and "settings could not be read" in warning(journal)
    assert setup.seed == 1 and len(setup.wordlist) == 8


@pytest.mark.parametrize(
    "mishap",
    [
        lambda path: path.write_bytes(b"garbage" * 999),
        # Windows keeps the lock's file, which is open.
        lambda path: shutil.rmtree(path.parent, ignore_errors=os.name == "nt"),
    ],
)
def test_a_file_lost_during_play_is_written_again(mishap):
    parlour = start().say("ready", "stripes")
    mishap(parlour.journal.path)
    parlour.say("next card")
    assert parlour.journal.saving
    assert shelf.look_at(parlour.journal.path).entries == parlour.journal.entries


def test_damage_that_no_write_ran_into_is_mended_on_leaving():
    journal = start().say("ready", "stripes").journal
    edit(journal.path, "UPDATE entries SET crc = 0 WHERE number = 1")
    journal.close()
    assert shelf.look_at(journal.path).entries == journal.entries


@given(st.lists(st.integers(0, 3 * PAGE) | st.integers(PAGE - 90, PAGE), min_size=1, max_size=12))
@settings(max_examples=25)
def test_salvage_reads_rows_of_any_length_as_sqlite_does(lengths):
    journal = Journal.create()
    journal.note("long", "가" * lengths[0])
    journal.write(*(Entry("Tell", {"text": "x" * length}) for length in lengths))
    journal.close()
    assert contents_of(salvage.rows_in(journal.path.read_bytes()), damaged=False) == store.read(journal.path)


@given(st.data())
@settings(max_examples=120)
def test_no_damage_raises_or_invents_a_move(whole, tmp_path_factory, data):
    file = bytearray(whole.path.read_bytes())
    # Structure sits at the start of each page, and the schema at the end of the first.
    place = st.builds(
        lambda page, offset: page * PAGE + offset,
        st.integers(0, len(file) // PAGE - 1),
        st.integers(0, 120) | st.integers(PAGE - 400, PAGE - 1) | st.integers(0, PAGE - 1),
    )
    for at, junk in data.draw(st.lists(st.tuples(place, st.binary(min_size=1, max_size=9)), max_size=6)):
        file[at : at + len(junk)] = junk
    path = tmp_path_factory.getbasetemp() / "fuzzed.sqlite"
    path.write_bytes(file)
    try:
        saved = shelf.look_at(path)
    except store.NewerFormat:
        assert int.from_bytes(file[60:64]) > store.FORMAT
        return
    if saved:
        assert saved.entries == whole.entries[: len(saved.entries)]
        assert saved.damaged or (saved.entries, saved.notes) == (whole.entries, whole.notes)
