"""The host's mouth: says lines one after another, and knows when the microphone would hear it."""

from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field

from voice_host.audio.loudspeaker import Loudspeaker, Playing
from voice_host.audio.sound import Sound
from voice_host.settings import VoiceSettings
from voice_host.speaking.chimes import Chime, chime
from voice_host.speaking.voices import Voice

_BREATH = 0.2
# After this much speech the host leaves a gap and listens, for longer if someone takes the chance.
_LONG_SPEECH = 6.0
_GAP = 0.9
_LONGEST_GAP = 3.0
# A line that the voice has not rendered by then is only shown.
_LONGEST_WAIT = 4.0


@dataclass(frozen=True)
class Line:
    text: str
    # Goes first, and is not cut off by a key.
    urgent: bool = False
    # 0 is the host's own voice.
    speaker: int = 0
    # More fields for the transcript.
    extra: Mapping[str, object] = field(default_factory=dict)


@dataclass
class _Spell:
    """One line on the air."""

    line: Line
    start: float
    end: float
    playing: Playing | None


class Narrator:
    """With no voice it is mute, and lines take no time. Unless `live`, time is not the real clock's."""

    def __init__(
        self,
        voice: Voice | None = None,
        loudspeaker: Loudspeaker | None = None,
        settings: VoiceSettings | None = None,
        *,
        live: bool = False,
    ) -> None:
        settings = settings or VoiceSettings()
        self.rate, self.volume, self.chime_volume = settings.rate, settings.volume, settings.chime_volume
        self.voice = voice
        self.loudspeaker = loudspeaker
        self.on_given_out: Callable[[Line | Chime], None] = lambda _: None
        self._echo = settings.echo_seconds
        self._live = live
        self._queue: deque[tuple[Line, Future[Sound | None]]] = deque()
        # Replaced whole, never changed in place: the microphone's thread reads it.
        self._spells: tuple[_Spell, ...] = ()
        self._now = self._next_at = self._speaking_since = self._waiting_since = 0.0
        self._chime_began, self._chime_ends = float("inf"), 0.0
        self._in_gap = False

    @property
    def busy(self) -> bool:
        return bool(self._queue) or self._now < self._quiet_at

    @property
    def audible(self) -> bool:
        """Whether the line that has just begun is coming out of a loudspeaker."""
        on_air = bool(self._spells) and self._spells[-1].start == self._now
        return on_air and self.loudspeaker is not None and not self.loudspeaker.lost

    @property
    def due(self) -> float | None:
        """When `advance` next has something to do."""
        if self._queue:
            return max(self._next_at, self._now)
        return self._quiet_at if self.busy else None

    @property
    def adjustments(self) -> dict[str, float]:
        """What the table can change by asking."""
        return {"rate": self.rate, "volume": self.volume, "chime_volume": self.chime_volume}

    def adjust(self, rate: float | None, volume: float | None, chime_volume: float | None) -> None:
        """None leaves it as it is."""
        self.rate = rate or self.rate
        self.volume = self.volume if volume is None else volume
        self.chime_volume = self.chime_volume if chime_volume is None else chime_volume

    def say(self, line: Line) -> None:
        if not self.voice:
            self.on_given_out(line)
            return
        if not self.busy:
            self._next_at = self._speaking_since = (
                self._now if line.urgent else max(self._now, self._chime_ends)
            )
        if not self._queue:
            self._waiting_since = self._now
        rendering = self.voice.render(line.text, rate=self.rate, speaker=line.speaker, urgent=True)
        if line.urgent:
            self._queue.insert(sum(waiting.urgent for waiting, _ in self._queue), (line, rendering))
        else:
            self._queue.append((line, rendering))

    def prepare(self, text: str, speaker: int = 0) -> None:
        """Render a line ahead, so that it starts at once when it is needed."""
        if self.voice:
            self.voice.render(text, rate=self.rate, speaker=speaker)

    def sound(self, name: Chime) -> None:
        """At once. The microphone stays open and the clock runs on."""
        if self.loudspeaker:
            self.loudspeaker.play(chime(name), self.chime_volume)
            if self._live:
                self._chime_began, self._chime_ends = self._now, self._now + chime(name).seconds
        self.on_given_out(name)

    def cut_off(self) -> list[Line]:
        """Stop all but the urgent lines. Returns those that were never begun."""
        dropped = [line for line, _ in self._queue if not line.urgent]
        self._queue = deque(waiting for waiting in self._queue if waiting[0].urgent)
        if self._spells and (spell := self._spells[-1]).end > self._now and not spell.line.urgent:
            if spell.playing:
                spell.playing.stop()
            spell.end = spell.playing.ends_at if spell.playing and self._live else self._now
            self._next_at = spell.end
        self._speaking_since, self._in_gap = self._now, False
        self._next_at = min(self._next_at, self._spells[-1].end + _BREATH) if self._spells else self._now
        return dropped

    def advance(self, now: float, someone_speaks: bool = False) -> None:
        self._now = now
        if (
            self._live
            and self._spells
            and (spell := self._spells[-1]).playing
            and spell.playing.ends_at != spell.end
        ):
            self._next_at += spell.playing.ends_at - spell.end
            spell.end = spell.playing.ends_at
        while self._queue and now >= self._next_at:
            line, rendering = self._queue[0]
            if self._in_gap and someone_speaks and not line.urgent and now < self._next_at + _LONGEST_GAP:
                return
            if (
                self._live
                and not rendering.done()
                and now < max(self._waiting_since, self._next_at) + _LONGEST_WAIT
            ):
                return
            self._queue.popleft()
            self._start(line, rendering.result() if rendering.done() or not self._live else None)

    def deaf(self, start: float, end: float) -> bool:
        """Whether the microphone may have heard the host's voice, or its echo, between these times."""
        return any(start < spell.end + self._echo and end > spell.start for spell in self._spells)

    def chimed_through(self, start: float, end: float) -> bool:
        """Whether the last chime, or its echo, was sounding for all of that time."""
        return self._chime_began <= start and end <= self._chime_ends + self._echo

    def just_before(self, moment: float, within: float) -> str:
        """The line whose echo had only just been given up on at that moment, if any."""
        recent = (s.line.text for s in self._spells if s.start <= moment <= s.end + self._echo + within)
        return " ".join(recent) if self._live else ""

    @property
    def _quiet_at(self) -> float:
        return self._spells[-1].end + self._echo if self._spells else float("-inf")

    def _start(self, line: Line, sound: Sound | None) -> None:
        if self._in_gap:
            self._speaking_since, self._in_gap = self._now, False
        if sound:
            spell = _Spell(line, self._now, self._now + sound.seconds, None)
            self._spells = (*self._spells[-7:], spell)
            if self.loudspeaker:
                spell.playing = self.loudspeaker.play(sound, self.volume)
                spell.end = spell.playing.ends_at if self._live else spell.end
            self._in_gap = (
                self._live and bool(self._queue) and spell.end - self._speaking_since > _LONG_SPEECH
            )
            self._next_at = spell.end + (self._echo + _GAP if self._in_gap else _BREATH)
        self.on_given_out(line)
