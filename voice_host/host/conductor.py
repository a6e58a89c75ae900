"""What the host needs of a game."""

from voice_host import registry
from voice_host.hearing.ear import Expect, Utterance
from voice_host.host.intents import (
    ALWAYS,
    Action,
    Command,
    Intent,
    Reply,
    expecting,
    listened_for,
    recognised,
)
from voice_host.host.stage import Stage
from voice_host.rules import Audience

_TOPIC = "topic."


class Conductor:
    """Turns utterances into moves and events into lines, through a `Stage`.

    As it stands, it takes each phrase of the game's intents as that action, and answers the open question.
    """

    def __init__(self, stage: Stage, game: str = "") -> None:
        self.stage = stage
        self.game = game
        self.intents: tuple[Intent, ...] = tuple(registry.game(game).intents) if game else ()

    @property
    def players(self) -> tuple[str, ...]:
        """Clockwise."""
        return ()

    @property
    def finished(self) -> bool:
        return False

    @property
    def timed(self) -> bool:
        """Whether players are up against a clock just now."""
        return False

    @property
    def guards_seats(self) -> bool:
        """Whether even a free seat would show a secret now, so that taking it needs the table's consent."""
        return False

    def phase(self, seat: str | None = None) -> int:
        """The flags that hold now, for the table or one seat, as its intents name them."""
        return ALWAYS

    def open(self, resumed: bool) -> None:
        """Greet the table, and take up wherever the party stands."""

    def expect(self, start: float) -> Expect:
        """What to listen for in speech that began then."""
        intents = [*self.stage.asking.replies, *listened_for(self.intents, self.phase())]
        return expecting(self.stage.language.phrases.menu(intents).wordings())

    def understands(self, text: str) -> bool:
        """Whether words that open with the host's name are the game's own, as "host, my hand" is."""
        return False

    def hear(self, said: Utterance) -> None:
        """Its times are the table's."""
        menu = self.stage.language.phrases.menu([*Reply, *recognised(self.intents, self.phase())])
        if (meaning := menu.match(said.heard.text)) and (said.heard.sure or not meaning.intent.use.grave):
            self.act(Action(meaning.intent))

    def act(self, action: Action) -> None:
        """Also gets the commands that are about the game, such as undo. What does not fit now is ignored."""
        self.stage.asking.take(action.intent)

    def view(self, audience: Audience) -> object:
        """A frozen dataclass of plain values."""
        return None

    def may_overhear(self, audience: Audience) -> bool:
        """Whether they may be shown what the host last heard, which can give a secret away."""
        return False

    def checkpoint(self) -> None:
        """Note in the journal whatever is not a move, such as the time left."""

    def give_help(self, line: str) -> None:
        """The game's own line, and then the commands."""
        phrases = self.stage.language.phrases.phrases
        *most, last = (phrases.get(f"short.{each}", phrases[each])[0] for each in Command if each.use.in_help)
        self.stage.say(line)
        self.stage.say("commands", most=", ".join(most), last=last)

    def answer_question(self, question: str) -> bool:
        """Whether it was about the rules or the points. This game's topics come before the others'."""
        stage, game = self.stage, self.game
        book = stage.language.phrases
        topics = {
            key.removeprefix(_TOPIC): words for key, words in book.phrases.items() if key.startswith(_TOPIC)
        }
        topic = min(
            book.mentioned(question, topics), key=lambda topic: not topic.startswith(f"{game}."), default=None
        )
        asks_why = book.mentioned(question, {"why": book.phrases.get(f"explain.{game}", ())})
        if asks_why and topic in (None, f"{game}.winning"):
            stage.cut_off()
            self.act(Action(Command.EXPLAIN, text=question))
        elif topic:
            stage.cut_off()
            stage.say(f"answer.{topic}")
        return bool(asks_why or topic)
