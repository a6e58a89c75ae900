"""How often a computer player wins Dicht dran against three of another kind, and its slowest move."""

import argparse
from statistics import fmean

from testbed.dicht_match import play
from testbed.tally import wilson_interval
from voice_host.games.dicht.rules.computer import Player, closest, easy, strong

PLAYERS: dict[str, Player] = {"strong": strong, "easy": easy, "closest": closest}
# The strong player was tuned on seeds below this.
FIRST_SEED = 1_000_000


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
    # Shared wins only lower the variance, so this errs on the wide side.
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
