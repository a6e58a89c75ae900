"""Everything that is true of a game of When I Dream."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from voice_host.languages.text import UNCLEAR
from voice_host.referee.rulings import Reason, Verdict

_BEING_JUDGED = "…"


class Phase(StrEnum):
    SEATED = "seated"  # waiting for roles to be dealt
    DUSK = "dusk"  # roles are looked at and the blindfold goes on
    NIGHT = "night"
    LAST_GUESS = "last_guess"
    STORY = "story"
    REVIEW = "review"  # the blindfold is off, and the table may overrule the host
    OVER = "over"


class Role(StrEnum):
    FAIRY = "fairy"
    BOOGEYMAN = "boogeyman"
    SANDMAN = "sandman"


class Place(StrEnum):
    """Where a card of this night lies."""

    SHOWING = "showing"
    UNJUDGED = "unjudged"
    YELLOW = "yellow"
    BLUE = "blue"
    PENALTY = "penalty"
    ASIDE = "aside"


class Certainty(StrEnum):
    """How well it is known who gave a hint."""

    BY_TURN = "by_turn"  # no voices were known
    MAYBE_DREAMER = "maybe_dreamer"
    LIKELY = "likely"  # surely a hint-giver, and most likely this one
    SURE = "sure"


_ROLE_CARDS = {
    4: (1, 1, 2),
    5: (2, 1, 2),
    6: (3, 2, 1),
    7: (3, 2, 2),
    8: (4, 3, 1),
    9: (4, 3, 2),
    10: (5, 4, 1),
}
FEWEST_PLAYERS, MOST_PLAYERS = min(_ROLE_CARDS), max(_ROLE_CARDS)


def role_cards(players: int) -> list[Role]:
    """One for each player: the dreamer's is left over."""
    return [role for role, count in zip(Role, _ROLE_CARDS[players], strict=True) for _ in range(count)]


@dataclass(frozen=True)
class Hint:
    player: str
    text: str
    verdict: Verdict
    reason: Reason
    # Table talk took no turn, so `player` is only whoever was due.
    talk: bool = False
    # The table has ruled on it, so it is not brought up again.
    settled: bool = False
    half_heard: bool = False
    certainty: Certainty = Certainty.BY_TURN

    @property
    def shown(self) -> "Hint":
        """A half-heard word is mostly the wrong one. It is shown only if somebody has to rule on it."""
        return replace(self, text=UNCLEAR) if self.half_heard and self.verdict is Verdict.LEGAL else self


@dataclass(frozen=True)
class Guess:
    text: str
    # None until it has been judged.
    right: bool | None = None
    unsure: bool = False

    @property
    def shown(self) -> str:
        """Until it has been judged, its text is only a rough one."""
        return _BEING_JUDGED if self.right is None else self.text


@dataclass(frozen=True)
class CardView:
    word: str
    place: Place
    hints: tuple[Hint, ...]
    guess: str | None


@dataclass(frozen=True)
class Play:
    """What became of one card. What follows from that is worked out once, not again at every later move."""

    word: str
    hints: tuple[Hint, ...] = ()
    guess: Guess | None = None
    given_up: bool = False
    closed: bool = False
    in_story: bool = False
    maybe_in_story: bool = False

    @cached_property
    def foul(self) -> Hint | None:
        return next((hint for hint in self.hints if hint.verdict is Verdict.FOUL), None)

    @cached_property
    def place(self) -> Place:
        if self.foul:
            return Place.PENALTY
        if self.guess:
            return {None: Place.UNJUDGED, True: Place.YELLOW, False: Place.BLUE}[self.guess.right]
        if self.given_up:
            return Place.BLUE
        return Place.ASIDE if self.closed else Place.SHOWING

    @cached_property
    def shown_hints(self) -> tuple[Hint, ...]:
        return tuple(hint.shown for hint in self.hints)

    @cached_property
    def shown(self) -> CardView:
        return CardView(self.word, self.place, self.shown_hints, self.guess.shown if self.guess else None)

    def with_hint(self, hint: Hint) -> "Play":
        """What follows from the earlier hints is handed on, in the place where cached_property keeps it."""
        longer = replace(self, hints=(*self.hints, hint))
        foul = self.foul or (hint if hint.verdict is Verdict.FOUL else None)
        vars(longer).update(foul=foul, shown_hints=(*self.shown_hints, hint.shown))
        return longer


@dataclass(frozen=True)
class Night:
    dreamer: str
    # Clockwise from the dreamer's left.
    hint_givers: tuple[str, ...]
    # With real role cards, the host learns these only at dawn.
    roles: dict[str, Role]
    # Whose hint is due.
    turn: str
    plays: tuple[Play, ...] = ()
    story: str = ""
    story_judged: bool = False
    # The table's own ruling on the story's bonus.
    story_ruling: bool | None = None

    def pile(self, place: Place) -> list[str]:
        return [play.word for play in self.plays if play.place is place]

    @property
    def undeclared(self) -> list[str]:
        return [name for name in self.hint_givers if name not in self.roles]

    @property
    def left_out(self) -> list[Play]:
        """The yellow cards that the story did not hold."""
        return [play for play in self.plays if play.place is Place.YELLOW and not play.in_story]

    @property
    def recalled(self) -> bool:
        whole = not self.left_out if self.story_ruling is None else self.story_ruling
        return whole and bool(self.pile(Place.YELLOW))


@dataclass(frozen=True)
class State:
    # Clockwise.
    players: tuple[str, ...]
    computers: frozenset[str]
    most_nights: int | None
    deck: tuple[str, ...]
    phase: Phase = Phase.SEATED
    tonight: Night | None = None
    scored: tuple[Night, ...] = ()
    # The last night's cards, until they go under the deck.
    used: tuple[str, ...] = ()
    # They left during this night. Those who give hints are among `computers` meanwhile.
    absent: frozenset[str] = frozenset()
    # How often this night's roles have been dealt afresh.
    redeals: int = 0
    computers_dream: bool = False
    # How often the only person dreams, if the computer players do not.
    solo_nights: int = 1

    @property
    def night(self) -> Night:
        assert self.tonight, "no roles have been dealt"
        return self.tonight

    @property
    def yet_to_dream(self) -> list[str]:
        """In order: the blindfold passes left from the last dreamer."""
        dreamt = [night.dreamer for night in self.scored]
        last = next((self.players.index(name) for name in reversed(dreamt) if name in self.players), -1)
        first = self.players.index(self.tonight.dreamer) if self.tonight else last + 1
        circle = self.players[first:] + self.players[:first]
        dreamers = {*self.people, *(self.computers - self.absent if self.computers_dream else ())}
        each = self.solo_nights if len(dreamers) == 1 else 1
        waiting = [name for name in circle if name in dreamers for _ in range(each - dreamt.count(name))]
        if self.tonight and self.tonight.dreamer not in waiting:
            waiting.insert(0, self.tonight.dreamer)
        return waiting if self.most_nights is None else waiting[: max(0, self.most_nights - len(dreamt))]

    @property
    def nights(self) -> int:
        return len(self.scored) + len(self.yet_to_dream)

    @property
    def computer_dreams(self) -> bool:
        """Tonight."""
        return self.tonight is not None and self.tonight.dreamer in self.computers

    @property
    def people(self) -> list[str]:
        return [name for name in self.players if name not in self.computers]

    def circle_from(self, player: str) -> tuple[str, ...]:
        """The others, clockwise from this player's left."""
        seat = self.players.index(player)
        return self.players[seat + 1 :] + self.players[:seat]

    def left_of(self, player: str, dreamer: str) -> str:
        """The next hint-giver clockwise."""
        return next(name for name in self.circle_from(player) if name != dreamer)
