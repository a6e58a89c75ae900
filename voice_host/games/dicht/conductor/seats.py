"""Players change seats before a cycle's first turn, and may leave or come back after it."""

from voice_host.errors import UserError
from voice_host.games.dicht.conductor.table import DichtTable
from voice_host.games.dicht.rules import moves
from voice_host.games.dicht.rules.state import Phase
from voice_host.games.dicht.setup import SEATS
from voice_host.host.intents import Action
from voice_host.host.seating import without
from voice_host.host.setup import is_computer, player_names
from voice_host.rules import IllegalMove


def reseat(table: DichtTable, action: Action) -> bool:
    """Whether anything changed."""
    before, stage = table.state, table.stage
    try:
        players = player_names(action.players, *SEATS)
        gone = [name for name in before.players if name not in players and name not in dict(action.renamed)]
        if not table.dealt and any(map(is_computer, players)):
            if not gone or any(name not in before.players and not is_computer(name) for name in players):
                raise IllegalMove(moves.Refusal.WRONG_WAY_OF_PLAY)
            # The game cannot do without their seats, and no computer can hold the cards.
            for name in gone:
                leave(table, name)
            return False
        if changed := players != before.players or bool(action.renamed):
            table.play(moves.Reseat(players, action.renamed))
    except (IllegalMove, UserError):
        stage.say("dicht.cannot_reseat")
        return False
    stage.say("seated", names=list(players))
    if before.table and not table.state.table and not table.dealt:
        table.play(moves.LayRing(before.table.ring))
    stage.speakers.reseat(players, action.renamed)
    return changed


def deal_again(table: DichtTable) -> None:
    table.stage.say("new_deal")
    table.play(moves.Reseat(table.state.players, new_deal=True))


def leave(table: DichtTable, name: str) -> None:
    if name not in table.state.absent:
        table.play(moves.Leave(name))
        over = table.state.phase is Phase.OVER
        table.stage.say("left" if over else "dicht.left" if table.dealt else "dicht.left_cards", name=name)


def come_back(table: DichtTable, name: str) -> None:
    table.play(moves.Leave(name, back=True))
    table.stage.say("is_back", name=name)


def clear_empty_seats(table: DichtTable) -> None:
    """Before a cycle. With real cards, a seat that the game cannot do without stays as it is."""
    state = table.state
    if not state.absent or state.phase is not Phase.SET_UP:
        return
    players = without(state.players, state.absent, SEATS[0])
    if table.dealt or not any(map(is_computer, players)):
        table.play(moves.Reseat(players))
        table.stage.say("seated", names=list(players))
        table.stage.speakers.reseat(players)
