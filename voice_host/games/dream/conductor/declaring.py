"""With real role cards, each player says at dawn what they were."""

from voice_host.games.dream.conductor.table import DreamScene
from voice_host.games.dream.intents import DreamIntent, Moment
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.state import Role, role_cards
from voice_host.hearing.ear import Heard, Utterance
from voice_host.host.asking import Question, until_moved_on
from voice_host.host.intents import Action
from voice_host.host.setup import is_computer
from voice_host.rules import IllegalMove

_ROLES = [DreamIntent(role) for role in Role]


class Declaring(DreamScene):
    help_line = "dream.help.declare"
    moment = Moment.DECLARING

    @property
    def step(self) -> object:
        return self.table.night.undeclared[:1]

    def enter(self, again: bool) -> None:
        self.moved()

    def moved(self) -> None:
        # A guess judged in the background is a move too, and no reason to ask twice.
        question = Question("dream.declare", {"name": self.table.night.undeclared[0]})
        if question != self.asking.question:
            self.asking.begin(until_moved_on(question))
            self.question = self.asking.text

    def understands(self, heard: Heard, named: bool) -> bool:
        """After the host's name, a role is more likely being asked about."""
        return self.menu.match(heard.text) is not None if named else len(self._roles_in(heard.text)) == 1

    def hear(self, said: Utterance) -> None:
        """Takes "Fairy", "I had hearts", or for someone else "Bo was a Sandman"."""
        book, text = self.table.book, said.heard.text
        roles = self._roles_in(text)
        people = [name for name in self.table.night.hint_givers if not is_computer(name)]
        named = book.mentioned(text, {name: [name] for name in people})
        if len(roles) == 1:
            for name in named or self.table.night.undeclared[:1]:
                self.act(Action(DreamIntent(roles[0]), text=name))
        else:
            self.stage.puzzled_by(said, self.help_line)

    def act(self, action: Action) -> None:
        table = self.table
        if action.intent is DreamIntent.TELL and action.text.strip():
            table.add_to_story(action.text)
            table.play(moves.Tell(action.text))
        if action.intent not in _ROLES or not table.night.undeclared:
            return
        role = Role(action.intent)
        self.stage.cut_off()
        try:
            table.play(moves.Declare(action.by or action.text or table.night.undeclared[0], role))
        except IllegalMove:
            # Any of those who claim this role may be the one who is mistaken.
            claimants = [
                name for name, held in table.night.roles.items() if held is role and not is_computer(name)
            ]
            self.stage.say(f"dream.too_many.{role}", count=role_cards(len(table.state.players)).count(role))
            for name in claimants:
                table.party.play(moves.Declare(name, None))
            self.asking.end()
            self.moved()

    def _roles_in(self, text: str) -> list[Role]:
        book = self.table.book
        return book.mentioned(text, {role: book.phrases[role] for role in Role})
