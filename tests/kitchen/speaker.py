"""A kitchen speaker on a virtual clock."""

from tests.parlour import Parlour
from voice_host import languages
from voice_host.hearing.hearing import Hearing
from voice_host.host.draft import Draft
from voice_host.host.host import Host
from voice_host.host.narrator import Narrator
from voice_host.host.stage import Stage
from voice_host.running.replay import Replay
from voice_host.settings import Settings


class Speaker(Parlour):
    def __init__(self, language="en", live=False, phones=None, **choices):
        self.transcript = []
        self.stage = Stage(
            languages.load(language), Narrator(), Hearing(None), live=live, record=self.transcript.append
        )
        self.host = Host(self.stage, phones)
        self.replay = Replay(self.host)
        self.host.open_kitchen(Draft(Settings(language=language), choices={"seed": 1, **choices}))

    @property
    def players(self):
        return self.view().game.players

    def finish_night(self):
        return self.say("ready").wait(200).say("next card", "the end", "go on")
