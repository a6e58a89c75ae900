"""What the full screen does in any game."""

from tests.kitchen.speaker import Speaker
from tests.terminal.users import Viewer
from voice_host import languages


def test_typing_collides_with_no_key():
    viewer = Viewer().nightfall().type("the quick brown fox 123 ? jumps ㅂㅈㄷ 한글")
    viewer.press("left", "left", "backspace", "end", "c-w")
    assert viewer.rows[-1].rstrip() == "> the quick brown fox 123 ? jumps"
    assert not viewer.parlour.view().cued
    assert len(viewer.game.cards) == 1


def test_quitting_asks_first():
    viewer = Viewer().press("c-q")
    assert not viewer.press("escape").host.ending
    assert viewer.press("c-q", "c-y").host.ending


def test_between_games_it_shows_captions_and_notices_and_takes_typing():
    viewer = Viewer(Speaker())
    viewer.host.display.notice("trouble", "No microphone was found.")
    viewer.say("host, let's play When I Dream")
    assert "No microphone was found." in viewer.text
    assert "Who is playing?" in " ".join(viewer.text.split())
    assert viewer.frame.result() == []


def test_both_languages_have_the_same_labels_and_no_two_commands_alike():
    labels = [languages.load(code).labels for code in languages.CODES]
    english, korean = ({key for key in each.templates if key.startswith("terminal.")} for each in labels)
    assert english == korean
    for language in languages.CODES:
        viewer = Viewer(language=language).nightfall().press("c-k")
        commands = [word for word in viewer.text.split() if word.startswith("/")]
        assert len(set(commands)) == len(commands) > 5
