"""Whose an utterance at night is, and learning the voices from it. The card plays no part in any of this.

The figures here were chosen on the tuning speakers of `benchmarks.speakers`.
"""

from collections.abc import Callable
from enum import Enum, auto

from voice_host.games.dream.rules.state import Certainty, State
from voice_host.hearing.ear import Clip, Voiceprint, Whose
from voice_host.host.speakers import Speakers

# The dreamer's chance: from the first it is surely their voice, and up to the second surely not.
_DREAMER, _NOT_DREAMER = 0.87, 0.06
# If the voices were only picked up in play, it takes this much.
_DREAMER_PICKED_UP = 0.9
# It takes more than that to overrule a guess's shape.
_PLAINLY_NOT = 0.02
# How often the dreamer is next to speak: after no hint on this card, after one, and after more.
_DREAMER_NEXT = (0.07, 0.2, 0.36)
_AFTER_CUE, _HAS_THE_FLOOR = 0.6, 0.75
# A dreamer who gets no chime mostly tries again.
_TRIES_AGAIN = 0.6
_IN_TURN = 0.8
_WORTH_LEARNING = 0.5


class Side(Enum):
    # No voices are known.
    UNKNOWN = auto()
    DREAMER = auto()
    HINT_GIVER = auto()
    UNSURE = auto()


class NightSpeakers:
    def __init__(self, speakers: Speakers, state: Callable[[], State]) -> None:
        self._speakers = speakers
        self._state = state
        # Who is really due, given how unsure the last speakers were. It holds while the turn stays there.
        self._due: tuple[str, dict[str, float]] = ("", {})
        self._missed_guess = 0.0

    @property
    def due(self) -> str | None:
        """The person whose hint comes soonest. None if only the dreamer is at the table."""
        state, night = self._state(), self._state().night
        return next(
            (name for name in (night.turn, *state.circle_from(night.turn)) if name in self._hinters), None
        )

    @property
    def knows_dreamer(self) -> bool:
        """Well enough for them to do without the cue."""
        known, dreamer = self._speakers.known, self._state().night.dreamer
        return dreamer in known.introduced and not self.too_like_dreamer and not self._speakers.room_is_loud

    @property
    def too_like_dreamer(self) -> list[str]:
        return self._speakers.known.too_like(self._state().night.dreamer, self._hinters)

    def whose(self, voiceprint: Voiceprint, cued: bool) -> Whose:
        night, known = self._state().night, self._speakers.known
        if not (known.introduced or known.stands_out(night.dreamer)):
            return Whose(voiceprint=voiceprint)
        hints = sum(not hint.talk for hint in night.plays[-1].hints)
        dreamer = max(_DREAMER_NEXT[min(hints, 2)], _TRIES_AGAIN * self._missed_guess, _AFTER_CUE * cued)
        return self._speakers.whose(voiceprint, self._expected(dreamer))

    def side(self, whose: Whose) -> Side:
        if not whose.chances:
            return Side.UNKNOWN
        dreamer, chance = self._state().night.dreamer, self.dreamers_chance(whose)
        known = self._speakers.known
        needed = _DREAMER if dreamer in known.introduced else _DREAMER_PICKED_UP
        if chance >= needed and (known.knows(dreamer) or not whose.voiceprint):
            return Side.DREAMER
        return Side.HINT_GIVER if chance <= _NOT_DREAMER else Side.UNSURE

    def dreamers_chance(self, whose: Whose) -> float:
        return whose.chances.get(self._state().night.dreamer, 0.0)

    def surely_another(self, whose: Whose, plainly: bool = False) -> bool:
        """Enough so to overrule other signs of a guess. A voice that was only picked up in play is not."""
        trusted = bool(self._speakers.known.introduced) or not whose.voiceprint
        limit = _PLAINLY_NOT if plainly else _NOT_DREAMER
        return trusted and bool(whose.chances) and self.dreamers_chance(whose) <= limit

    def hint_giver(self, whose: Whose) -> tuple[str | None, Certainty]:
        """Whose it is, if it was a hint."""
        side = self.side(whose)
        if side is Side.UNKNOWN or not self.due:
            return self.due, Certainty.BY_TURN
        name = max((self.due, *self._hinters), key=lambda name: whose.chances.get(name, 0.0))
        if side is not Side.HINT_GIVER:
            return name, Certainty.MAYBE_DREAMER
        return name, Certainty.SURE if whose.sure == name else Certainty.LIKELY

    def hinted(self, whose: Whose, name: str, due_before: dict[str, float]) -> None:
        """After the move."""
        state, self._missed_guess = self._state(), self.dreamers_chance(whose)
        hinters = self._hinters
        following = dict(zip(hinters, [*hinters[1:], *hinters[:1]], strict=True))
        due = {
            following[each]: whose.chances.get(each, 0.0)
            + self._missed_guess * due_before.get(following[each], 0.0)
            for each in hinters
        }
        self._due = (state.night.turn, due) if whose.chances else ("", {})
        self._suppose(whose, name)

    def guessed(self, whose: Whose, clip: Clip | None, cued: bool) -> None:
        self._missed_guess, dreamer = 0.0, self._state().night.dreamer
        if cued and clip:
            self.is_dreamers(clip)
        elif whose.chances:
            self._suppose(whose, dreamer, guessed=True)

    def is_dreamers(self, clip: Clip) -> bool:
        """For speech that should be theirs, such as the story. It is learnt if the voice bears that out."""
        dreamer = self._state().night.dreamer
        if not self.due:
            return True
        chance = self._speakers.learn_from(clip, dreamer, self._expected(_HAS_THE_FLOOR), _WORTH_LEARNING)
        return chance > _PLAINLY_NOT or not self._speakers.known.introduced

    def corrected(self, voiceprint: Voiceprint | None, name: str | None) -> None:
        """The table has said whose it was, or only that the host was wrong."""
        if voiceprint and name in self._state().people and self._speakers.listening:
            self._speakers.known.learn(str(name), [voiceprint])
        elif voiceprint:
            self._speakers.known.unlearn(voiceprint)

    def due_chances(self) -> dict[str, float]:
        turn, due = self._due
        return due if turn == self._state().night.turn else {str(self.due): 1.0}

    @property
    def _hinters(self) -> list[str]:
        state = self._state()
        return [name for name in state.night.hint_givers if name not in state.computers]

    def _expected(self, dreamer: float) -> dict[str, float]:
        hinters, due = self._hinters, self.due_chances()
        dreamer *= not self._state().computer_dreams
        return ({self._state().night.dreamer: dreamer} if dreamer else {}) | {
            name: (1 - dreamer) * (_IN_TURN * due.get(name, 0.0) + (1 - _IN_TURN) / len(hinters))
            for name in hinters
        }

    def _suppose(self, whose: Whose, name: str, guessed: bool = False) -> None:
        """A word is learnt as its likeliest speaker's, or while no voices are known by the turn alone."""
        known, chances = self._speakers.known, whose.chances or {name: _IN_TURN}
        name = max(chances, key=chances.__getitem__)
        may_learn = name != self._state().night.dreamer or name in known.introduced or guessed
        if whose.voiceprint and may_learn and chances[name] >= _WORTH_LEARNING and self._speakers.listening:
            known.suppose(name, whose.voiceprint, chances[name])
