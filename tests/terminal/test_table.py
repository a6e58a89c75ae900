"""The full screen, played by key."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.kitchen.speaker import Speaker
from tests.terminal.desk import Desk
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


def roles_on(desk):
    return [role for role in ROLES if role in desk.text]


def at_review():
    """The elephant is right, the snowman a foul of Cy's, and the bread wrong."""
    desk = Desk().nightfall().say("trunk", "my guess is elephant", "snow", "my guess is lamp", "/end night")
    return desk.press("c-n").say("an elephant").press("enter")


def test_roles_are_shown_one_at_a_time_with_a_blank_between():
    desk = Desk().press("tab")
    for name in ("Bo", "Cy", "Dee"):
        assert f"Pass the laptop to {name}" in desk.text
        # Enter, held down after hiding, shows nothing.
        assert not roles_on(desk.press("enter", "enter"))
        assert roles_on(desk.press("space", "space")) == [desk.parlour.view(name).game.role.capitalize()]
        desk.press("enter")
    assert "Ann dreams next" in desk.text
    assert not roles_on(desk)


def test_a_role_is_hidden_when_someone_says_ready():
    desk = Desk().press("tab", "space")
    desk.parlour.say("ready")
    assert not roles_on(desk)
    desk.parlour.say("wait", every=0.5)
    assert not roles_on(desk)


def test_no_reminder_interrupts_the_round():
    desk = Desk().press("tab")
    said = len(desk.parlour.lines)
    assert len(desk.wait(60).parlour.lines) == said
    assert len(desk.wait(60).parlour.lines) > said


def test_no_word_shows_before_the_night_or_during_a_pause():
    desk = Desk().press("enter")
    assert "elephant" not in desk.text
    assert "elephant" not in desk.press("escape").wait(5).text
    assert "elephant" in desk.nightfall().text
    desk.say("my guess is elephant").press("c-p")
    assert "elephant" not in desk.text
    assert "snowman" not in desk.text
    assert "snowman" in desk.press("c-p").text


def test_the_night_shows_clock_turn_piles_and_what_was_heard(monkeypatch):
    desk = Desk().nightfall()
    monkeypatch.setattr(type(desk.host.stage.hearing), "level", 0.5)
    assert "1:59" in desk.rows[0]
    assert "1:56" in desk.wait(3).rows[0]
    desk.say("my guess is elephant").press("c-n").say("butter")
    assert "Right (yellow) 1  elephant" in desk.text
    assert "Missed (blue) 1  snowman" in desk.text
    assert f"Turn: {desk.game.turn}" in desk.text
    assert "Heard: butter" in desk.text
    assert "█████░░░░░" in desk.text


def test_typing_collides_with_no_key():
    desk = Desk().nightfall().type("the quick brown fox 123 ? jumps ㅂㅈㄷ 한글")
    desk.press("left", "left", "backspace", "end", "c-w")
    assert desk.rows[-1].rstrip() == "> the quick brown fox 123 ? jumps"
    assert not desk.parlour.view().cued
    assert len(desk.game.cards) == 1


def test_space_makes_the_next_line_the_guess():
    desk = Desk().nightfall().press("space")
    assert "guessing" in desk.text
    assert desk.say("elephant").game.cards[0].place is Place.YELLOW


def test_the_turn_waits_for_a_line_that_was_begun_in_time():
    desk = Desk().nightfall().type("tr").wait(7).type("unk").press("enter")
    assert [(hint.player, hint.text) for hint in desk.game.cards[0].hints] == [("Bo", "trunk")]
    # With the line sent, the next turn runs out as usual.
    assert desk.game.turn == "Cy" and desk.wait(6).game.turn == "Dee"


@pytest.mark.parametrize(("press", "verdict"), [("c-f", Verdict.FOUL), ("c-o", Verdict.LEGAL)])
def test_an_earlier_doubtful_hint_is_ruled_on_by_key(press, verdict):
    desk = Desk().nightfall().say("I once rode on an elephant there").press("c-n")
    desk.say("we built a snowman in the garden")
    assert desk.text.count("doubtful") == 2
    desk.press("down", press)
    assert [card.hints[0].verdict for card in desk.game.cards[:2]] == [verdict, Verdict.DOUBTFUL]


def test_the_review_changes_any_verdict_and_the_blame():
    desk = at_review()
    assert "▸   2.1 Cy: snow" in desk.text
    assert desk.press("tab", "tab").game.cards[1].hints[0].player == "Bo"
    assert desk.press("down", "right").game.cards[2].place is Place.YELLOW
    assert not desk.game.recalled
    assert desk.press("down", "down", "right").game.recalled
    assert desk.press("down", "left").game.cards[0].place is Place.BLUE
    assert desk.press("down", "c-f").game.cards[0].place is Place.PENALTY
    assert desk.press("c-o").game.cards[0].place is Place.BLUE
    night = desk.press("enter").game.diary[0]
    assert (night.penalties, night.points["Ann"]) == ({"Bo": 1}, 3)
    assert "Total" in desk.text


def test_the_review_waits_while_it_is_edited_and_not_otherwise():
    assert at_review().press("c-y").wait(10).game.phase is Phase.DUSK
    assert at_review().press("c-y", "down").wait(40).game.phase is Phase.REVIEW


def test_a_bouncing_enter_does_not_end_the_story():
    desk = Desk().nightfall().say("/end night").press("c-n").type("once")
    desk.frame.press("enter")
    desk.frame.press("enter")
    assert desk.wait(1).game.phase is Phase.STORY


def test_reseating_keeps_the_points_of_a_renamed_player():
    desk = at_review().press("enter")
    points = desk.game.totals["Ann"]
    assert desk.press("c-e").rows[-1].rstrip() == "> /seats Ann, Bo, Cy, Dee"
    desk.press("c-u").say("/seats ann=안나, dee, Bo, 🐱, Cy")
    assert desk.game.players == ("안나", "Dee", "Bo", "🐱", "Cy")
    assert desk.game.totals["안나"] == points > 0
    assert "Give one of these" in desk.say("/seats Nobody=Somebody").text


def test_quitting_asks_first():
    desk = Desk().press("c-q")
    assert not desk.press("escape").host.ending
    assert desk.press("c-q", "c-y").host.ending


def test_closing_lines_that_nobody_heard_are_left_on_the_screen():
    desk = Desk(rounds=1).nightfall().say("my guess is elephant", "/end night")
    desk.press("c-n").say("an elephant").press("enter")
    assert not any(role in " ".join(desk.frame.result()) for role in ROLES)
    left = " ".join(desk.press("enter").frame.result())
    assert desk.host.finished
    assert "Bo was the Boogeyman: 0 points." in left
    assert "Night falls" not in left


def test_between_games_it_shows_captions_and_notices_and_takes_typing():
    desk = Desk(Speaker())
    desk.host.notice("trouble", "No microphone was found.")
    desk.say("host, let's play When I Dream")
    assert "No microphone was found." in desk.text
    assert "Who is playing?" in " ".join(desk.text.split())
    assert desk.frame.result() == []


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
    desk = Desk(language=language, players=ODD_NAMES, encoding=encoding, rounds=1)
    if phase is not Phase.DUSK:
        desk.nightfall().say("lamp", desk.game.word, "/guess lamp")
    if phase is Phase.STORY:
        desk.say("/bell").press("c-n")
    for step, width, height in steps:
        desk.size = (width, height)
        desk.press(step) if step in PRESSES else desk.say(step)
        assert len(desk.rows) == height
        for row in desk.rows:
            assert width_of(row) <= width
            assert row.isprintable()
            row.encode(encoding)


def test_both_languages_have_the_same_labels_and_no_two_commands_alike():
    labels = [languages.load(code).labels for code in languages.CODES]
    english, korean = ({key for key in each.templates if key.startswith("terminal.")} for each in labels)
    assert english == korean
    for language in languages.CODES:
        desk = Desk(language=language).nightfall().press("c-k")
        commands = [word for word in desk.text.split() if word.startswith("/")]
        assert len(set(commands)) == len(commands) > 5
