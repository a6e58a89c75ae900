"""A game's state, as the sum of the moves in its journal."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Generic

from pydantic import TypeAdapter

from voice_host.journal.journal import Entry, Journal
from voice_host.rules import Event, IllegalMove, Move, Rules, State

_UNDO = "Undo"


class Unreplayable(Exception):
    """The entry with this number does not fit the rules, or what came before it."""

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.number = number


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _entry(move: object) -> Entry:
    kind: type = type(move)
    return Entry(kind.__name__, _adapter(kind).dump_python(move, mode="json"))


class Party(Generic[State, Move, Event]):
    def __init__(
        self, rules: Rules[State, Move, Event], journal: Journal, first: Callable[[], object] | None = None
    ) -> None:
        """Replays the journal, or raises `Unreplayable`. An empty one is begun with the move from `first`."""
        self.journal = journal
        self._rules = rules
        # Each move that stands, with the state before it.
        self._history: list[tuple[Move, State]] = []
        if first and not journal.entries:
            self.state = rules.begin(move := first())
            journal.write(_entry(move))
            return
        earlier, journal.replayed = journal.replayed, None
        if earlier and earlier._rules == rules and len(earlier.journal.entries) == len(journal.entries):
            self.state, self._history = earlier.state, list(earlier._history)
            return
        kinds = {kind.__name__: kind for kind in rules.kinds}
        for number, entry in enumerate(journal.entries):
            try:
                if entry.kind == _UNDO:
                    self._rewind(entry.data["to"])
                elif number:
                    self._apply(_adapter(kinds[entry.kind]).validate_python(entry.data))
                else:
                    self.state = rules.begin(_adapter(kinds[entry.kind]).validate_python(entry.data))
            except Exception as error:  # The rules are only proof against moves that a host would make.
                raise Unreplayable(number) from error

    @property
    def moves(self) -> list[Move]:
        return [move for move, _ in self._history]

    def play(self, move: Move) -> Sequence[Event]:
        """The move is on the disk before anyone can be told of it."""
        after, events = self._rules.apply(self.state, move)
        # Written first, so that a Ctrl-C cannot leave the game looking finished without its last move.
        self.journal.write(_entry(move))
        self._step(move, after)
        return events

    def undo(self, chosen: Callable[[Move], bool], kept: Callable[[Move], bool] = lambda _: False) -> bool:
        """Take back the last `chosen` move and all since, except `kept` ones that are still legal."""
        moves = self.moves
        index = next((index for index in reversed(range(len(moves))) if chosen(moves[index])), None)
        if index is None:
            return False
        self._rewind(index)
        entries = [Entry(_UNDO, {"to": index})]
        for move in filter(kept, moves[index + 1 :]):
            try:
                self._apply(move)
            except IllegalMove:
                continue
            entries.append(_entry(move))
        self.journal.write(*entries)
        return True

    def _apply(self, move: Move) -> None:
        self._step(move, self._rules.apply(self.state, move)[0])

    def _step(self, move: Move, after: State) -> None:
        self._history.append((move, self.state))
        self.state = after

    def _rewind(self, index: int) -> None:
        self.state = self._history[index][1]
        del self._history[index:]
