"""What anyone may ask of the host at any time, after its name."""

from collections.abc import Callable

from voice_host.hearing.ear import Expect, Heard
from voice_host.host.conductor import Action, Conductor
from voice_host.host.expecting import COMMANDS, GRAVE, expecting, with_commands
from voice_host.host.questions import answer_question
from voice_host.host.stage import Stage
from voice_host.speaking.chimes import Chime

# "Host" and the command often come with a pause between them.
_AFTER_NAME = 3.0
_RATE_STEP = 1.2
_SLOWEST, _FASTEST = 0.5, 3.0
_VOLUME_STEP = 1.4
_QUIETEST, _LOUDEST = 0.1, 2.0
# What a game still attends to during a pause.
_WHILE_PAUSED = frozenset({*COMMANDS, "explain", "reseat", "night_seconds", "turn_seconds"})


def _stepped(volume: float, up: bool) -> float:
    """Never quite silent, or nobody could tell that the host is still there."""
    return min(max(volume * (_VOLUME_STEP if up else 1 / _VOLUME_STEP), _QUIETEST), _LOUDEST)


class Commands:
    def __init__(self, stage: Stage, conductor: Callable[[], Conductor]) -> None:
        self.paused = False
        self.quit = False
        self.confirming_quit = False
        # Off while a conductor, such as the kitchen's, answers to the host's name itself.
        self.listening = True
        # Each is offered free words after the host's name, and says whether it took them.
        self.requests: list[Callable[[str], bool]] = []
        self._until_spoken_to = False
        self._stage = stage
        self._conductor = conductor
        self._named_until = float("-inf")
        self._book = book = stage.language.phrases
        self._offered: dict[str, Callable[[], None]] = {}
        self._menu = book.menu(COMMANDS)
        self._answers = book.menu(["yes", "no"])
        self._while_paused = book.menu(["resume"])

    def reset(self) -> None:
        self.paused = self.quit = self.confirming_quit = self._until_spoken_to = False

    def offer(self, intent: str, answer: Callable[[], None]) -> None:
        """Add a command. Its phrases are in the language files."""
        self._offered[intent] = answer
        self._menu = self._book.menu([*COMMANDS, *self._offered])

    def answer(self, intent: str) -> None:
        """Give the answer to an offered command unasked, without cutting anything off."""
        self._offered[intent]()

    def expect(self, start: float, game: Expect) -> Expect:
        if not self.listening:
            return game
        expect = Expect() if self.paused and not self._until_spoken_to else game
        if start <= self._named_until:
            expect = expecting(self._menu.wordings(), expect)
        if self.confirming_quit:
            expect = expecting(self._answers.wordings(), expect)
        return with_commands(expect, self._book, self._menu)

    def hear(self, start: float, end: float, heard: Heard) -> bool:
        """Whether this was for the host itself, or came during a pause. Times are real ones."""
        if not self.listening:
            return False
        self._spoken_to()
        named, self._named_until = start <= self._named_until, float("-inf")
        rests = self._book.after(heard.text, self._book.host_names)
        if rests and not rests[0]:
            self._named_until = end + _AFTER_NAME
            return True
        requests = rests or ([heard.text] if named else [])
        meanings = [self._menu.match(text) for text in requests]
        if self.confirming_quit:
            meanings.append(self._answers.match(heard.text))
        elif self.paused and heard.sure:
            meanings.append(self._while_paused.match(heard.text))
        meaning = next(filter(None, meanings), None)
        if not meaning and not self.paused and self._conductor().understands(heard.text):
            return False
        if meaning and (heard.sure or meaning.intent not in (*GRAVE, "yes")):
            self.act(Action(meaning.intent))
        return (
            meaning is not None or (bool(requests) and self._request(requests[0], bool(rests))) or self.paused
        )

    def _request(self, text: str, in_one_breath: bool) -> bool:
        """At night, what follows the host's name may after all be a hint or table talk."""
        conductor = self._conductor()
        addressed = in_one_breath and not conductor.timed
        if len(text.split()) < 2 and not addressed:
            return False
        if any(request(text) for request in self.requests) or answer_question(self._stage, conductor, text):
            return True
        if addressed:
            self._stage.aside("not_understood")
        return addressed

    def pause(self, line: str = "paused") -> None:
        self.paused = True
        self._conductor().checkpoint()
        self._stage.aside(line)

    def pause_after_restart(self) -> None:
        """A file or a pipe need not say "resume": its first words will do."""
        if self._stage.live:
            self.pause()
        else:
            self.paused = self._until_spoken_to = True

    def _spoken_to(self) -> None:
        if self._until_spoken_to:
            self.paused = self._until_spoken_to = False

    def act(self, action: Action) -> None:
        stage, name = self._stage, action.name
        self._spoken_to()
        if self.confirming_quit and name in ("yes", "no"):
            name = "stop" if name == "yes" else "resume"
        if name in (*COMMANDS, *self._offered, "stop"):
            stage.cut_off()
        match name:
            case "pause":
                self.pause()
            case "resume" if self.paused:
                self.paused = self.confirming_quit = False
                stage.aside("resumed")
            case "repeat":
                stage.repeat()
            case "faster" | "slower":
                step = _RATE_STEP if name == "faster" else 1 / _RATE_STEP
                stage.narrator.rate = min(max(stage.narrator.rate * step, _SLOWEST), _FASTEST)
                stage.aside(name)
            case "louder" | "quieter":
                stage.narrator.volume = _stepped(stage.narrator.volume, name == "louder")
                stage.aside(name)
            case "chimes_louder" | "chimes_quieter":
                stage.narrator.chime_volume = _stepped(stage.narrator.chime_volume, name == "chimes_louder")
                stage.sound(Chime.NEXT_WORD)
            case "quit" if stage.live and not self.confirming_quit:
                self.confirming_quit = True
                self.pause("confirm_quit")
            case "quit" | "stop":
                self.quit, self.confirming_quit = True, False
                self._conductor().checkpoint()
                stage.aside("goodbye" if self._conductor().saving else "goodbye_unsaved")
            case _ if name in self._offered:
                self._offered[name]()
            case _ if name in _WHILE_PAUSED or not self.paused:
                self._conductor().act(action)
