"""All that a conductor can do to the room: speak, ask, chime, keep time, listen again and record."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from voice_host.hearing.ear import Utterance
from voice_host.hearing.hearing import Hearing
from voice_host.host.asking import Asking
from voice_host.host.clock import TableClock, Timers
from voice_host.host.intents import Reply
from voice_host.host.narrator import Line, Narrator
from voice_host.host.overheard import Overheard
from voice_host.host.speakers import Speakers
from voice_host.languages import Language
from voice_host.speaking.chimes import Chime

Record = Callable[[Mapping[str, object]], None]

_CAPTIONS_KEPT = 60
_CHATTER = 0.7


@dataclass(frozen=True)
class Caption:
    """A line as screens show it. Numbers only grow, so that a screen can tell which are new."""

    number: int
    text: str
    # Otherwise it was only shown: the host was mute, had no voice, or was cut off first.
    aloud: bool


class Stage:
    def __init__(
        self,
        language: Language,
        narrator: Narrator,
        hearing: Hearing,
        *,
        now: float = 0.0,
        live: bool = False,
        counts_down: bool = False,
        record: Record = lambda _: None,
        speakers: Speakers | None = None,
    ) -> None:
        self.language = language
        self.narrator = narrator
        self.hearing = hearing
        self.speakers = speakers or Speakers()
        self.overheard = Overheard(self._record_at)
        # People are in the room, so there is time for a lesson or a second question.
        self.live = live
        # Piped typing is not live, but it does run on the real clock.
        self.counts_down = live or counts_down
        self.record = record
        # Somebody is speaking, or has spoken and not been understood yet.
        self.someone_speaks = False
        self.interpreter = language.interpreter()
        self.table_knows_game = False
        # None until the table has said.
        self.asked_to_be_brief: bool | None = None
        # How many the host has begun or queued.
        self.lines_and_sounds = 0
        self.questions_asked = 0
        # The scores and the winners, once the game in play has given them.
        self.result: tuple[dict[str, int], tuple[str, ...]] | None = None
        # A file or a pipe has run out, so nothing is worth waiting for.
        self.input_ended = False
        self.real = self._origin = now
        self.clock = TableClock(now)
        self.timers = Timers()
        self.asking = Asking(self)
        self.captions: deque[Caption] = deque(maxlen=_CAPTIONS_KEPT)
        self._seed, self._occasion = "", 0
        self._last_speech: list[Line] = []
        self._speech_is_over = True
        narrator.on_given_out = self._given_out
        narrator.advance(now)

    @property
    def now(self) -> float:
        """The table's time."""
        return self.clock.at(self.real)

    @property
    def brief(self) -> bool:
        return self.table_knows_game if self.asked_to_be_brief is None else self.asked_to_be_brief

    def wording(self, key: str, /, **values: object) -> str:
        """A line may have a brief form, which may be to say nothing."""
        lines = self.language.lines
        if self.brief and f"brief.{key}" in lines.templates:
            key = f"brief.{key}"
        return lines.varied(key, self._seed, self._occasion, values)

    def puzzled_by(self, said: Utterance, line: str | None = None) -> None:
        """Say what would answer the open question, unless this was only a laugh, a groan or a noise."""
        text = said.heard.text
        if (
            self.asking.just_asked
            and self.language.phrases.content(text)
            and self.interpreter.chances(text)["chatter"] < _CHATTER
        ):
            self.asking.nudge(line)

    def reply_in(self, text: str) -> Reply | None:
        """The yes or no that these words surely are, as the answer to a question."""
        if meaning := self.language.phrases.menu(Reply).match(text):
            return meaning.intent
        meant = self.interpreter.infer(text, {reply: reply for reply in Reply}, addressed=True)
        return meant.intent if meant and meant.sure else None

    def say(self, key: str, /, **values: object) -> None:
        self.speak(Line(self.wording(key, **values)))

    def speak(self, line: Line) -> None:
        if not line.text:
            return
        if self._speech_is_over:
            self._last_speech, self._speech_is_over = [], False
        self._last_speech.append(line)
        self._say(line)

    def aside(self, key: str, /, **values: object) -> None:
        """A line about the host itself, which "repeat" passes over."""
        self._say(Line(self.wording(key, **values)))

    def vary(self, occasion: int, seed: int | None = None) -> None:
        """Together these choose among a line's wordings. The seed is the party's, so it is given once."""
        self._occasion, self._seed = occasion, self._seed if seed is None else str(seed)

    def clear(self) -> None:
        """For a new scene: no timer runs, and no question is open."""
        self.asking.end()
        self.timers.clear()

    def repeat(self) -> None:
        for line in self._last_speech:
            self._say(Line(line.text, speaker=line.speaker))

    def end_speech(self) -> None:
        """What is said next is a new speech, as far as "repeat" goes."""
        self._speech_is_over = True

    def sound(self, name: Chime) -> None:
        self.lines_and_sounds += 1
        self.narrator.sound(name)

    def cut_off(self) -> None:
        for line in self.narrator.cut_off():
            self._caption(line.text, aloud=False)

    def _say(self, line: Line) -> None:
        self.lines_and_sounds += 1
        self.narrator.say(line)

    def _record_at(self, moment: float, entry: Mapping[str, object]) -> None:
        self.record({"t": round(moment - self._origin, 3), **entry})

    def _given_out(self, what: Line | Chime) -> None:
        if isinstance(what, Chime):
            self._record_at(self.real, {"to": "room", "kind": "sound", "text": what.value})
            return
        self._record_at(self.real, {"to": "room", "kind": "say", "text": what.text, **what.extra})
        self._caption(what.text, aloud=self.narrator.audible)

    def _caption(self, text: str, aloud: bool) -> None:
        self.captions.append(Caption(self.captions[-1].number + 1 if self.captions else 1, text, aloud))
