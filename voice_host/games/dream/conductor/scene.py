"""What every part of a round has in common."""

from collections.abc import Mapping, Sequence

from voice_host.games.dream.conductor.table import DreamTable
from voice_host.games.dream.intents import DreamIntent, Moment
from voice_host.hearing.ear import Expect, Utterance
from voice_host.host.intents import Action, Intent, Reply, expecting, recognised
from voice_host.languages.phrases import Menu


class DreamScene:
    """Listens for a few phrases and acts on them. A scene's timers end with it."""

    help_line = "dream.rules"

    def __init__(self, table: DreamTable, blanks: Mapping[Intent, Sequence[str]] | None = None) -> None:
        self.table = table
        self.stage = table.stage
        self.asking = table.stage.asking
        # What the table has been asked, for the screens.
        self.question = ""
        replies = list(Reply) if self.moment is Moment.REVIEW else []
        self.menu: Menu[Intent] = table.book.menu([*replies, *recognised(DreamIntent, self.moment)], blanks)

    @property
    def moment(self) -> Moment:
        return Moment.OVER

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

    def half_heard(self, intent: Intent) -> None:
        """About one stray word in twenty is half heard as some phrase."""

    def act(self, action: Action) -> None:
        self.asking.take(action.intent)
