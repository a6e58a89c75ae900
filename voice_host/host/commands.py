"""What anyone may ask of the host at any time, after its name."""

from __future__ import annotations

from typing import TYPE_CHECKING

from voice_host.hearing.ear import Expect, Utterance
from voice_host.host.asking import Asking, Dialogue, Question
from voice_host.host.intents import (
    Action,
    Command,
    Intent,
    Joining,
    Reply,
    expecting,
    listened_for,
    with_commands,
)
from voice_host.languages.phrases import Meaning, Menu
from voice_host.speaking.chimes import Chime

if TYPE_CHECKING:
    from voice_host.host.host import Host

# "Host" and the command often come with a pause between them.
_AFTER_NAME = 3.0
_RATE_STEP = 1.2
_SLOWEST, _FASTEST = 0.5, 3.0
_VOLUME_STEP = 1.4
_QUIETEST, _LOUDEST = 0.1, 2.0


def _stepped(volume: float, up: bool) -> float:
    """Never quite silent, or nobody could tell that the host is still there."""
    return min(max(volume * (_VOLUME_STEP if up else 1 / _VOLUME_STEP), _QUIETEST), _LOUDEST)


class Commands:
    def __init__(self, host: Host) -> None:
        self.paused = False
        self.quit = False
        self._host = host
        self._stage = stage = host.stage
        # Apart from the game's own question, which stays open meanwhile.
        self._asking = Asking(stage, timer="quit")
        self._until_spoken_to = False
        self._named_until = float("-inf")
        self._book = book = stage.language.phrases
        self._spoken: list[Intent] = [*listened_for(Command), *(Joining if host.phones else ())]
        self._menu = book.menu(self._spoken)
        self._replies: Menu[Intent] = book.menu(Reply)

    @property
    def confirming_quit(self) -> bool:
        return self._asking.question is not None

    def reset(self) -> None:
        self.paused = self.quit = self._until_spoken_to = False
        self._asking.end()

    def expect(self, start: float, game: Expect) -> Expect:
        expect = Expect() if self.paused and not self._until_spoken_to else game
        if start <= self._named_until:
            expect = expecting(self._menu.wordings(), expect)
        if self.confirming_quit:
            expect = expecting(self._replies.wordings(), expect)
        return with_commands(expect, self._book, self._menu)

    def hear(self, said: Utterance) -> bool:
        """Whether this was for the host itself, or came during a pause. Its times are real ones."""
        self._spoken_to()
        heard = said.heard
        named, self._named_until = said.start <= self._named_until, float("-inf")
        rests = self._book.after(heard.text, self._book.host_names)
        if rests and not rests[0]:
            self._named_until = said.end + _AFTER_NAME
            return True
        requests = rests or ([heard.text] if named else [])
        meanings: list[Meaning[Intent] | None] = [self._menu.match(text) for text in requests]
        if self.confirming_quit:
            meanings.append(self._replies.match(heard.text))
        elif self.paused and heard.sure:
            meanings.append(self._book.menu([Command.RESUME]).match(heard.text))
        meaning = next(filter(None, meanings), None)
        if not meaning and not self.paused and self._host.conductor.understands(heard.text):
            return False
        if meaning and (heard.sure or not (meaning.intent.use.grave or meaning.intent is Reply.YES)):
            self.act(Action(meaning.intent))
        return (
            meaning is not None or (bool(requests) and self._request(requests[0], bool(rests))) or self.paused
        )

    def pause(self, line: str | None = "paused") -> None:
        self.paused = True
        self._host.checkpoint()
        if line:
            self._stage.aside(line)

    def pause_after_restart(self) -> None:
        """A file or a pipe need not say "resume": its first words will do."""
        if self._stage.live:
            self.pause()
        else:
            self.paused = self._until_spoken_to = True

    def act(self, action: Action) -> None:
        stage, host, intent = self._stage, self._host, action.intent
        narrator = stage.narrator
        self._spoken_to()
        if intent in self._spoken or self._asking.takes(intent):
            stage.cut_off()
        if self._asking.take(intent):
            return
        match intent:
            case Command.PAUSE:
                self.pause()
            case Command.RESUME if self.paused:
                self._resume()
            case Command.REPEAT:
                stage.repeat()
            case Command.FASTER | Command.SLOWER:
                step = _RATE_STEP if intent is Command.FASTER else 1 / _RATE_STEP
                narrator.rate = min(max(narrator.rate * step, _SLOWEST), _FASTEST)
                stage.aside(intent)
            case Command.LOUDER | Command.QUIETER:
                narrator.volume = _stepped(narrator.volume, intent is Command.LOUDER)
                stage.aside(intent)
            case Command.CHIMES_LOUDER | Command.CHIMES_QUIETER:
                narrator.chime_volume = _stepped(narrator.chime_volume, intent is Command.CHIMES_LOUDER)
                stage.sound(Chime.NEXT_WORD)
            case Command.QUIT if stage.live:
                self._asking.begin(self._confirm_quit())
            case Command.QUIT:
                self._stop()
            case Joining.PHONES if host.phones:
                host.phones.read_invitation(stage)
            case Joining.ADMIT if host.phones:
                host.phones.admit()
            case _ if (intent.use.while_paused or not self.paused) and intent in host.may_send(action.by):
                host.conductor.act(action)

    def _request(self, text: str, in_one_breath: bool) -> bool:
        """Against the clock, what follows the host's name may after all be a move or table talk."""
        conductor, lobby = self._host.conductor, self._host.lobby
        addressed = in_one_breath and not conductor.timed
        if len(text.split()) < 2 and not addressed:
            return False
        if (lobby and lobby.grant_in_game(text)) or conductor.answer_question(text):
            return True
        if addressed:
            self._stage.aside("not_understood")
        return addressed

    def _spoken_to(self) -> None:
        if self._until_spoken_to:
            self.paused = self._until_spoken_to = False

    def _confirm_quit(self) -> Dialogue[None]:
        self.pause(None)
        answer = yield Question("confirm_quit", answers=(*Reply, Command.QUIT, Command.RESUME), aside=True)
        if answer.intent in (Reply.YES, Command.QUIT):
            self._stop()
        else:
            self._resume()

    def _resume(self) -> None:
        self.paused = False
        self._stage.aside("resumed")

    def _stop(self) -> None:
        self.quit = True
        self._host.checkpoint()
        self._stage.aside("goodbye" if self._host.saving else "goodbye_unsaved")
