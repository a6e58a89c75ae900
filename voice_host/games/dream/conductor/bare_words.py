"""Whether a word or two with no cue are the dreamer's guess. Only `bare_word_is_guess` looks at the card."""

from dataclasses import dataclass
from enum import Enum, auto

from voice_host.games.dream.conductor.speakers import Side
from voice_host.games.dream.conductor.table import DreamTable
from voice_host.games.dream.rules.state import Certainty
from voice_host.hearing.ear import Utterance
from voice_host.hearing.likeness import likeness
from voice_host.languages.phrases import squash
from voice_host.languages.text import UNCLEAR
from voice_host.referee.rulings import Reason, Verdict

# Two hearings of one word are at least so alike. To be ignored, a word must be more alike than that.
_SAME_WORD, _SAID_BACK = 0.6, 0.85
# In seconds: for a second try, and for a guess that is only said twice in excitement.
_TRIES_AGAIN, _ECHOES = 10.0, 5.0
# The dreamer's chance that a second try needs. It already allows for the first.
_SECOND_TRY = 0.5


class Bare(Enum):
    GUESS = auto()
    # The guess that an earlier word, which was taken for a hint, had been.
    SECOND_TRY = auto()
    THINKING_ALOUD = auto()
    HINT = auto()


@dataclass(frozen=True)
class _Said:
    card: int
    text: str
    end: float


class BareWords:
    def __init__(self, table: DreamTable) -> None:
        self._table = table
        self._speakers = table.speakers
        # Words in a voice that may have been the dreamer's.
        self._tries: list[_Said] = []
        self._last_guess = _Said(-1, "", float("-inf"))

    @property
    def guess_ended(self) -> float:
        return self._last_guess.end

    def guessed(self, card: int, text: str, end: float) -> None:
        self._last_guess, self._tries = _Said(card, text, end), []

    def read(self, card: int, text: str, said: Utterance) -> Bare:
        table, side = self._table, self._speakers.side(said.whose)
        if not self._speakers.due:
            # Only the dreamer is here to have said it, though they may be saying a hint back.
            words = {squash(text), *map(squash, text.split())}
            said_back = any(squash(hint.text) in words for hint in table.night.plays[card].hints)
            return Bare.THINKING_ALOUD if said_back or text == UNCLEAR else Bare.GUESS
        if side in (Side.DREAMER, Side.UNSURE):
            if self._only_repeats(card, text, said):
                return Bare.THINKING_ALOUD
            if self.tried_before(card, text, said) is not None:
                return Bare.SECOND_TRY
        if side is Side.DREAMER:
            return Bare.GUESS
        if table.settings.bare_word_is_guess and not table.state.computer_dreams:
            call = table.judge.guess(table.card(card), said.heard)
            if call.verdict is Verdict.RIGHT and call.reason is not Reason.MEANING:
                return Bare.GUESS
        return Bare.HINT

    def tried(self, card: int, text: str, said: Utterance) -> None:
        if self._speakers.side(said.whose) is Side.UNSURE:
            self._tries.append(_Said(card, text, said.end))

    def tried_before(self, card: int, text: str, said: Utterance) -> str | None:
        """The same word as it was heard a moment ago, if both may have been the dreamer's."""
        if self._speakers.dreamers_chance(said.whose) < _SECOND_TRY:
            return None
        recent = (each for each in self._tries if each.card == card and said.start - each.end < _TRIES_AGAIN)
        return next((each.text for each in recent if likeness(each.text, text) >= _SAME_WORD), None)

    def without_hints(self, card: int, text: str) -> str:
        """In "stripes… tiger!" the guess is the tiger. An ice cream stays whole, whatever the hints were."""
        first, _, rest = text.partition(" ")
        set_off = first.endswith((",", ".", "…", "?", "!"))
        return rest if rest and set_off and self._was_hinted(card, first) else text

    def _only_repeats(self, card: int, text: str, said: Utterance) -> bool:
        """The last guess, or hints that were surely another's."""
        last, table = self._last_guess, self._table
        fresh = said.start - last.end < _ECHOES and not any(not h.talk for h in table.night.plays[card].hints)
        if fresh and text != UNCLEAR and likeness(last.text, text) >= _SAME_WORD:
            return True
        if self._speakers.side(said.whose) is not Side.DREAMER or text == UNCLEAR:
            return False
        words = table.book.content(text) or [text]
        return self._was_hinted(card, text) or all(self._was_hinted(card, word) for word in words)

    def _was_hinted(self, card: int, text: str) -> bool:
        return any(
            likeness(text, each) >= _SAID_BACK
            for hint in self._table.night.plays[card].hints
            if hint.certainty is not Certainty.MAYBE_DREAMER and not hint.talk
            for each in (hint.text, *hint.text.split())
        )
