import pytest

from testbed.served_party import dream_setup
from tests.parlour import PLAYERS
from tests.speakers.voices import introduction, needs_encoder
from tests.web.browsing import audit, open_page, press
from tests.web.conftest import browser, party
from voice_host.games.dream.rules.state import Place
from voice_host.hearing.voiceprints import open_encoder
from voice_host.host.speakers import Speakers
from voice_host.rules import Crowd

__all__ = ["browser", "party"]
pytestmark = [needs_encoder, pytest.mark.timeout(300)]


def test_the_table_screen_skips_introductions_names_the_speaker_and_takes_a_guess_back(browser, party):
    speakers = Speakers(open_encoder(), {"Ann": [introduction("Ann")]})
    party.begin(dream_setup(PLAYERS, ("tiger", "sofa", "violin", "moon")), speakers=speakers)
    table, frames = open_page(browser, "about:blank", 1280, 720), []
    table.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    table.goto(party.url)
    table.wait_for_selector(".banner:has-text('Bo, say your name')")
    audit(table)
    press(table, "Skip the introductions")
    table.wait_for_selector(".banner", state="detached")

    party.say("ready", "[Ann] good night, all")
    table.wait_for_selector("text=Next card")
    party.say("[Ann] pirate", "[Bo] soft", "[Ann] sofa")
    table.wait_for_selector(".heard:has-text('Ann'):has-text('sofa')")
    audit(table)
    table.get_by_role("button", name="That was a hint").dblclick()
    table.wait_for_selector("text=Taken as a hint")
    cards = party.ask(lambda host: host.board(Crowd.TABLE).view.game.cards)
    assert [card.place for card in cards[:2]] == [Place.BLUE, Place.ASIDE]

    numbers = speakers.known.as_note()["Ann"]["examples"][0][0]
    assert "violin" in "".join(frames) and numbers[:40] not in "".join(frames)
