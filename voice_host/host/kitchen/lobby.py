"""The conductor between games: sleeps until it hears the host's name, then runs a dialogue."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from voice_host import registry
from voice_host.hearing.ear import Expect, Utterance
from voice_host.host.address import Named, address_in
from voice_host.host.asking import Answer, Dialogue, Question
from voice_host.host.clock import Timer
from voice_host.host.conductor import Conductor
from voice_host.host.draft import Draft
from voice_host.host.intents import Action, Command, Intent, Reply, expecting
from voice_host.host.kitchen.interval import Interval
from voice_host.host.kitchen.kitchen import Kitchen, KitchenIntent
from voice_host.host.kitchen.setting_up import SettingUp, game_phrases
from voice_host.host.setup import Setup
from voice_host.languages.durations import seconds_in
from voice_host.languages.names import count_in, read_names
from voice_host.languages.phrases import Meaning
from voice_host.rules import Audience, Crowd
from voice_host.speaking.chimes import Chime

if TYPE_CHECKING:
    from voice_host.host.evening import Evening

# After its name alone, the host waits for the rest of the sentence before it speaks.
_REST_OF_SENTENCE = 2.5
_STRAIGHT_ON = 1.2
_QUIET_SPELL = 90.0


class Lobby(Conductor):
    def __init__(
        self, kitchen: Kitchen, draft: Draft, tell_host: Callable[[Action], None], evening: Evening
    ) -> None:
        super().__init__(kitchen.stage)
        self.has_screen = kitchen.has_screen
        self._evening = evening
        self._kitchen = kitchen
        self._tell_host = tell_host
        self.setting_up = SettingUp(kitchen, draft)
        self._book = self.stage.language.phrases
        self._asking = self.stage.asking
        self._wishes = [wish for game in registry.games().values() for wish in game.questions.wishes]
        commands: list[Intent] = [each for each in (*Command, *KitchenIntent) if each.use.between_games]
        self._any_time = self._book.menu([*commands, *self._wishes])
        self._named = False
        self._sleep_at = 0.0
        self._half_named_until = float("-inf")
        self._interval: Interval | None = None
        habits = kitchen.memory.read()
        self.stage.narrator.adjust(habits.rate, habits.volume, habits.chime_volume)
        self._sound = self.stage.narrator.adjustments

    @property
    def players(self) -> tuple[str, ...]:
        return self.setting_up.players if self._interval else ()

    @property
    def seats(self) -> tuple[int, int]:
        return 1, registry.most_players()

    @property
    def may_reseat(self) -> bool:
        return self._interval is not None

    def open(self, resumed: bool) -> None:
        self.stage.say("kitchen.hello")

    def follow(self, game: Conductor, setup: Setup) -> None:
        self.setting_up.follow(setup, tuple(name for name in game.players if name not in game.absent))
        self._interval = Interval(self, game, self._evening)
        self._named, self.intents = False, self._interval.offers

    def end_evening(self) -> None:
        self.setting_up.end_evening()
        self._interval, self.intents = None, ()

    def offer(self) -> None:
        self.begin(self.setting_up.play_again())

    def begin(self, dialogue: Dialogue[None]) -> None:
        self.stage.clear()
        self._asking.begin(dialogue, after_asking=self._sleep_unless_answered)

    def remember_sound(self) -> None:
        before, self._sound = self._sound, self.stage.narrator.adjustments
        if changed := {name: value for name, value in self._sound.items() if value != before[name]}:
            self._kitchen.memory.update(**changed)

    def grant_in_game(self, text: str) -> bool:
        """Whether words after the host's name were for the kitchen, though a game is on."""
        if self.has_screen:
            return False
        if self._book.menu([KitchenIntent.SLEEP]).match(text):
            self._tell_host(Action(Command.QUIT))
            return True
        return self.setting_up.grant(text, self._tell_host)

    def expect(self, start: float) -> Expect:
        book = self._book
        requests = [
            *book.menu([*(f"play_{game}" for game in registry.names()), KitchenIntent.PLAY]).wordings(),
            *book.menu(self.intents).wordings(1),
        ]
        named = tuple(f"{book.host_name} {wording}" for _, wording in requests)
        if not self.awake:
            following = requests if start <= self._half_named_until else []
            return expecting(following, Expect(phrases=named, grave=(book.host_name,), name=book.host_name))
        wordings = [*book.menu(self._question.answers).wordings(), *self._any_time.wordings(1)]
        if self._question.open:
            # Each phrase listened for is one more thing that a name or a number could be mistaken for.
            wordings = list(book.menu(self._question.answers).wordings(1))
        elif not self._asking.question:
            wordings += requests
        return expecting(
            wordings,
            Expect(phrases=(book.host_name,), grave=named, cues=self._question.cues, name=book.host_name),
        )

    def hear(self, said: Utterance) -> None:
        address = address_in(said.heard.text, self._book)
        named = address.named is Named.YES or bool(self._book.after(said.heard.text, self._book.host_names))
        # Nobody types by accident.
        typed = self.has_screen and not said.clip and not self._question.open
        if not (self.awake or typed or (named and said.heard.sure)):
            self._overhear(said, half_named=named and not address.rest)
            return
        text = address.rest if named else said.heard.text
        if not text:
            self._hear_name(said)
            return
        addressed, self._named = named or typed or self._named, False
        if self._interval and self._interval.hears(text, said, addressed):
            return
        if self._understood(text, said, addressed):
            return
        if self._question.open and not named:
            self._asking.answer(Answer(None, text, said))
        elif addressed and address.named is not Named.PERHAPS:
            self.stage.cut_off()
            self.stage.aside("evening.can_do" if self.has_screen else "kitchen.can_do")
            self._asking.ask_again()
        else:
            self.stage.puzzled_by(said)

    def act(self, action: Action) -> None:
        if self._interval and self._interval.takes(action):
            return
        match action.intent:
            case Command.QUIT if self.has_screen:
                self._tell_host(action)
            case KitchenIntent.SLEEP | Command.QUIT:
                self.stage.cut_off()
                self._sleep()
            case Command.HELP if self.has_screen:
                self.stage.say("evening.help")
            case Command.HELP:
                self.stage.cut_off()
                self.setting_up.give_help(asleep=not self._asking.question)
                self._asking.ask_again()
            case KitchenIntent.TEACH | Command.RULES:
                self.stage.cut_off()
                # A lesson in the middle of setting up loses none of the answers given so far.
                hold = self._asking.interrupt if self._asking.question else self.begin
                hold(self.setting_up.teach(action.text))
            case Command.SCORES:
                self.stage.say("no_scores")
            case intent if self._asking.takes(intent):
                self.stage.cut_off()
                self._asking.take(intent)

    def may_overhear(self, audience: Audience) -> bool:
        """What the household says while the host sleeps is nobody's business."""
        return audience is Crowd.TABLE and self.awake

    @property
    def _question(self) -> Question:
        return self._asking.question or Question(None)

    @property
    def awake(self) -> bool:
        return self._asking.question is not None or self._named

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
        self.stage.cut_off()
        self.stage.sound(Chime.WAKE)
        if not self._asking.question:
            greet = Timer(said.end + _REST_OF_SENTENCE, self._greet)
            self.stage.timers.set("greeting", greet)

    def _greet(self) -> None:
        if self._named:
            self._named = False
            self.begin(self.setting_up.play(None))

    def _understood(self, text: str, said: Utterance, addressed: bool) -> bool:
        book, question = self._book, self._question
        games = book.mentioned(text, {game: book.phrases[key] for key, game in game_phrases().items()})
        meant = self._inferred(text, addressed)
        answers = [meaning.intent] if (meaning := book.menu(question.answers).match(text)) else []
        if not answers and not question.open and len(text.split()) <= 8:
            # "Yes, with phones" is about the phones.
            choices = {each: book.phrases[each] for each in question.answers if not isinstance(each, Reply)}
            answers = book.mentioned(text, choices)
        if (
            meant
            and meant in question.answers
            and (len(answers) != 1 or (not meaning and meant is KitchenIntent.NO_PHONES))
        ):
            answers = [meant]
        wants_to_play = bool(games or book.mentioned(text, {"play": book.phrases["play_words"]}))
        wants_to_play |= meant in (KitchenIntent.PLAY, KitchenIntent.REMATCH, KitchenIntent.OTHER_GAME)
        command = self._any_time.match(text) if said.heard.sure and (addressed or not question.open) else None
        why = self._interval and self._interval.game.asks_why(text)
        if (
            not (command or games or why)
            and addressed
            and isinstance(meant, Intent)
            and meant.use.between_games
        ):
            command = Meaning(meant)
        if (
            addressed
            and not book.mentioned(text, {"play": book.phrases["play_words"]})
            and seconds_in(text, self.stage.language.code)
            and self.setting_up.grant(text, None)
        ):
            self._asking.ask_again()
        elif addressed and book.mentioned(text, {"teach": book.phrases[KitchenIntent.TEACH]}):
            self.act(Action(KitchenIntent.TEACH, text=next(iter(games), "")))
        elif len(answers) == 1 and not command:
            self.stage.cut_off()
            self._asking.answer(Answer(answers[0], text, said))
        elif command and command.intent not in self._wishes:
            own = command.intent in (*KitchenIntent, Command.QUIT, Command.SCORES)
            (self.act if own else self._tell_host)(Action(command.intent))
        elif (addressed or command) and not games and self._request(text):
            self._asking.ask_again()
        elif addressed and wants_to_play:
            self.stage.cut_off()
            self.stage.sound(Chime.WAKE)
            self.begin(self.setting_up.play(next(iter(games), None)))
        elif addressed and meant in self.plain_questions():
            self.answer_plainly(str(meant))
        else:
            return False
        return True

    def _inferred(self, text: str, addressed: bool) -> str | None:
        """What the words surely mean. To an open question most words are the answer, such as names."""
        question = self._question
        senses: dict[str, str] = {each: each for each in self.plain_questions() if addressed}
        if addressed:
            senses |= {each: each for each in (*Command, *KitchenIntent) if each.use.between_games}
            senses |= dict.fromkeys(("play", "rematch", "other_game", "ready"), KitchenIntent.PLAY)
        senses |= {each: each for each in question.answers}
        if KitchenIntent.EVERYONE in question.answers:
            senses["finished"] = KitchenIntent.EVERYONE
        if Reply.NO in question.answers and not question.open:
            senses["sleep"] = Reply.NO
        asked = addressed or (self._asking.just_asked and bool(self._asking.replies or not question.open))
        meant = self.stage.interpreter.infer(text, senses, addressed=asked)
        code = self.stage.language.code
        if (
            question.open
            and not addressed
            and (read_names(text, code, asked=True).names or count_in(text, code))
        ):
            return None
        return meant.intent if meant and meant.sure else None

    def _request(self, text: str) -> bool:
        """Whether it was a setting or a question, in free words."""
        game = self._interval.game if self._interval else self
        return self.setting_up.grant(text, None) or game.answer_question(text)

    def _sleep_unless_answered(self, question: Question) -> None:
        def doze_off() -> None:
            if self._asking.question:
                self._sleep()

        # Talk that is no answer does not keep the host awake.
        if question.line or question.patience is not None:
            self._sleep_at = self.stage.now + _QUIET_SPELL
        self.stage.timers.set("sleep", Timer(self._sleep_at, doze_off, reminder=True))

    def _sleep(self) -> None:
        self.stage.clear()
        self._named = False
        self.stage.say("evening.stays" if self.has_screen else "kitchen.sleep")
