"""The conductor between games: sleeps until it hears the host's name, then runs a dialogue."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from voice_host.hearing.ear import Expect, Utterance
from voice_host.host.clock import Timer
from voice_host.host.conductor import Action
from voice_host.host.expecting import expecting
from voice_host.host.kitchen.dialogue import Answer, Dialogue, Question
from voice_host.host.kitchen.setting_up import GAMES
from voice_host.host.kitchen.wishes import WISHES
from voice_host.host.stage import Stage
from voice_host.rules import Audience, Crowd
from voice_host.speaking.chimes import Chime

# After its name alone, the host waits for the rest of the sentence before it speaks.
_REST_OF_SENTENCE = 2.5
_STRAIGHT_ON = 1.2
_QUIET_SPELL = 90.0
_MECHANICS = ("repeat", "faster", "slower", "louder", "quieter", "chimes_louder", "chimes_quieter")
_ANY_TIME = (*_MECHANICS, "help", "rules", "teach", "sleep", "quit", "scores", *WISHES)


@dataclass(frozen=True)
class LobbyView:
    awake: bool
    question: str


@dataclass(frozen=True)
class Errands:
    """What the lobby has the kitchen do."""

    # The dialogue for a request to play, with the game if it was named.
    play: Callable[[str | None], Dialogue[None]]
    teach: Callable[[str | None], Dialogue[None]]
    command: Callable[[Action], None]
    # A setting or a question in free words. Says whether it was one.
    request: Callable[[str], bool]


class Lobby:
    game = "kitchen"
    finished = timed = False
    saving = True

    def __init__(self, stage: Stage, errands: Errands) -> None:
        self._stage = stage
        self._book = stage.language.phrases
        self._errands = errands
        self._any_time = self._book.menu(_ANY_TIME)
        self._dialogue: Dialogue[None] | None = None
        self._question = Question(None)
        # The last question that was put into words, to be asked again.
        self._asked = Question(None)
        self._named = False
        self._sleep_at = 0.0
        self._half_named_until = float("-inf")

    def open(self, resumed: bool) -> None:
        self._dialogue, self._named = None, False

    def begin(self, dialogue: Dialogue[None]) -> None:
        self._dialogue = dialogue
        self._go_on(None)

    def expect(self, start: float) -> Expect:
        book = self._book
        requests = list(book.menu([*(f"play_{game}" for game in GAMES.values()), "play"]).wordings())
        named = tuple(f"{book.host_name} {wording}" for _, wording in requests)
        if not self._awake:
            following = requests if start <= self._half_named_until else []
            return expecting(following, Expect(grave=(book.host_name, *named)))
        wordings = [*book.menu(self._question.intents).wordings(), *self._any_time.wordings(1)]
        if self._question.open:
            # Each phrase listened for is one more thing that a name or a number could be mistaken for.
            wordings = list(book.menu(self._question.intents).wordings(1))
        elif not self._dialogue:
            wordings += requests
        return expecting(wordings, Expect(phrases=(book.host_name,), grave=named, cues=self._question.cues))

    def understands(self, text: str) -> bool:
        return True

    def hear(self, said: Utterance) -> None:
        rests = self._book.after(said.heard.text, self._book.host_names)
        if not self._awake and not (rests and said.heard.sure):
            self._overhear(said, half_named=rests == [""])
            return
        text = rests[0] if rests else said.heard.text
        if not text:
            self._hear_name(said)
            return
        addressed, self._named = bool(rests) or self._named, False
        if (
            not self._understood(text, said, addressed)
            and self._dialogue
            and self._question.open
            and not rests
        ):
            self._go_on(Answer(None, said, text))

    def act(self, action: Action) -> None:
        stage = self._stage
        if action.name in ("sleep", "quit"):
            stage.cut_off()
            self._sleep()
        elif action.name == "help":
            stage.cut_off()
            stage.say("kitchen.help" if self._dialogue else "kitchen.help_asleep")
            self._ask_again()
        elif action.name in ("teach", "rules"):
            stage.cut_off()
            self.begin(self._then_carry_on(self._errands.teach(GAMES.get(action.text))))
        elif self._dialogue and action.name in self._question.intents:
            stage.cut_off()
            self._go_on(Answer(action.name))

    def view(self, audience: Audience) -> LobbyView:
        line = self._asked.line if self._dialogue else None
        return LobbyView(self._awake, self._stage.wording(line, **self._asked.values) if line else "")

    def may_overhear(self, audience: Audience) -> bool:
        """What the household says while the host sleeps is nobody's business."""
        return audience is Crowd.TABLE and self._awake

    def checkpoint(self) -> None:
        pass

    @property
    def _awake(self) -> bool:
        return self._dialogue is not None or self._named

    def _overhear(self, said: Utterance, half_named: bool) -> None:
        """A name that was only half heard counts if a request to play follows straight on."""
        book, text = self._book, said.heard.text
        if said.start <= self._half_named_until and book.mentioned(
            text, {"play": book.phrases["play_words"]}
        ):
            self._understood(text, said, addressed=True)
        self._half_named_until = said.end + _STRAIGHT_ON if half_named else float("-inf")

    def _hear_name(self, said: Utterance) -> None:
        self._named = True
        self._stage.cut_off()
        self._stage.sound(Chime.WAKE)
        if not self._dialogue:
            greet = Timer(said.end + _REST_OF_SENTENCE, self._greet)
            self._stage.timers.set("greeting", greet)

    def _greet(self) -> None:
        if self._named:
            self._named = False
            self.begin(self._errands.play(None))

    def _understood(self, text: str, said: Utterance, addressed: bool) -> bool:
        book, question = self._book, self._question
        intents = question.intents if self._dialogue else ()
        games = book.mentioned(text, {intent: book.phrases[intent] for intent in GAMES})
        answers = [meaning.intent] if (meaning := book.menu(intents).match(text)) else []
        if not answers and not question.open and len(text.split()) <= 8:
            answers = book.mentioned(text, {intent: book.phrases[intent] for intent in intents})
            # "Yes, with phones" is about the phones.
            answers = [intent for intent in answers if intent not in ("yes", "no")] or answers
        wants_to_play = bool(games or book.mentioned(text, {"play": book.phrases["play_words"]}))
        command = self._any_time.match(text) if said.heard.sure and (addressed or not question.open) else None
        if addressed and book.mentioned(text, {"teach": book.phrases["teach"]}):
            self.act(Action("teach", text=next(iter(games), "")))
        elif len(answers) == 1 and not command:
            self._stage.cut_off()
            self._go_on(Answer(answers[0], said, text))
        elif command and command.intent not in WISHES:
            self._errands.command(Action(command.intent))
        elif (addressed or command) and not games and self._errands.request(text):
            self._ask_again()
        elif addressed and wants_to_play:
            self._stage.cut_off()
            self._stage.sound(Chime.WAKE)
            self.begin(self._errands.play(GAMES[games[0]] if games else None))
        else:
            return False
        return True

    def _then_carry_on(self, first: Dialogue[None]) -> Dialogue[None]:
        """A lesson in the middle of setting up loses none of the answers given so far."""
        interrupted, question = (
            self._dialogue,
            replace(self._question, line=self._asked.line, values=self._asked.values),
        )

        def both() -> Dialogue[None]:
            yield from first
            if not interrupted:
                return
            asking = question
            while True:
                try:
                    asking = interrupted.send((yield asking))
                except StopIteration:
                    return

        return both()

    def _go_on(self, answer: Answer | None) -> None:
        stage, dialogue = self._stage, self._dialogue
        assert dialogue
        stage.timers.clear()
        try:
            self._question = question = next(dialogue) if answer is None else dialogue.send(answer)
        except StopIteration:
            self._dialogue, self._question = None, Question(None)
            return
        if question.line:
            self._asked = question
            stage.say(question.line, **question.values)
        if question.patience is not None:
            stage.timers.set("silence", Timer(stage.now + question.patience, lambda: self._go_on(Answer())))
        elif self._asked.line:
            stage.remind(self._asked.line, **self._asked.values)
        # Talk that is no answer does not keep the host awake.
        if question.line or answer is None or question.patience is not None:
            self._sleep_at = stage.now + _QUIET_SPELL
        stage.timers.set("sleep", Timer(self._sleep_at, self._sleep, reminder=True))

    def _ask_again(self) -> None:
        if self._dialogue and self._asked.line:
            self._stage.say(self._asked.line, **self._asked.values)

    def _sleep(self) -> None:
        self._stage.timers.clear()
        self._dialogue, self._named, self._question = None, False, Question(None)
        self._stage.say("kitchen.sleep")
