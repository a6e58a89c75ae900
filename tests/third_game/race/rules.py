from dataclasses import dataclass, replace

from voice_host.rules import IllegalMove, Rules


@dataclass(frozen=True)
class Begin:
    players: tuple[str, ...]
    goal: int


@dataclass(frozen=True)
class Add:
    amount: int


@dataclass(frozen=True)
class State:
    players: tuple[str, ...]
    goal: int
    count: int = 0
    turns: int = 0

    @property
    def due(self):
        return self.players[self.turns % len(self.players)]

    @property
    def winners(self):
        return (self.players[(self.turns - 1) % len(self.players)],) if self.count >= self.goal else ()

    @property
    def scores(self):
        return {name: int(name in self.winners) for name in self.players}


def apply(state, move):
    if state.winners:
        raise IllegalMove("over")
    return replace(state, count=state.count + move.amount, turns=state.turns + 1), ()


RULES = Rules(lambda first: State(first.players, first.goal), apply, (Begin, Add))
