"""A game of When I Dream that is fed clips, on a virtual clock."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

from voice_host import languages
from voice_host.games.dream.conductor.board import DreamBoard
from voice_host.games.dream.rules.views import View
from voice_host.hearing.ear import Clip, Ear, Expect, Heard, WordsFound
from voice_host.hearing.hearing import Hearing
from voice_host.hearing.voiceprints import SpeakerEncoder
from voice_host.host.host import Host
from voice_host.host.narrator import Narrator
from voice_host.host.setup import new_setup
from voice_host.host.speakers import Speakers
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.rules import Crowd
from voice_host.running.replay import Replay
from voice_host.settings import settings_in


class ToldEar:
    """Stands in for the recogniser where only the voices are in question. It is told each clip's words."""

    name = "told"

    def __init__(self) -> None:
        self.words: dict[Clip, str] = {}

    def hear(self, clip: Clip, expect: Expect) -> Heard:
        return Heard(self.words[clip])

    def hear_carefully(self, clip: Clip, expect: Expect) -> Heard:
        return Heard(self.words[clip])

    def knows(self, word: str) -> bool:
        return True

    def find_words(self, clips: Sequence[Clip], words: Sequence[str]) -> WordsFound:
        text = " ".join(self.words[clip] for clip in clips)
        return WordsFound(text, frozenset(word for word in words if word in text))


class VoicedTable:
    """With no `ear`, the words are told. `choices` are fields of the set-up."""

    def __init__(
        self,
        encoder: SpeakerEncoder,
        players: Sequence[str],
        introductions: Mapping[str, Sequence[Clip]],
        ear: Ear | None = None,
        *,
        language: str = "en",
        journal: Journal | None = None,
        live: bool = False,
        game: str = "dream",
        **choices: Any,
    ) -> None:
        self.transcript: list[Mapping[str, Any]] = []
        self._told = ToldEar()
        hearing = Hearing(ear or cast(Ear, self._told))
        hearing.has_microphone = live
        self.stage = Stage(
            languages.load(language),
            Narrator(),
            hearing,
            live=live,
            record=self.transcript.append,
            speakers=Speakers(encoder, introductions),
        )
        self.host = Host(self.stage)
        settings = settings_in({"dream": {"night_seconds": 0}})
        setup = new_setup(settings, game, players, language=language, seed=1, seeded=True, **choices)
        self.host.open_party(setup, journal or Journal(None))

    @property
    def view(self) -> View:
        return cast(DreamBoard, self.host.board(Crowd.TABLE).view).game

    def wait(self, seconds: float) -> None:
        Replay(self.host).run_until(self.stage.real + seconds)

    def type(self, *lines: str) -> None:
        for line in lines:
            self.wait(1)
            self.host.typed(line)
            self.wait(0)

    def say(self, clip: Clip, words: str, after: float = 1.5) -> list[Mapping[str, Any]]:
        """What it added to the transcript."""
        start, lines = self.stage.real + after, len(self.transcript)
        clip = replace(clip, start=start, end=start + clip.end - clip.start)
        self._told.words[clip] = words
        self.wait(after)
        self.host.advance(clip.end, heard_until=start, speaking=True)
        self.host.listen(clip)
        self.wait(0)
        return self.transcript[lines:]
