"""Kills scripted parties of both games at random moments, and counts the kills that lost something."""

import argparse
import random
import sys
import tempfile
from pathlib import Path

from testbed.kills import TABLES, Kill, Table, kill_once

_SEEDS = 5


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    chance, kills = random.Random(args.seed), list[tuple[Table, Kill]]()
    while len(kills) < args.kills:
        table = TABLES[len(kills) % len(TABLES)]
        with tempfile.TemporaryDirectory() as home:
            if kill := kill_once(table, chance.randrange(_SEEDS), chance, Path(home)):
                kills.append((table, kill))
                for fault in kill.faults:
                    print(
                        f"kill {len(kills)}, {table}, after {len(kill.announced)} lines: {fault}", flush=True
                    )
    for game in ("dream", "dicht"):
        own = [kill for table, kill in kills if table.game == game]
        print(
            f"{game}: {len(own)} kills, {sum(kill.during_a_write for kill in own)} of them during a write; "
            f"{sum(len(kill.announced) for kill in own)} lines announced; "
            f"{sum(bool(kill.faults) for kill in own)} kills lost something"
        )
    return any(kill.faults for _, kill in kills)


if __name__ == "__main__":
    sys.exit(main())
