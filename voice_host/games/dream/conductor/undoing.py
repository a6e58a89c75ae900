"""Taking back what the table did last."""

from functools import partial

from voice_host.games.dream.conductor.table import DreamTable
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.state import State

# These hold whatever else is taken back.
_KEPT = (
    moves.DoubtHint,
    moves.JudgeGuess,
    moves.JudgeStory,
    moves.RingBell,
    moves.Leave,
    moves.LetComputersDream,
)
# "Undo" looks past these, and past what happened by itself.
_PASSED_OVER = (*_KEPT, moves.Deal, moves.Restock, moves.TurnPage, moves.Tell)


def take_back(table: DreamTable) -> bool:
    """Whether there was anything to."""
    done = table.party.undo(partial(_deliberate, table.state), lambda move: isinstance(move, _KEPT))
    if done:
        _take_up_night(table)
    return done


def take_back_scores(table: DreamTable) -> None:
    """The game may have ended only because the last to dream left, and they have not come back."""
    seated = table.state.players
    table.party.undo(lambda move: isinstance(move, moves.Score))
    for name in table.state.people:
        if name not in seated and name not in table.state.absent:
            table.party.play(moves.Leave(name))
    _take_up_night(table)


def _take_up_night(table: DreamTable) -> None:
    table.rulings += 1
    if table.state.tonight and not table.story_clips:
        table.story_text = table.night.story


def _deliberate(state: State, move: moves.Move) -> bool:
    match move:
        case moves.Pass():
            return not move.silent
        case moves.GiveHint():
            return not (move.talk or move.player in state.computers)
        case moves.MakeGuess() | moves.GiveUp() | moves.EndStory():
            return not state.computer_dreams
        case moves.Reseat():
            return not move.by_host
        case _:
            return not isinstance(move, _PASSED_OVER)
