"""How often a computer player wins Dicht dran against three of another kind, and its slowest move."""

import argparse
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean
from time import perf_counter, process_time

from voice_host.games.dicht.rules.chance import host_move
from voice_host.games.dicht.rules.computer import Player, closest, easy, strong
from voice_host.games.dicht.rules.moves import Begin, Move, Pick
from voice_host.games.dicht.rules.rules import apply, begin
from voice_host.games.dicht.rules.state import Phase
from voice_host.games.dicht.rules.views import view

PLAYERS: dict[str, Player] = {"strong": strong, "easy": easy, "closest": closest}
NAMES = ("bot", "bot2", "bot3", "bot4")
# The strong player was tuned on seeds below this.
FIRST_SEED = 1_000_000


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


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    """At 95%. Shared wins only lower the variance, so this errs on the wide side."""
    z = 1.96
    centre = share + z * z / (2 * games)
    spread = z * sqrt(share * (1 - share) / games + z * z / (4 * games * games))
    scale = 1 + z * z / games
    return (centre - spread) / scale, (centre + spread) / scale


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--player", choices=PLAYERS, default="strong")
    parser.add_argument("--rivals", choices=PLAYERS, default="closest")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--discard", action="store_true", help="free-space cards go out of play")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")

    seeds = range(args.first_seed, args.first_seed + args.games)
    results = [play(PLAYERS[args.player], PLAYERS[args.rivals], seed, discard=args.discard) for seed in seeds]
    share = fmean(result.share for result in results)
    low, high = wilson_interval(share, args.games)
    seconds = [second for result in results for second in result.move_seconds]
    print(f"{args.player} against three {args.rivals}, seeds {seeds[0]} to {seeds[-1]}, seats rotated")
    print(f"wins {share:.1%} (95% interval {low:.1%} to {high:.1%})")
    print(f"mean lead over the best rival {fmean(result.lead for result in results):+.1f} points")
    cpu = [second for result in results for second in result.move_cpu_seconds]
    print(f"{len(cpu)} moves: mean {fmean(cpu) * 1000:.1f} ms of CPU, slowest {max(cpu) * 1000:.1f} ms")
    print(f"slowest by the clock {max(seconds) * 1000:.1f} ms")


if __name__ == "__main__":
    main()
