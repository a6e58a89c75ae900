"""A host on a virtual clock, for tests that play by script."""

from voice_host import languages
from voice_host.cards import Card
from voice_host.decks import with_shipped_lists
from voice_host.hearing.hearing import Hearing
from voice_host.host.host import Host
from voice_host.host.intents import Action, Command
from voice_host.host.narrator import Narrator
from voice_host.host.setup import new_setup
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.rules import Crowd
from voice_host.running.replay import Replay
from voice_host.settings import settings_in

PLAYERS = ("Ann", "Bo", "Cy", "Dee")


class Parlour:
    """`choices` are fields of `Setup`. Given a journal with entries, it resumes that party.

    If it `stays`, the table is a live one, which is offered game after game.
    """

    def __init__(
        self,
        game="dream",
        players=PLAYERS,
        *,
        language="en",
        words=(),
        settings=None,
        journal=None,
        live=False,
        narrator=None,
        hearing=None,
        phones=None,
        stays=False,
        **choices,
    ):
        if words:
            choices = {
                "wordlist": with_shipped_lists(map(Card, words), language),
                "in_order": True,
                **choices,
            }
        choices = {"language": language, "seed": 1, "seeded": True, **choices}
        self.setup = new_setup(settings_in(settings or {}), game, players, **choices)
        self.journal = journal or Journal(None)
        self.transcript = []
        # Each is called at the very moment that a line or a sound is given out.
        self.witnesses = []
        self.stage = Stage(
            languages.load(language),
            narrator or Narrator(),
            hearing or Hearing(None),
            live=live or stays,
            record=self._record,
        )
        self.host = Host(self.stage, phones)
        self.replay = Replay(self.host)
        self.host.open_party(self.setup, self.journal, settings_in(settings or {}) if stays else None)

    def _record(self, entry):
        self.transcript.append(entry)
        for witness in self.witnesses:
            witness(entry)

    def wait(self, seconds):
        self.replay.run_until(self.stage.real + seconds)
        return self

    def say(self, *texts, every=2):
        for text in texts:
            self.wait(every).host.submit(Action(Command.SAY, text=text))
            self.wait(0)
        return self

    def play(self, script):
        """Lines of `SECONDS what was said`."""
        for line in filter(None, map(str.strip, script.splitlines())):
            at, text = line.split(maxsplit=1)
            self.say(text, every=float(at) - self.stage.real)
        return self

    def act(self, name, **fields):
        """A key or a tap, by the name of its intent."""
        own = (each for each in self.host.may_send(fields.get("by")) if each == name)
        intent = next(own, None) or self.host.intent_named(name)
        assert intent, f"this game has no intent {name!r}"
        self.host.submit(Action(intent, **fields))
        return self.wait(0)

    def view(self, audience=Crowd.TABLE):
        return self.host.board(audience).view

    def entries(self, kind):
        return [entry for entry in self.transcript if entry["kind"] == kind]

    @property
    def to_the_room(self):
        return [entry for entry in self.transcript if entry.get("to") == "room"]

    @property
    def lines(self):
        return [entry["text"] for entry in self.entries("say")]

    @property
    def sounds(self):
        return [entry["text"] for entry in self.entries("sound")]
