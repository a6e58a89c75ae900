"""Waiting for the guess that a lone cue, the key or the button has announced."""

from dataclasses import dataclass

from voice_host.host.clock import Timer, Timers


@dataclass(frozen=True)
class Cue:
    """Speech that begins within these times is the guess at this card."""

    since: float
    until: float
    card: int
    # Then only a few words are the guess.
    perhaps: bool = False
    # It was the key, the button or another player's voice, so the guess need not be in the dreamer's.
    any_voice: bool = False


class Cues:
    def __init__(self, timers: Timers) -> None:
        self._timers = timers
        self.latest: Cue | None = None

    @property
    def open(self) -> bool:
        return self.latest is not None

    def at(self, start: float) -> Cue | None:
        return self.latest if self.latest and self.latest.since <= start <= self.latest.until else None

    def begin(self, cue: Cue) -> None:
        self.latest = cue
        self._timers.set("cue", Timer(cue.until, self.close))

    def close(self) -> None:
        self.latest = None
        self._timers.cancel("cue")
