"""One game of Dicht dran: a computer player against three of another kind."""

from dataclasses import dataclass
from random import Random
from time import perf_counter, process_time

from voice_host.games.dicht.rules.chance import host_move
from voice_host.games.dicht.rules.computer import Player
from voice_host.games.dicht.rules.moves import Begin, Move, Pick
from voice_host.games.dicht.rules.rules import apply, begin
from voice_host.games.dicht.rules.state import Phase
from voice_host.games.dicht.rules.views import view

NAMES = ("bot", "bot2", "bot3", "bot4")


@dataclass(frozen=True)
class Result:
    """`share` is 1 for a win, a half for one shared by two, and so on. `lead` is over the best rival."""

    share: float
    lead: int
    move_seconds: list[float]
    move_cpu_seconds: list[float]


def play(player: Player, rival: Player, seed: int, *, discard: bool = False) -> Result:
    own_seat = seed % len(NAMES)
    state = begin(Begin(NAMES, discard=discard))
    rng = Random(seed)
    move_seconds, move_cpu_seconds = [], []
    while state.phase is not Phase.OVER:
        move: Move | None = host_move(state, seed)
        if move is None:
            seat = state.waiting_for[0]
            started, cpu_started = perf_counter(), process_time()
            move = Pick(seat, (player if seat == own_seat else rival)(view(state, seat), rng))
            if seat == own_seat:
                move_seconds.append(perf_counter() - started)
                move_cpu_seconds.append(process_time() - cpu_started)
        state, _ = apply(state, move)
    totals = list(state.totals)
    lead = totals.pop(own_seat) - max(totals)
    return Result(
        (NAMES[own_seat] in state.winners) / len(state.winners), lead, move_seconds, move_cpu_seconds
    )
