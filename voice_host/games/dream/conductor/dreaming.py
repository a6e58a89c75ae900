"""When a dreaming computer guesses, and its story at dawn."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING

from voice_host.games.dream.computers.characters import character_of, tell_dream
from voice_host.games.dream.computers.waking import loading
from voice_host.games.dream.conductor import corrections
from voice_host.games.dream.conductor.table import DreamScene, DreamTable
from voice_host.games.dream.intents import DreamIntent, Moment
from voice_host.games.dream.judge import Hinted
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.state import Hint, Night, Phase
from voice_host.hearing.ear import Clip, Expect, Heard
from voice_host.host.clock import Timer
from voice_host.host.intents import Action, Intent
from voice_host.host.narrator import Line
from voice_host.languages.text import UNCLEAR

if TYPE_CHECKING:
    from voice_host.games.dream.computers.dreamer import Idea, Overheard

# In seconds: before it speaks, and the silence after which the hints have dried up.
_THINKING, _DRIED_UP = 0.3, 7.0
# The table's clock stands while the host speaks, so a timer this short rings when a line has ended.
_AFTER_THE_LINE = 0.01
# It lets this many turns go by, so that a Boogeyman has a say, and guesses at last after this many hints.
_FEWEST_TURNS, _MOST_HINTS = 3, 7


def overheard(night: Night, heard_again: Mapping[tuple[int, str], str]) -> list[Overheard]:
    """All that the computer is told. Talk is noted only if it holds the word, so it is left out."""
    from voice_host.games.dream.computers.dreamer import Overheard

    def sound_of(card: int, hint: Hint) -> str:
        return heard_again.get((card, hint.text), "" if hint.half_heard else hint.text)

    return [
        Overheard(
            tuple(
                (hint.player, said) for hint in play.hints if not hint.talk and (said := sound_of(card, hint))
            ),
            play.guess.text if play.guess else None,
        )
        for card, play in enumerate(night.plays)
    ]


class Dreaming:
    def __init__(self, table: DreamTable) -> None:
        self._table = table
        self._stage = table.stage
        self._character = character_of(table.night.dreamer)
        # Hints whose first transcript may owe something to the card. Each is empty until it is heard again.
        self._heard_again: dict[tuple[int, str], str] = {}
        self._listening = 0
        # The last card on which it said that it had missed a hint.
        self._puzzled_by = -1
        # The card, how many hints it has had, and whose turn it is.
        self._seen = (-1, 0, "")
        self._passes = self._turns = 0
        self._last_hint = 0.0
        self._hurried = False
        # It has said its guess, which counts once the line has ended.
        self.speaking = False

    def listen_again(self, card: int, text: str, clip: Clip) -> None:
        """By an ear that is not told the card."""

        def settle(heard: Heard | None) -> None:
            self._listening -= 1
            if self._table.state.phase not in (Phase.NIGHT, Phase.LAST_GUESS):
                return
            reading = self._table.judge.read(None, heard, by_another=True) if heard else None
            if isinstance(reading, Hinted) and reading.text != UNCLEAR:
                self._heard_again[card, text] = reading.text
            elif card == self._seen[0] != self._puzzled_by and not self.speaking:
                self._puzzled_by, name = card, self._table.night.dreamer
                self._stage.speak(
                    Line(self._stage.wording("dream.bot.pardon"), speaker=self._table.voice_of(name))
                )

        self._heard_again[card, text] = ""
        self._listening += 1
        self._stage.hearing.slowly(lambda ear: ear.hear_carefully(clip, Expect()), settle)

    def hurry(self) -> None:
        """Not before a round of hints, or a Boogeyman could have every word given up."""
        self._hurried = True
        if self._turns < _FEWEST_TURNS:
            self._stage.aside("dream.bot.not_yet", name=self._table.night.dreamer)
        self._think_soon()

    def follow(self) -> None:
        """After any move."""
        night = self._table.night
        card, hints = len(night.plays) - 1, sum(not hint.talk for hint in night.plays[-1].hints)
        if card != self._seen[0]:
            self._passes, self._turns, self._hurried, self.speaking = 0, hints, False, False
            self._last_hint = self._stage.now
        elif hints != self._seen[1]:
            self._passes, self._turns, self._last_hint = 0, self._turns + 1, self._stage.now
        elif night.turn != self._seen[2]:
            self._passes, self._turns = self._passes + 1, self._turns + 1
        elif self._table.state.phase is Phase.NIGHT:
            # The room heard nothing of this move, so it must not change when the computer speaks.
            return
        self._seen = card, hints, night.turn
        self._think_soon()

    def _think_soon(self) -> None:
        if not self.speaking:
            self._think_at(self._stage.now + _THINKING)

    def _think_at(self, moment: float) -> None:
        self._stage.timers.set("dreaming", Timer(moment, self._think))

    def _think(self) -> None:
        table, stage, mind = self._table, self._stage, loading(self._table.setup.language)
        # A script's result must not depend on how fast the machine is.
        dreamer = mind.dreamer if stage.live else mind.wait()
        if not dreamer or self._listening or stage.someone_speaks:
            self._think_at(stage.now + _THINKING / 2)
            return
        idea, hints = dreamer.idea(overheard(table.night, self._heard_again)), self._seen[1]
        seconds = table.turn_seconds(table.night.turn)
        dries_up_at = self._last_hint + max(_DRIED_UP, seconds + 2) if hints and seconds else None
        dried_up = (
            (self._hurried and self._turns >= _FEWEST_TURNS)
            or table.state.phase is Phase.LAST_GUESS
            or self._passes >= len(table.night.hint_givers) * (1 if hints else 2)
            or hints >= max(_MOST_HINTS, len(table.night.hint_givers))
            or (dries_up_at is not None and stage.now >= dries_up_at)
        )
        sure = idea is not None and idea.chance >= self._character.sure_enough
        if dried_up or (sure and self._turns >= _FEWEST_TURNS):
            self._say(idea, sure)
        elif dries_up_at is not None:
            self._think_at(dries_up_at)

    def _say(self, idea: Idea | None, sure: bool) -> None:
        table, stage, card = self._table, self._stage, self._seen[0]

        def count() -> None:
            self.speaking = False
            table.play(moves.MakeGuess(card, idea.word) if idea else moves.GiveUp())
            if idea:
                table.judge_guess(card, None)

        name, word = table.night.dreamer, idea.word if idea else None
        key = "dream.bot.no_idea" if not idea else "dream.bot.sure" if sure else "dream.bot.unsure"
        text = stage.language.lines.varied(key, name, card, {"word": word})
        stage.speak(Line(text, speaker=table.voice_of(name), extra={"by": name, "guess": word}))
        self.speaking = True
        stage.timers.set("dreaming", Timer(stage.now + _AFTER_THE_LINE, count, patient=False))


class ComputersStory(DreamScene):
    moment = Moment.STORY

    def enter(self, again: bool) -> None:
        self.stage.timers.set("story", Timer(self.stage.now + _THINKING, self._tell))

    def senses(self, named: bool) -> Mapping[str, Intent]:
        return corrections.senses(self.table.night)

    def act(self, action: Action) -> None:
        if action.intent is DreamIntent.THE_END:
            self._tell()
            self.stage.cut_off()
        else:
            corrections.correct(self.table, action)

    def _tell(self) -> None:
        table, stage, night = self.table, self.stage, self.table.night
        if not night.story:
            guesses = [play.guess.text for play in night.plays if play.guess and play.guess.text]
            chance = Random(f"{table.setup.seed} story {len(table.state.scored)}")
            story = tell_dream(stage.language.lines, character_of(night.dreamer), guesses, chance)
            told = {"by": night.dreamer, "story": story}
            stage.speak(Line(story, speaker=table.voice_of(night.dreamer), extra=told))
            table.add_to_story(story)
            table.play(moves.Tell(story))
        stage.timers.set("story", Timer(stage.now + _AFTER_THE_LINE, lambda: table.play(moves.EndStory())))
