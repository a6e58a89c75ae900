"""Players come, go and change their names. The game says whether the seats can change just now."""

from collections.abc import Collection, Sequence
from itertools import count, islice

from voice_host.host.conductor import Conductor
from voice_host.host.intents import Action, Command
from voice_host.host.name_clash import warn_of_clashes
from voice_host.host.setup import is_computer
from voice_host.host.stage import Stage
from voice_host.languages.names import Add, edits_in, newcomers_in

IN_WORDS = (Command.ADD_PLAYER, Command.REMOVE_PLAYER, Command.RENAME_PLAYER)
CHANGES = (*IN_WORDS, Command.LEAVE, Command.REJOIN)


def change_seats(game: Conductor, asked: Action) -> None:
    stage, before = game.stage, game.players
    named = [name for name in dict.fromkeys((asked.by,) if asked.by else asked.players) if name in before]
    returning = [name for name in named if name in game.absent]
    if asked.intent in (Command.REJOIN, Command.ADD_PLAYER) and returning:
        for name in returning:
            game.act(Action(Command.REJOIN, players=(name,)))
    elif asked.intent in (Command.LEAVE, Command.REMOVE_PLAYER) and named:
        _leave(game, [name for name in named if name not in returning])
    elif asked.intent in IN_WORDS and (change := _asked_for(stage, asked, before)):
        game.act(change)
        warn_of_clashes(stage, (name for name in game.players if name not in before))


def without(players: Sequence[str], leaving: Collection[str], fewest: int) -> tuple[str, ...]:
    """A computer player takes a seat that the game cannot do without."""
    circle = list(players)
    for name in (name for name in players if name in leaving):
        seat = circle.index(name)
        circle[seat : seat + 1] = computer_seats([*players, *circle], int(len(circle) <= fewest))
    return tuple(circle)


def fitted(players: Sequence[str], fewest: int, most: int) -> tuple[str, ...]:
    """With as many computer players more or fewer as the game needs."""
    spare = list(filter(is_computer, reversed(players)))[: max(0, len(players) - most)]
    return (*(name for name in players if name not in spare), *computer_seats(players, fewest - len(players)))


def computer_seats(taken: Collection[str], how_many: int) -> list[str]:
    names = (f"bot{number if number > 1 else ''}" for number in count(1))
    return list(islice((name for name in names if name not in taken), max(0, how_many)))


def _leave(game: Conductor, names: list[str]) -> None:
    if not set(game.people) - set(names):
        game.stage.say("last_person")
    elif game.may_reseat or any(map(is_computer, names)):
        game.act(Action(Command.RESEAT, players=without(game.players, names, game.seats[0])))
    else:
        for name in names:
            game.act(Action(Command.LEAVE, players=(name,)))


def _asked_for(stage: Stage, asked: Action, players: Sequence[str]) -> Action | None:
    """The new circle. If the words do not give one, the host says what it needs."""
    seated = asked.players
    new = newcomers_in(asked.text, stage.language.code, players)
    circle = list(players)
    if asked.intent is Command.RENAME_PLAYER and len(set(seated)) == 1 and new:
        circle[circle.index(seated[0])] = new[-1]
        return Action(Command.RESEAT, players=tuple(circle), renamed=((seated[0], new[-1]),))
    if not (asked.intent is Command.ADD_PLAYER and new):
        stage.aside(f"whom.{asked.intent}")
        return None
    edits = edits_in(asked.text, stage.language.code, players)
    place = next((edit for edit in edits if isinstance(edit, Add)), Add(""))
    neighbour = place.after or place.before
    at = circle.index(neighbour) + bool(place.after) if neighbour else len(circle)
    circle[at:at] = new
    for computer in list(filter(is_computer, reversed(players)))[: len(new)]:
        circle.remove(computer)
    return Action(Command.RESEAT, players=tuple(circle))
