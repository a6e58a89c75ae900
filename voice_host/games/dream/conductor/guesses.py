"""Taking the dreamer's guesses, and reminding a dreamer who makes none."""

from voice_host.games.dream.conductor.bare_words import BareWords
from voice_host.games.dream.conductor.cues import Cues
from voice_host.games.dream.conductor.table import DreamTable
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.state import Phase
from voice_host.hearing.ear import Utterance
from voice_host.host.clock import Timer
from voice_host.host.overheard import TakenAs
from voice_host.host.sentences import SAME_BREATH

_NO_GUESS = 40.0
# With a lower chance of being the dreamer's, a guess may have had another voice over it.
_THEIR_OWN = 0.5


class Guesses:
    def __init__(self, table: DreamTable, cues: Cues, bare_words: BareWords) -> None:
        self._table = table
        self._stage = table.stage
        self._speakers = table.speakers
        self._cues = cues
        self._bare_words = bare_words
        self._reminded = False

    def take(self, card: int, text: str, said: Utterance, cued: bool, first_try: str | None = None) -> None:
        table, whose = self._table, said.whose
        play = table.night.plays[card]
        # The tail of a guess, as in "is it a tiger, by any chance?", must not cost the next card.
        tail = said.clip and said.start - self._bare_words.guess_ended < SAME_BREATH
        if play.guess or play.given_up or tail:
            self._stage.overheard.taken_as(TakenAs.TALK, whose.sure)
            return
        self._stage.overheard.taken_as(
            TakenAs.GUESS, whose.sure or (table.night.dreamer if whose.chances else None)
        )
        self._bare_words.guessed(card, text, said.end)
        self.await_next()
        table.guesses_heard[card], first = said, table.hints_heard.get((card, first_try or ""))
        tries = [
            at
            for at, hint in enumerate(play.hints)
            if first and table.hints_heard.get((card, hint.text)) is first
        ]
        table.play(moves.TakeAsGuess(card, tries[-1]) if tries else moves.MakeGuess(card, text))
        anothers = bool(said.clip and whose.chances) and self._speakers.dreamers_chance(whose) < _THEIR_OWN
        table.judge_guess(card, said.clip, spoken_over=anothers)
        self._speakers.guessed(whose, said.clip, cued)
        if first:
            self._speakers.corrected(first.whose.voiceprint, None)

    def await_next(self) -> None:
        if not self._table.state.computer_dreams:
            self._stage.timers.set("no guess", Timer(self._stage.now + _NO_GUESS, self._remind_of_cue))

    def _remind_of_cue(self) -> None:
        """Once a night, and never over somebody's words."""
        if self._stage.someone_speaks or self._cues.open:
            self._stage.timers.set("no guess", Timer(self._stage.now + 1, self._remind_of_cue))
        elif not self._reminded and self._table.state.phase is Phase.NIGHT:
            self._reminded = True
            needs_cue = self._speakers.due and not self._speakers.knows_dreamer
            self._stage.say("dream.cue" if needs_cue else "dream.cue_alone")
