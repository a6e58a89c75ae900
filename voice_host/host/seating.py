"""Adding, removing and renaming a player by voice. The game says whether the seats can change just now."""

from collections.abc import Sequence
from itertools import count

from voice_host.host.intents import Action, Command
from voice_host.host.setup import is_computer
from voice_host.host.stage import Stage
from voice_host.languages.names import Add, edits_in, newcomers_in

CHANGES = (Command.ADD_PLAYER, Command.REMOVE_PLAYER, Command.RENAME_PLAYER)


def reseating(stage: Stage, asked: Action, players: Sequence[str], fewest: int) -> Action | None:
    """The new circle. If the words do not give one, the host says what it needs."""
    seated = asked.players
    new = newcomers_in(asked.text, stage.language.code, players)
    circle = list(players)
    if asked.intent is Command.RENAME_PLAYER and len(set(seated)) == 1 and new:
        circle[circle.index(seated[0])] = new[-1]
        return Action(Command.RESEAT, players=tuple(circle), renamed=((seated[0], new[-1]),))
    if asked.intent is Command.REMOVE_PLAYER and seated:
        free = (name for number in count(1) if (name := f"bot{number if number > 1 else ''}") not in players)
        for name in dict.fromkeys(seated):
            # A computer player takes a seat that the game cannot do without.
            seat = circle.index(name)
            circle[seat : seat + 1] = [next(free)] if len(circle) <= fewest else []
    elif asked.intent is Command.ADD_PLAYER and new:
        edits = edits_in(asked.text, stage.language.code, players)
        place = next((edit for edit in edits if isinstance(edit, Add)), Add(""))
        neighbour = place.after or place.before
        at = circle.index(neighbour) + bool(place.after) if neighbour else len(circle)
        circle[at:at] = new
        for computer in list(filter(is_computer, reversed(players)))[: len(new)]:
            circle.remove(computer)
    else:
        stage.aside(f"whom.{asked.intent}")
        return None
    return Action(Command.RESEAT, players=tuple(circle))
