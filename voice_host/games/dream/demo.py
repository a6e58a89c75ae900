"""A short night that plays itself: synthetic players speak, and the real recogniser listens."""

import time
from collections.abc import Iterator

import numpy as np

from voice_host import languages
from voice_host.audio.conversion import resampled
from voice_host.audio.sound import RATE, Samples
from voice_host.cards import Card
from voice_host.decks import with_shipped_lists
from voice_host.games.dream.conductor.board import DreamBoard
from voice_host.games.dream.rules.state import Phase
from voice_host.host.host import Host
from voice_host.host.intents import Action, Command
from voice_host.host.setup import Setup, new_setup
from voice_host.rules import Crowd
from voice_host.settings import Settings
from voice_host.speaking.voices import Voice

_NIGHT_SECONDS = 30
_PAUSE = 1.1
_STEP = 0.1
_PARTS = (Phase.DUSK, Phase.NIGHT, Phase.LAST_GUESS, Phase.STORY, Phase.REVIEW)


def demo_setup(settings: Settings) -> Setup:
    script = languages.load(settings.language).phrases.phrases
    return new_setup(
        settings,
        "dream",
        script["demo.players"],
        rounds=1,
        in_order=True,
        wordlist=with_shipped_lists(map(Card, script["demo.words"]), settings.language),
        dream={"night_seconds": _NIGHT_SECONDS},
    )


class DemoPlayers:
    def __init__(self, host: Host, voice: Voice) -> None:
        self._host = host
        self._voice = voice
        self._language = host.stage.language

    def sound(self) -> Iterator[Samples]:
        """What a microphone on their table would pick up."""
        script = self._language.phrases.phrases
        for phase in _PARTS:
            lines = [line.split(maxsplit=1) for line in script[f"demo.{phase}"]]
            for seat, text in lines:
                yield from self._wait(_PAUSE)
                if self._phase is phase:
                    yield from self._say(int(seat), text)
            yield from self._wait(_PAUSE)
            while phase is Phase.NIGHT and self._phase is phase:
                yield _silence(_STEP)
            if self._phase is phase:
                print(self._language.labels("demo.unheard"), flush=True)
                self._host.submit(Action(Command.SAY, text=lines[-1][1]))

    @property
    def _phase(self) -> Phase:
        board = self._host.board(Crowd.ROOM).view
        assert isinstance(board, DreamBoard)
        return board.game.phase

    def _wait(self, seconds: float) -> Iterator[Samples]:
        """Until the host has been quiet for that long."""
        narrator, quiet = self._host.stage.narrator, 0.0
        while quiet < seconds:
            quiet = 0.0 if narrator.busy else quiet + _STEP
            if narrator.loudspeaker and not narrator.busy:
                time.sleep(_STEP)
            yield _silence(_STEP)

    def _say(self, seat: int, text: str) -> Iterator[Samples]:
        name = self._language.phrases.phrases["demo.players"][seat]
        print(self._language.labels("demo.says", name=name, text=text), flush=True)
        if sound := self._voice.render(text, speaker=seat + 1).result():
            if loudspeaker := self._host.stage.narrator.loudspeaker:
                loudspeaker.play(sound, self._host.stage.narrator.volume)
                time.sleep(sound.seconds)
            yield resampled(sound, RATE)


def _silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)
