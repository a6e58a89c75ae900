"""What the host needs of a game."""

from collections.abc import Mapping, Sequence

from voice_host import registry
from voice_host.hearing.ear import Expect, Heard, Utterance, Voiceprint, Whose
from voice_host.host.intents import (
    ALWAYS,
    Action,
    Command,
    Intent,
    Reply,
    Request,
    Span,
    allowed,
    expecting,
    listened_for,
    recognised,
)
from voice_host.host.setup import is_computer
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
    def people(self) -> list[str]:
        return [name for name in self.players if not is_computer(name) and name not in self.absent]

    @property
    def absent(self) -> tuple[str, ...]:
        """Those who have left, and whose seats stand until the round ends."""
        return ()

    @property
    def former(self) -> Mapping[str, int]:
        """The totals of those who played in this game and have no seat now."""
        return {}

    @property
    def seats(self) -> tuple[int, int]:
        """The fewest players, and the most."""
        return registry.game(self.game).seats

    @property
    def may_reseat(self) -> bool:
        """Otherwise a player who leaves is passed to `act` as `Command.LEAVE`, not as a new circle."""
        return False

    @property
    def may_deal_again(self) -> bool:
        return False

    @property
    def may_reopen(self) -> bool:
        """Whether the game is over, and its last scores rest on something that the table may correct."""
        return False

    @property
    def occasion(self) -> Mapping[Span, object]:
        """What marks the present scene, step and turn. Every player is sent this, so it holds no secret."""
        return {}

    @property
    def tells_voices(self) -> bool:
        """Whether it matters in this game who speaks."""
        return False

    @property
    def records_speech(self) -> bool:
        """Whether each utterance now gets a line in the transcript."""
        return False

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

    @property
    def awaits_reply(self) -> bool:
        """Whether the host has just said something that the table may well answer."""
        return self.stage.asking.just_asked

    @property
    def waits_for_sentence(self) -> bool:
        """Whether a spoken answer may come in parts, and is worth a moment's wait."""
        return False

    @property
    def cards(self) -> Sequence[str]:
        """The words that the table may name in a ruling just now."""
        return ()

    @property
    def can_do(self) -> str:
        """The line that says in a few words what the host can be asked just now."""
        return "can_do"

    def phase(self, seat: str | None = None) -> int:
        """The flags that hold now, for the table or one seat, as its intents name them."""
        return ALWAYS

    def open(self, resumed: bool) -> None:
        """Greet the table, and take up wherever the party stands."""

    def reopen(self) -> None:
        """Take the last scores back, and wait for corrections."""

    def is_correction(self, text: str) -> bool:
        """Whether these words, said after the end, would change the last scores."""
        return False

    def whose(self, start: float, voiceprint: Voiceprint) -> Whose:
        """Who began to speak then, in that voice. No secret may play a part in this."""
        if not self.stage.speakers.known.introduced:
            return Whose(voiceprint=voiceprint)
        return self.stage.speakers.whose(voiceprint, dict.fromkeys(self.people, 1.0))

    def ends_introductions(self, text: str) -> bool:
        """Whether these words show that the table has simply begun to play."""
        return False

    def expect_from(self, start: float, whose: Whose) -> Expect:
        """As `expect`, for a game in which that depends on the speaker."""
        return self.expect(start)

    def expect(self, start: float) -> Expect:
        """What to listen for in speech that began then."""
        intents = [*self.stage.asking.replies, *listened_for(self.intents, self.phase())]
        return expecting(self.stage.language.phrases.menu(intents).wordings())

    def understands(self, heard: Heard, named: bool) -> bool:
        """Whether the game takes these words as they are, so that no meaning need be inferred.

        If they were said to the host by name, that has been taken off.
        """
        return self.answers_with(heard.text)

    def answers_with(self, text: str) -> bool:
        """Whether it is one of the game's phrases that means something now."""
        menu = self.stage.language.phrases.menu(
            [*self.stage.asking.replies, *allowed(recognised(self.intents), self.phase())]
        )
        return menu.match(text) is not None

    def senses(self, named: bool) -> Mapping[str, Intent]:
        """The labels of the example wordings that make sense just now, and what each would mean."""
        intents = [*self.stage.asking.replies, *allowed(self.intents, self.phase())]
        return {intent: intent for intent in intents if intent.use.inferred}

    def considered(self, request: Request, cards: Sequence[str], began: float) -> Request | None:
        """An inferred request, as the game would have it. It carries the words, which named `cards`."""
        return request

    def grants(self, text: str) -> bool:
        """Whether it met a request, made after the host's name, that only this game knows."""
        return False

    def plain_questions(self) -> list[str]:
        """The labels that are met with a line and no more, such as the questions about a rule."""
        lines = self.stage.language.lines.templates
        answered = [key.removeprefix("answer.") for key in lines if key.startswith("answer.")]
        return [f"{_TOPIC}{key}" if "." in key else key for key in answered]

    def answer_plainly(self, label: str) -> None:
        self.stage.cut_off()
        self.stage.say(f"answer.{label.removeprefix(_TOPIC)}")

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

    def asks_why(self, question: str) -> bool:
        book = self.stage.language.phrases
        return bool(book.mentioned(question, {"why": book.phrases.get(f"explain.{self.game}", ())}))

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
        asks_why = self.asks_why(question)
        if asks_why and topic in (None, f"{game}.winning"):
            stage.cut_off()
            self.act(Action(Command.EXPLAIN, text=question))
        elif topic:
            self.answer_plainly(topic)
        return bool(asks_why or topic)
