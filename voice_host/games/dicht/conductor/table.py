"""What the scenes of Dicht dran share: the party, and the list of numbers that is half read out."""

from dataclasses import asdict, dataclass

from voice_host.games.dicht.conductor.narration import Narration
from voice_host.games.dicht.rules import moves, rules
from voice_host.games.dicht.rules.events import Event
from voice_host.games.dicht.rules.seating import only_renames
from voice_host.games.dicht.rules.state import Cycle, State
from voice_host.games.dicht.setup import DichtSetup
from voice_host.host.setup import is_computer
from voice_host.host.stage import Stage
from voice_host.journal.party import Party

DichtParty = Party[State, moves.Move, Event]
_TOLD = (moves.LayRing, moves.Call, moves.Pick, moves.Declare, moves.TellChillies)


@dataclass(frozen=True)
class PartlyRead:
    """The start of a ring, or of the hand at `seat`."""

    cards: tuple[int, ...] = ()
    seat: int = 0


class DichtTable:
    def __init__(self, stage: Stage, party: DichtParty, setup: DichtSetup) -> None:
        self.stage = stage
        self.party = party
        self.setup = setup
        self.narration = Narration(stage, party.journal)
        # The cards in this cycle that came through the microphone, and so may have been misheard.
        self.by_ear: set[int] = set()
        # Why the last numbers were not taken, for the screens.
        self.refusal = ""

    @property
    def state(self) -> State:
        return self.party.state

    @property
    def cycle(self) -> Cycle:
        assert self.party.state.table
        return self.party.state.table

    @property
    def dealt(self) -> bool:
        return self.state.cards is moves.Cards.DEALT

    @property
    def people(self) -> list[int]:
        """The seats that the computer does not play."""
        players, absent = self.state.players, self.state.absent
        return [seat for seat, name in enumerate(players) if not is_computer(name) and name not in absent]

    @property
    def alone(self) -> int | None:
        """The seat of the only person playing, whose hand is a secret from nobody in the room."""
        seats = [seat for seat, name in enumerate(self.state.players) if not is_computer(name)]
        return seats[0] if len(seats) == 1 else None

    @property
    def unfinished(self) -> PartlyRead:
        note = self.party.journal.notes.get("unfinished")
        return PartlyRead(tuple(note["cards"]), note["seat"]) if note else PartlyRead()

    def hold(self, cards: tuple[int, ...], seat: int = 0) -> None:
        self.party.journal.note("unfinished", asdict(PartlyRead(cards, seat)))
        self.party.journal.write()

    def play(self, move: moves.Move) -> None:
        journal = self.party.journal
        # Refused before anything is noted or recorded.
        rules.apply(self.state, move)
        self.refusal = ""
        self.narration.before(self.state, move)
        if isinstance(move, moves.LayRing | moves.Declare | moves.Reseat):
            journal.note("unfinished", None)
        for event in self.party.play(move):
            self.narration.tell(self.state, event)

    def take_back(self, first: moves.Move) -> None:
        """That move and all since, except what is true whatever is played."""
        lasting = (moves.TellChillies, moves.AnotherCycle, moves.Reseat, moves.Leave)
        since = self.party.moves[next(n for n, move in enumerate(self.party.moves) if move is first) :]
        if any(isinstance(move, moves.Reveal) for move in since):
            self.narration.forget_turn()
        self.party.journal.note("unfinished", None)
        self.party.undo(lambda move: move is first, lambda move: isinstance(move, lasting))


def _told(table: DichtTable, move: moves.Move) -> bool:
    """Whether a person said or tapped it."""
    return isinstance(move, _TOLD) and not (isinstance(move, moves.Pick) and move.seat not in table.people)


def _with_these_seats(table: DichtTable) -> list[moves.Move]:
    """The latest first. Seat numbers from before the circle changed mean something else."""
    players = tuple(table.party.journal.entries[0].data["players"])
    recent: list[moves.Move] = []
    for move in table.party.moves:
        if isinstance(move, moves.Reseat):
            recent = recent if only_renames(players, move) else []
            players = move.players
        else:
            recent.append(move)
    return recent[::-1]


def last_told(table: DichtTable) -> moves.Move | None:
    """In this cycle."""
    for move in _with_these_seats(table):
        if isinstance(move, moves.EndCycle | moves.Score):
            return None
        if _told(table, move):
            return move
    return None


def first_of_turn(table: DichtTable) -> moves.Move | None:
    """The first call or pick by a person in the turn under way, or if there is none in the turn before."""
    first = None
    for move in _with_these_seats(table):
        if isinstance(move, moves.Call | moves.Pick) and _told(table, move):
            first = move
        elif first and isinstance(move, moves.Reveal | moves.Deal | moves.LayRing):
            break
    return first


def to_undo(table: DichtTable) -> moves.Move | None:
    """A ring or a hand is taken back by itself, and a turn as a whole."""
    for move in _with_these_seats(table):
        if isinstance(move, moves.LayRing | moves.EndCycle | moves.Declare):
            return move
        if isinstance(move, moves.Call | moves.Pick) and _told(table, move):
            return first_of_turn(table)
    return None
