"""The full screen, played by key."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.terminal.users import Viewer
from voice_host import languages
from voice_host.games.dream.rules.state import Phase, Place
from voice_host.referee.rulings import Verdict
from voice_host.screens.terminal.page import width_of

ROLES = ("Fairy", "Boogeyman", "Sandman")
ODD_NAMES = (
    "Maximiliana Featherstonehaugh-Cholmondeley the Third",
    "김수한무거북이와두루미" * 3,
    "👨‍👩‍👧",
    "e\u0301{0}",
)


def roles_on(viewer):
    return [role for role in ROLES if role in viewer.text]


def at_review():
    """The elephant is right, the snowman a foul of Cy's, and the bread wrong."""
    viewer = (
        Viewer().nightfall().say("trunk", "my guess is elephant", "snow", "my guess is lamp", "/end night")
    )
    return viewer.press("c-n").say("an elephant").press("enter")


def test_roles_are_shown_one_at_a_time_with_a_blank_between():
    viewer = Viewer().press("tab")
    for name in ("Bo", "Cy", "Dee"):
        assert f"Pass the laptop to {name}" in viewer.text
        # Enter, held down after hiding, shows nothing.
        assert not roles_on(viewer.press("enter", "enter"))
        assert roles_on(viewer.press("space", "space")) == [viewer.parlour.view(name).game.role.capitalize()]
        viewer.press("enter")
    assert "Ann dreams next" in viewer.text
    assert not roles_on(viewer)


def test_a_role_is_hidden_when_someone_says_ready():
    viewer = Viewer().press("tab", "space")
    viewer.parlour.say("ready")
    assert not roles_on(viewer)
    viewer.parlour.say("wait", every=0.5)
    assert not roles_on(viewer)


def test_no_reminder_interrupts_the_round():
    viewer = Viewer().press("tab")
    said = len(viewer.parlour.lines)
    assert len(viewer.wait(60).parlour.lines) == said
    assert len(viewer.wait(60).parlour.lines) > said


def test_no_word_shows_before_the_night_or_during_a_pause():
    viewer = Viewer().press("enter")
    assert "elephant" not in viewer.text
    assert "elephant" not in viewer.press("escape").wait(5).text
    assert "elephant" in viewer.nightfall().text
    viewer.say("my guess is elephant").press("c-p")
    assert "elephant" not in viewer.text
    assert "snowman" not in viewer.text
    assert "snowman" in viewer.press("c-p").text


def test_the_night_shows_clock_turn_piles_and_what_was_heard(monkeypatch):
    viewer = Viewer().nightfall()
    monkeypatch.setattr(type(viewer.host.stage.hearing), "level", 0.5)
    assert "1:59" in viewer.rows[0]
    assert "1:56" in viewer.wait(3).rows[0]
    viewer.say("my guess is elephant").press("c-n").say("butter")
    assert "Right (yellow) 1  elephant" in viewer.text
    assert "Missed (blue) 1  snowman" in viewer.text
    assert f"Turn: {viewer.game.turn}" in viewer.text
    assert "Heard: butter" in viewer.text
    assert "█████░░░░░" in viewer.text


def test_space_makes_the_next_line_the_guess():
    viewer = Viewer().nightfall().press("space")
    assert "guessing" in viewer.text
    assert viewer.say("elephant").game.cards[0].place is Place.YELLOW


def test_the_turn_waits_for_a_line_that_was_begun_in_time():
    viewer = Viewer().nightfall().type("tr").wait(7).type("unk").press("enter")
    assert [(hint.player, hint.text) for hint in viewer.game.cards[0].hints] == [("Bo", "trunk")]
    # With the line sent, the next turn runs out as usual.
    assert viewer.game.turn == "Cy" and viewer.wait(6).game.turn == "Dee"


@pytest.mark.parametrize(("press", "verdict"), [("c-f", Verdict.FOUL), ("c-o", Verdict.LEGAL)])
def test_an_earlier_doubtful_hint_is_ruled_on_by_key(press, verdict):
    viewer = Viewer().nightfall().say("I once rode on an elephant there").press("c-n")
    viewer.say("we built a snowman in the garden")
    assert viewer.text.count("doubtful") == 2
    viewer.press("down", press)
    assert [card.hints[0].verdict for card in viewer.game.cards[:2]] == [verdict, Verdict.DOUBTFUL]


def test_the_review_changes_any_verdict_and_the_blame():
    viewer = at_review()
    assert "▸   2.1 Cy: snow" in viewer.text
    assert viewer.press("tab", "tab").game.cards[1].hints[0].player == "Bo"
    assert viewer.press("down", "right").game.cards[2].place is Place.YELLOW
    assert not viewer.game.recalled
    assert viewer.press("down", "down", "right").game.recalled
    assert viewer.press("down", "left").game.cards[0].place is Place.BLUE
    assert viewer.press("down", "c-f").game.cards[0].place is Place.PENALTY
    assert viewer.press("c-o").game.cards[0].place is Place.BLUE
    night = viewer.press("enter").game.diary[0]
    assert (night.penalties, night.points["Ann"]) == ({"Bo": 1}, 3)
    assert "Total" in viewer.text


def test_the_review_waits_while_it_is_edited_and_not_otherwise():
    assert at_review().press("c-y").wait(10).game.phase is Phase.DUSK
    assert at_review().press("c-y", "down").wait(40).game.phase is Phase.REVIEW


def test_a_bouncing_enter_does_not_end_the_story():
    viewer = Viewer().nightfall().say("/end night").press("c-n").type("once")
    viewer.frame.press("enter")
    viewer.frame.press("enter")
    assert viewer.wait(1).game.phase is Phase.STORY


def test_reseating_keeps_the_points_of_a_renamed_player():
    viewer = at_review().press("enter")
    points = viewer.game.totals["Ann"]
    assert viewer.press("c-e").rows[-1].rstrip() == "> /seats Ann, Bo, Cy, Dee"
    viewer.press("c-u").say("/seats ann=안나, dee, Bo, 🐱, Cy")
    assert viewer.game.players == ("안나", "Dee", "Bo", "🐱", "Cy")
    assert viewer.game.totals["안나"] == points > 0
    assert "Give one of these" in viewer.say("/seats Nobody=Somebody").text


def test_closing_lines_that_nobody_heard_are_left_on_the_screen():
    viewer = Viewer(rounds=1).nightfall().say("my guess is elephant", "/end night")
    viewer.press("c-n").say("an elephant").press("enter")
    assert not any(role in " ".join(viewer.frame.result()) for role in ROLES)
    left = " ".join(viewer.press("enter").frame.result())
    assert viewer.host.finished
    assert "Bo was the Boogeyman: 0 points." in left
    assert "Night falls" not in left


PRESSES = ["enter", "space", "tab", "escape", "up", "down", "left", "right", "backspace"]
PRESSES += [f"c-{letter}" for letter in "efgknopyz"]
LINES = [
    "ready",
    "준비",
    "\x1b[2J\x07",
    "코끼리",
    "elephant",
    "/bell",
    "/theend",
    "/wasplayer 1.1 2",
    "/right 9",
    "/",
]


@settings(max_examples=40)
@given(
    st.sampled_from(languages.CODES),
    st.sampled_from(["utf-8", "ascii", "cp949", "cp437"]),
    st.lists(
        st.tuples(st.sampled_from(PRESSES + LINES), st.integers(1, 170), st.integers(1, 55)),
        min_size=25,
        max_size=40,
    ),
    st.sampled_from([Phase.DUSK, Phase.NIGHT, Phase.STORY]),
)
def test_whatever_is_pressed_the_picture_fits_the_window_and_its_encoding(language, encoding, steps, phase):
    viewer = Viewer(language=language, players=ODD_NAMES, encoding=encoding, rounds=1)
    if phase is not Phase.DUSK:
        viewer.nightfall().say("lamp", viewer.game.word, "/guess lamp")
    if phase is Phase.STORY:
        viewer.say("/bell").press("c-n")
    for step, width, height in steps:
        viewer.size = (width, height)
        viewer.press(step) if step in PRESSES else viewer.say(step)
        assert len(viewer.rows) == height
        for row in viewer.rows:
            assert width_of(row) <= width
            assert row.isprintable()
            row.encode(encoding)
