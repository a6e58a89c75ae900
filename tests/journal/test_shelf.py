import os
import stat
import subprocess
import sys

import pytest

from tests.journal.evening import (
    BEFORE_THE_BELL,
    edit,
    in_english,
    play_night,
    reopen,
    resume,
    saved_party,
    start,
)
from tests.parlour import Parlour
from voice_host.errors import UserError
from voice_host.games.dream.rules.views import view
from voice_host.journal import shelf, store
from voice_host.journal.claim import InPlay
from voice_host.journal.journal import Entry, Journal
from voice_host.rules import Crowd


def test_each_move_is_on_the_disk_before_it_is_announced():
    parlour = start()
    agreed = []

    def compare(_):
        agreed.append(view(shelf.look_at(parlour.journal.path).state, Crowd.TABLE) == parlour.view().game)

    parlour.witnesses.append(compare)
    play_night(parlour)
    assert len(agreed) > 10 and all(agreed)


def test_a_party_resumes_with_the_same_roles_cards_and_time_and_can_undo():
    first = play_night(start()).say(*BEFORE_THE_BELL[:3])
    earlier = first.view().game
    first.say("next card").wait(3).host.checkpoint()
    first.journal.close()
    setup, journal = reopen()
    second = start(journal=journal)
    assert setup == first.setup and not journal.warnings
    for audience in (Crowd.TABLE, *setup.players):
        assert second.view(audience).game == first.view(audience).game
    assert second.view().seconds_left == pytest.approx(first.view().seconds_left)
    assert second.say("host undo").view().game == earlier
    journal.close()
    assert start(journal=reopen()[1]).view().game == earlier


@pytest.mark.parametrize("said", ["\ud800", "\x00", "'); DROP TABLE entries; --", "🐯\u200d🔥"])
def test_any_words_survive(said):
    journal = saved_party(0, then=("ready", f"my guess is x{said}"))
    saved = shelf.look_at(journal.path)
    assert not saved.damaged and saved.entries == journal.entries
    assert saved.state.night.plays[0].guess


def test_a_note_changed_in_place_is_saved():
    journal, seats = Journal.create(), {"Ann": 1}
    journal.note("seats", seats)
    journal.write(Entry("Begin", {}))
    seats["Bo"] = 2
    journal.note("seats", seats)
    journal.close()
    assert store.read(journal.path).notes == {"seats": {"Ann": 1, "Bo": 2}}


def test_the_offer_says_what_the_party_is():
    assert shelf.resumable() is None
    journal = saved_party()
    offer = shelf.resumable()
    assert (offer.id, offer.game, offer.language) == (journal.path.stem, "dream", "en")
    assert (offer.standing.players, in_english(offer.how_far)) == (("Ann", "Bo", "Cy", "Dee"), "night 2 of 4")


def test_a_party_in_which_nothing_was_played_is_resumed_but_not_offered():
    played, empty = saved_party(), saved_party(0, then=())
    os.utime(played.path, (1e9, 1e9))
    assert shelf.resumable().id == played.path.stem
    assert reopen()[1].path == empty.path


def test_an_abandoned_party_is_no_longer_offered_once_another_is_finished():
    abandoned = saved_party()
    os.utime(abandoned.path, (1e9, 1e9))
    saved_party(rounds=1, then=())
    assert shelf.resumable() is None
    assert reopen()[1].path == abandoned.path


def test_a_party_killed_after_its_last_move_is_not_offered_and_resumes_only_once(capsys, home):
    play_night(start(rounds=1)).journal.close()
    assert shelf.resumable() is None
    assert resume(capsys, home, script="")[0] == 0
    status, _, complaint = resume(capsys, home)
    assert status == 2 and "no unfinished party" in complaint
    assert "is over" in resume(capsys, home, shelf.files()[0].stem)[2]


def test_a_finished_party_that_is_played_on_is_unfinished_again():
    journal = Journal.create()
    journal.note("finished", True)
    journal.write(Entry("AnotherCycle", {}))
    assert not store.read(journal.path).notes["finished"]


def test_a_newer_format_is_refused_and_left_untouched(capsys, home):
    path = saved_party().path
    edit(path, f"PRAGMA user_version = {store.FORMAT + 1}")
    edit(path, "ALTER TABLE entries RENAME TO moves")
    before = path.read_bytes(), path.stat().st_mtime_ns
    status, out, complaint = resume(capsys, home)
    assert (status, out, complaint.count("\n")) == (2, "", 1)
    assert "newer Voice Host" in complaint and "Upgrade" in complaint
    assert shelf.resumable() is None and shelf.recent_notes("words") == []
    assert (path.read_bytes(), path.stat().st_mtime_ns) == before
    assert not (path.parent / store.SET_ASIDE).exists()


@pytest.mark.skipif(sys.platform == "win32", reason="its user folders are private already")
def test_nobody_else_can_read_a_party(home):
    path = saved_party().path
    edit(path, "UPDATE entries SET crc = 0 WHERE number = 5")
    reopen()[1].close()
    files = [path.parent, *path.parent.rglob("*")]
    assert len(files) > 4 and not any(stat.S_IMODE(file.stat().st_mode) & 0o077 for file in files)


def test_a_party_in_play_is_left_alone_until_its_host_is_killed():
    path = saved_party().path
    holds = "from voice_host.journal import shelf; held = shelf.take_up(None); print(flush=True); input()"
    with subprocess.Popen(
        [sys.executable, "-c", holds], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as other:
        other.stdout.readline()
        assert shelf.resumable() is None
        for attempt in (lambda: reopen(), lambda: shelf.delete(path)):
            with pytest.raises(InPlay, match="being played in another Voice Host"):
                attempt()
        other.kill()
    assert shelf.resumable().id == path.stem
    assert reopen(path.stem)[1].path == path


def test_two_parties_at_once_keep_their_own_moves():
    one, other = start(), start(players=("P", "Q", "R", "S"))
    for words in BEFORE_THE_BELL:
        one.say(words)
        other.say(words, "pass")
        assert shelf.resumable() is None
    for parlour in (one, other):
        assert parlour.journal.saving
        assert shelf.look_at(parlour.journal.path).entries == parlour.journal.entries


def test_garbage_in_a_lock_file_does_not_let_two_hosts_in():
    path = saved_party().path
    (path.parent / ".locks" / path.stem).write_bytes(b"garbage" * 999)
    _, held = reopen()
    with pytest.raises(InPlay):
        reopen()
    held.close()


def test_an_id_may_be_shortened_but_must_name_one_party():
    one, _ = saved_party(0).path, saved_party(0).path
    assert shelf.find(one.stem[-6:].upper()) == one
    for party, count in (
        (one.stem[:4], "2 saved"),
        ("", "No saved"),
        ("../x", "No saved"),
        ("*", "No saved"),
    ):
        with pytest.raises(UserError, match=count):
            shelf.find(party)


def test_recent_words_pass_over_whatever_else_is_in_the_folder():
    folder = saved_party().path.parent
    (folder / "junk.sqlite").write_text("junk")
    (folder / "folder.sqlite").mkdir()
    assert shelf.recent_notes("words") == [["tiger", "piano", "volcano"]]
    assert in_english(shelf.resumable().how_far) == "night 2 of 4"


def test_a_home_that_is_a_file_stops_nothing(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("VOICE_HOST_HOME", str(home / "file"))
    assert shelf.resumable() is None
    parlour = play_night(start())
    assert parlour.view().game.night == 2
    assert sum("cannot save" in line for line in parlour.lines) == 1


def test_the_last_partys_words_go_to_the_bottom_of_the_deck_the_latest_lowest():
    saved_party()
    party = Parlour(words=("volcano", "owl", "tiger", "piano"), in_order=False, seeded=False)
    assert party.journal.entries[0].data["deck"] == ["owl", "tiger", "piano", "volcano"]
