"""Finding, among the moves that stand, the one that a correction or an undo is about."""

from voice_host.games.dicht.conductor.table import DichtTable
from voice_host.games.dicht.rules import moves
from voice_host.games.dicht.rules.seating import only_renames

_TOLD = (moves.LayRing, moves.Call, moves.Pick, moves.Declare, moves.TellChillies)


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
