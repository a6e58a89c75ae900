"""What every part of a round has in common."""

from collections.abc import Iterable, Mapping, Sequence

from voice_host.games.dream.conductor.table import Table
from voice_host.hearing.ear import Expect, Utterance
from voice_host.host.conductor import Action
from voice_host.host.expecting import expecting


class Scene:
    """Listens for a few phrases and acts on them. A scene's timers end with it."""

    help_line = "commands"

    def __init__(
        self, table: Table, intents: Iterable[str] = (), blanks: Mapping[str, Sequence[str]] | None = None
    ) -> None:
        self.table = table
        self.stage = table.stage
        # What the table has been asked, for the screens.
        self.question = ""
        self.menu = table.book.menu(intents, blanks)

    def enter(self, again: bool) -> None:
        """`again` after an undo or a restart, when no event has announced the scene."""

    def moved(self) -> None:
        """A move was made, and the scene goes on."""

    def settings_changed(self) -> None:
        pass

    def expect(self, start: float) -> Expect:
        return expecting(self.menu.wordings())

    def hear(self, said: Utterance) -> None:
        meaning = self.menu.match(said.heard.text)
        if meaning and said.heard.sure:
            self.act(Action(meaning.intent, text=meaning.about))
        elif meaning:
            self.half_heard(meaning.intent)

    def half_heard(self, intent: str) -> None:
        """About one stray word in twenty is half heard as some phrase."""

    def act(self, action: Action) -> None:
        pass
