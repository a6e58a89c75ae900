"""Making out what the table asks. Spoken to, the host acts, asks back, or says what it can do."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from voice_host.hearing.ear import Expect, Utterance
from voice_host.host.address import Address, Named, address_in
from voice_host.host.asking import Answer
from voice_host.host.checking import Checking
from voice_host.host.commands import Commands
from voice_host.host.intents import (
    ALWAYS,
    Action,
    Command,
    Intent,
    Joining,
    Reply,
    Request,
    allowed,
    expecting,
    listened_for,
    recognised,
    with_commands,
)
from voice_host.host.introductions import SKIP, skip_introductions
from voice_host.host.sentences import SAME_BREATH
from voice_host.languages.interpreter import Inference
from voice_host.languages.phrases import Menu
from voice_host.speaking.chimes import Chime

if TYPE_CHECKING:
    from voice_host.host.host import Host

# "Host" and the command often come with a pause between them.
_AFTER_NAME = 3.0
# If it may only have been table talk, what costs a card must be this likely, and a command at times more so.
_GRAVE_IF_OVERHEARD = 0.7
_UNLIKELY_COMMAND = 0.9
# And words that followed a question must be this likely an answer, for the host to ask about them.
_MAY_ANSWER = 0.4
_LONGEST_REPLY = 8
_SKIPPING = dict.fromkeys(("no_introductions", "next_card"), SKIP)
_WHILE_PAUSED = dict.fromkeys(("resume", "go_on", "ready"), Command.RESUME)
_AFTER_THE_NAME = {"wait": Command.PAUSE, "hush": Command.BRIEF, "ready": Command.RESUME}


class Requests:
    def __init__(self, host: Host, commands: Commands) -> None:
        self._host = host
        self._stage = stage = host.stage
        self._commands = commands
        self.checking = Checking(stage, self._carry_out)
        self._named_until = float("-inf")
        # The last words, if nothing was made of them: the host's name may yet follow.
        self._talk: Utterance | None = None
        # When the last words ended, and what the host had done by then.
        self._before = float("-inf"), (0, 0)
        self._book = book = stage.language.phrases
        self._joining: list[Intent] = list(Joining) if host.phones else []
        self._menu: Menu[Intent] = book.menu([*recognised(Command), *self._joining])
        self._listened: Menu[Intent] = book.menu([*listened_for(Command), *self._joining])
        self._replies: Menu[Intent] = book.menu(Reply)

    def expect(self, start: float, game: Expect) -> Expect:
        expect = game if self._commands.listens_to_game else Expect()
        if start <= self._named_until:
            expect = expecting(self._listened.wordings(), expect)
        if self._commands.confirming_quit or self.checking.request:
            expect = expecting(self._replies.wordings(), expect)
        if self._stage.asking.takes(SKIP):
            expect = expecting(self._book.menu([SKIP, *self._stage.asking.replies]).wordings(1), expect)
        return with_commands(expect, self._book, self._listened)

    def may_go_on(self, said: Utterance) -> bool:
        """Whether this may be only the first part of a request or an answer."""
        address, conductor = address_in(said.heard.text, self._book), self._host.conductor
        if address.named is Named.NO and said.start > self._named_until:
            return conductor.waits_for_sentence and (
                bool(self._replies.match(address.rest)) or not self.stands_alone(said)
            )
        rest = replace(said.heard, text=address.rest)
        return bool(rest.text) and not (
            self._menu.match(rest.text) or conductor.understands(rest, named=True)
        )

    def stands_alone(self, said: Utterance) -> bool:
        """Whether it is a phrase, a move or a new request, whatever came before it."""
        text = said.heard.text
        return any(self._book.after(text, self._book.host_names)) or self._host.conductor.understands(
            said.heard, named=not self._host.conductor.timed
        )

    def hear(self, said: Utterance) -> Utterance | None:
        """What is left for the game, if anything. Its times are real ones."""
        self._commands.spoken_to()
        talk, self._talk = self._talk, None
        # The host has acted on a sentence's first half, and the second must not count as another request.
        ended, doings = self._before
        is_tail = bool(said.clip) and said.start - ended < SAME_BREATH and doings != self._doings()
        self._before = said.end, self._doings()
        conductor, paused = self._host.conductor, self._commands.paused
        address = self._address(said)
        if not address.rest and talk and said.clip and said.start - talk.end < SAME_BREATH:
            address = Address(Named.YES, talk.heard.text)
        if not address.rest:
            self._named_until = said.end + _AFTER_NAME
            self._stage.sound(Chime.WAKE)
            return None
        bare = replace(said, heard=replace(said.heard, text=address.rest))
        if self._answers_the_host(bare) or self._is_command(bare, address.named):
            return None
        if not paused and self._answers_in_own_voice(bare, address.named):
            return None
        if address.named is not Named.NO:
            if not paused and conductor.understands(bare.heard, named=True):
                return bare
            if self._is_request(bare, address.named):
                return None
        if not paused and conductor.understands(said.heard, named=False):
            return said
        if not is_tail and self._is_overheard(said):
            return None
        self._talk = said
        return None if paused else said

    def _address(self, said: Utterance) -> Address:
        timed = self._host.conductor.timed and not self._commands.paused
        address = address_in(said.heard.text, self._book, timed)
        just_named = said.start <= self._named_until
        self._named_until = float("-inf")
        if just_named and address.named is Named.NO:
            return Address(
                Named.PERHAPS if timed and len(address.rest.split()) <= 2 else Named.YES, address.rest
            )
        return address

    def _answers_the_host(self, said: Utterance) -> bool:
        """Whether it was a yes or a no to a question of the host's own, rather than the game's."""
        if not (self._commands.confirming_quit or self.checking.request):
            return False
        reply = self._stage.reply_in(said.heard.text)
        names = {name: [name] for name in self._host.conductor.players}
        if reply is Reply.NO and self._book.mentioned(said.heard.text, names):
            # "No, that was Ann" says more than no.
            reply = None
        if reply and (said.heard.sure or reply is Reply.NO):
            self._host.act(Action(reply))
        elif reply:
            self._stage.aside("yes_or_no")
        else:
            self.checking.let_go()
        return reply is not None

    def _answers_in_own_voice(self, said: Utterance, named: Named) -> bool:
        """Whether it was for a question that any words may answer, such as an introduction."""
        stage, text = self._stage, said.heard.text
        question = stage.asking.question
        if not question or not (question.open or question.about_voices):
            return False
        if self._host.conductor.ends_introductions(text) and said.heard.sure:
            skip_introductions(stage)
            return False
        meaning = self._book.menu(question.answers).match(text) if said.heard.sure else None
        intent = meaning.intent if meaning else None
        if not intent and question.about_voices and len(text.split()) <= _LONGEST_REPLY:
            meant = stage.interpreter.infer(text, _SKIPPING, addressed=False)
            intent = SKIP if meant and meant.sure and said.heard.sure else None
        if not intent and not question.open:
            intent = stage.reply_in(text)
        if taken := bool(intent) or (question.open and named is not Named.YES):
            stage.asking.answer(Answer(intent, text, said))
        return taken

    def _is_command(self, said: Utterance, named: Named) -> bool:
        """One of the manual's, word for word."""
        meaning, paused = self._menu.match(said.heard.text), self._commands.paused
        if not meaning:
            return False
        intent, sure = meaning.intent, said.heard.sure
        if named is Named.NO and not (intent is Command.RESUME and paused and sure):
            return False
        if intent is Command.RESUME and not paused and self._host.conductor.answers_with(said.heard.text):
            return False
        clear = sure and named is not Named.NEARLY
        self._grant(Request(Action(intent, text=said.heard.text), clear or not intent.use.grave))
        return True

    def _is_request(self, said: Utterance, named: Named) -> bool:
        host, text = self._host, said.heard.text
        meant = self._infer(text, named=True, addressed=named is Named.YES)
        if (host.evening.lobby and host.evening.lobby.grant_in_game(text)) or host.conductor.grants(text):
            return True
        if (
            named is Named.YES
            and host.conductor.asks_why(text)
            and not (meant and meant.sure and meant.intent != Command.SCORES)
        ):
            host.conductor.answer_question(text)
        elif meant and meant.sure:
            self._follow(meant, said)
        elif named is not Named.YES:
            return False
        elif meant and isinstance(meant.intent, Intent):
            self._follow(meant, said)
        elif not host.conductor.answer_question(text):
            self._stage.cut_off()
            untimely = self._infer(text, named=True, addressed=True, any_time=True)
            line = "not_now" if untimely and untimely.sure else host.conductor.can_do
            self._stage.aside("paused" if host.paused else line)
        return True

    def _is_overheard(self, said: Utterance) -> bool:
        """Whether it was for the host all the same: an answer, or a question about the game."""
        asked = self._stage.asking.just_asked and not self._commands.paused
        addressed = self._host.conductor.awaits_reply and not self._commands.paused
        meant = self._infer(said.heard.text, named=False, addressed=addressed)
        # Half-heard talk must not stop the game.
        if not meant or (meant.intent is Command.PAUSE and not said.heard.sure):
            return False
        is_grave = isinstance(meant.intent, Intent) and meant.intent.use.grave
        is_command = isinstance(meant.intent, Command)
        # "What's that?" is more often said to a neighbour, and after a question an answer is likelier.
        if (is_grave and not addressed) or (is_command and (asked or len(said.heard.text.split()) < 3)):
            meant = replace(
                meant,
                sure=meant.sure and meant.chance >= (_GRAVE_IF_OVERHEARD if is_grave else _UNLIKELY_COMMAND),
            )
        if not (meant.sure or (asked and meant.chance >= _MAY_ANSWER and not is_command)):
            return False
        if not meant.sure:
            self._stage.asking.just_asked = False
        return self._follow(meant, said)

    def _infer(
        self, text: str, *, named: bool, addressed: bool, any_time: bool = False
    ) -> Inference[str] | None:
        conductor, paused = self._host.conductor, self._commands.paused
        senses: dict[str, str] = {}
        if named:
            senses |= {label: label for label in conductor.plain_questions()}
            possible = (
                *Command,
                *self._joining,
                *allowed(conductor.intents, ALWAYS if any_time else conductor.phase()),
            )
            senses |= {each: each for each in possible if each.use.inferred}
            senses |= _AFTER_THE_NAME
        elif not paused:
            senses |= {each: each for each in Command if each.use.overheard}
        if paused:
            senses |= _WHILE_PAUSED if named else {"resume": Command.RESUME}
        else:
            senses |= conductor.senses(named)
        seats = {self._book.called(seat): seat for seat in conductor.players}
        names = [*conductor.players, *seats]
        meant = self._stage.interpreter.infer(
            text, senses, addressed=addressed, names=names, cards=conductor.cards
        )
        return meant and replace(meant, names=tuple(seats.get(name, name) for name in meant.names))

    def _follow(self, meant: Inference[str], said: Utterance) -> bool:
        intent = meant.intent
        if not isinstance(intent, Intent):
            self._host.conductor.answer_plainly(intent)
            return True
        sure = meant.sure and (said.heard.sure or not intent.use.grave) and not intent.use.confirmed
        began = self._stage.clock.at(said.start)
        request = self._host.conductor.considered(
            Request(Action(intent, text=said.heard.text, players=meant.names), sure), meant.cards, began
        )
        if request:
            self._grant(request)
        return request is not None

    def _grant(self, request: Request) -> None:
        action = request.action
        asks_anyway = action.intent is Command.QUIT and self._stage.live
        if request.sure or asks_anyway or self.checking.was_about(action):
            self._carry_out(action)
        else:
            self.checking.ask(action)

    def _carry_out(self, action: Action) -> None:
        """A request that comes to nothing is still answered."""
        host, stage = self._host, self._stage
        before = self._doings()
        self._commands.act(action, by_voice=True)
        if before == self._doings() and action.intent.use.answered:
            stage.aside("paused" if host.paused else "not_now")

    def _doings(self) -> tuple[int, int]:
        journal = self._host.journal
        return self._stage.lines_and_sounds, len(journal.entries) if journal else 0
