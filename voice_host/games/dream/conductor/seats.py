"""Players change seats between nights, and may leave or come back during one."""

from collections.abc import Sequence

from voice_host.errors import UserError
from voice_host.games.dream.conductor.table import DreamTable
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.rules import RULES
from voice_host.games.dream.rules.state import FEWEST_PLAYERS, MOST_PLAYERS, Phase
from voice_host.host.intents import Action
from voice_host.host.seating import without
from voice_host.host.setup import is_computer, player_names
from voice_host.rules import IllegalMove

_ENDINGS: dict[Phase, moves.Move] = {
    Phase.NIGHT: moves.RingBell(),
    Phase.LAST_GUESS: moves.GiveUp(),
    Phase.STORY: moves.EndStory(),
}


def _computers(players: Sequence[str]) -> tuple[str, ...]:
    return tuple(filter(is_computer, players))


def reseat(table: DreamTable, action: Action) -> None:
    stage = table.stage
    try:
        players = player_names(action.players, FEWEST_PLAYERS, MOST_PLAYERS)
        move = moves.Reseat(players, _computers(players), action.renamed)
        RULES.apply(table.state, move)
    except (IllegalMove, UserError):
        stage.say("dream.cannot_reseat")
        return
    stage.say("seated", names=list(players))
    if players == table.state.players and not action.renamed:
        return
    stage.speakers.reseat(players, action.renamed)
    table.play(move)
    settings, names = table.settings, dict(action.renamed)
    own = {names.get(name, name): seconds for name, seconds in settings.turn_seconds_for.items()}
    table.change_settings(settings.model_copy(update={"turn_seconds_for": own}))


def deal_again(table: DreamTable) -> None:
    players = table.state.players
    table.stage.say("new_deal")
    table.play(moves.Reseat(players, _computers(players), new_deal=True))


def leave(table: DreamTable, name: str) -> None:
    """Without its dreamer, the night is over."""
    dreams = name == table.night.dreamer
    table.play(moves.Leave(name))
    hints_to_give = not dreams and table.state.phase is Phase.NIGHT and name in table.night.roles
    table.stage.say("dream.left" if hints_to_give else "left", name=name)
    while dreams and table.state.phase in _ENDINGS:
        table.play(_ENDINGS[table.state.phase])


def come_back(table: DreamTable, name: str) -> None:
    table.play(moves.Leave(name, back=True))
    table.stage.say("is_back", name=name)


def clear_empty_seats(table: DreamTable) -> None:
    players = without(table.state.players, table.state.absent, FEWEST_PLAYERS)
    table.stage.say("seated", names=list(players))
    table.stage.speakers.reseat(players)
    table.play(moves.Reseat(players, _computers(players), by_host=True))
