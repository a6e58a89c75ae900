"""What the line-by-line mode does in any game."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.terminal.users import Reader
from voice_host.games.dream.rules.state import Phase
from voice_host.games.dream.terminal.wording import DreamWording
from voice_host.host.narrator import Narrator
from voice_host.rules import Crowd
from voice_host.screens.terminal.game_screen import GameWording

SAID_AT_NIGHT = (
    *("tall", "cold", "elephant", "snow", "pan", "my guess is elephant", "my guess is spoon"),
    *("next card", "/undo", "that was fine", "rule broken"),
)


def test_piped_lines_are_never_taken_as_answers():
    reader = Reader(attended=False)
    assert "elephant" not in reader.type("yes", "Bo", "ready")
    assert "elephant" in reader.type("/earphone Bo")


def test_speech_in_place_of_an_answer_is_still_speech():
    reader = Reader()
    reader.type("ready", "yes", "Bo")
    assert reader.game.phase is Phase.NIGHT
    assert "elephant" not in reader.text


def test_a_yes_to_quitting_is_not_a_yes_to_the_earphone():
    reader = Reader()
    reader.type("/quit", "yes")
    assert reader.parlour.host.ending


def test_what_is_said_aloud_is_not_doubled_unless_asked():
    class HeardNarrator(Narrator):
        audible = True

    reader = Reader(narrator=HeardNarrator())
    assert reader.type("/scores") == ""
    assert "Nobody has scored" in reader.type("/captions", "/scores")


def test_a_late_guess_takes_no_more_wording_than_an_early_one(monkeypatch):
    reader, worded = Reader(plain=False, attended=False, settings={"dream": {"night_seconds": "off"}}), []
    word = GameWording.__call__
    monkeypatch.setattr(
        GameWording, "__call__", lambda *key, **values: worded.append(key) or word(*key, **values)
    )
    reader.type("ready")
    counts = []
    for _ in range(30):
        worded.clear()
        printed = reader.type("my guess is spoon")
        counts.append(len(worded))
    assert "0 right, 30 missed" in printed
    assert 0 < max(counts[-5:]) <= max(counts[:5])


@settings(max_examples=15)
@given(st.lists(st.sampled_from(SAID_AT_NIGHT), min_size=8, max_size=16))
def test_what_is_kept_between_moves_is_what_would_be_worked_out_afresh(said):
    reader = Reader(plain=False, attended=False)
    labels = reader.parlour.stage.language.labels
    kept = DreamWording(labels)
    for line in ("ready", *said):
        reader.type(line)
        facts = [
            list(each.facts(reader.game, Crowd.TABLE, 0).items()) for each in (kept, DreamWording(labels))
        ]
        assert facts[0] == facts[1]
        plays = reader.parlour.host.conductor._table.night.plays
        assert [play.shown for play in plays] == [replace(play).shown for play in plays]
