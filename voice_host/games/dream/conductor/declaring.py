"""With real role cards, each player says at dawn what they were."""

from voice_host.games.dream.conductor.scene import Scene
from voice_host.games.dream.conductor.table import Table
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.state import Role, role_cards
from voice_host.hearing.ear import Utterance
from voice_host.host.conductor import Action
from voice_host.rules import IllegalMove


class Declaring(Scene):
    help_line = "dream.help.declare"

    def __init__(self, table: Table) -> None:
        super().__init__(table, Role)

    def enter(self, again: bool) -> None:
        self.moved()

    def moved(self) -> None:
        # A guess judged in the background is a move too, and no reason to ask twice.
        question = self.stage.wording("dream.declare", name=self.table.night.undeclared[0])
        if question != self.question:
            self.question = question
            self.stage.ask("dream.declare", name=self.table.night.undeclared[0])

    def hear(self, said: Utterance) -> None:
        """Takes "Fairy", "I had hearts", or for someone else "Bo was a Sandman"."""
        book, text = self.table.book, said.heard.text
        roles = book.mentioned(text, {role: book.phrases[role] for role in Role})
        people = [name for name in self.table.night.hint_givers if name not in self.table.state.computers]
        named = book.mentioned(text, {name: [name] for name in people})
        if len(roles) == 1:
            for name in named or self.table.night.undeclared[:1]:
                self.act(Action(roles[0], text=name))

    def act(self, action: Action) -> None:
        table = self.table
        if action.name not in list(Role) or not table.night.undeclared:
            return
        role = Role(action.name)
        self.stage.cut_off()
        try:
            table.play(moves.Declare(action.by or action.text or table.night.undeclared[0], role))
        except IllegalMove:
            # Any of those who claim this role may be the one who is mistaken.
            claimants = [name for name in table.state.people if table.night.roles.get(name) is role]
            self.stage.say(f"dream.too_many.{role}", count=role_cards(len(table.state.players)).count(role))
            for name in claimants:
                table.party.play(moves.Declare(name, None))
            self.question = ""
            self.moved()
