"""Times `voice-host resume` on a usual party and on one ten times as long, from launch to its first line."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.evening import PLAYERS, Evening
from voice_host.cli.resume import open_party
from voice_host.journal.journal import Journal

_USUAL = {"dream": len(PLAYERS), "dicht": 2}


def _save(game: str, rounds: int) -> int:
    """A party that stops a few moves short of its end. Returns how many entries it has."""
    played = Journal(None)
    if game == "dream":
        Evening(game, PLAYERS, played).play(nights=rounds)
    else:
        Evening(game, PLAYERS[:4], played, rounds=rounds).play()
    journal = Journal.create()
    journal.note("setup", played.notes["setup"])
    for entry in played.entries[:-10]:
        journal.write(entry)
    journal.close()
    return len(journal.entries)


def _to_first_line(home: Path) -> float:
    command = [sys.executable, "-m", "voice_host", "resume", "--mute", "--input", str(home / "quit.txt")]
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as host:
        assert host.stdout
        host.stdout.readline()
        seconds = time.perf_counter() - began
        host.stdout.read()
    if host.returncode:
        raise RuntimeError("the party did not resume")
    return seconds


def _opening() -> float:
    began = time.perf_counter()
    open_party(None)[1].close()
    return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    runs = range(parser.parse_args().runs)
    print("game   rounds  entries  first line: median, slowest  of which reading and checking")
    for game, usual in _USUAL.items():
        for rounds in (usual, 10 * usual):
            with tempfile.TemporaryDirectory() as home:
                os.environ["VOICE_HOST_HOME"] = home
                Path(home, "quit.txt").write_text("0 host quit", encoding="utf-8")
                entries = _save(game, rounds)
                whole = [_to_first_line(Path(home)) for _ in runs]
                opening = statistics.median(_opening() for _ in runs)
            print(
                f"{game}  {rounds:6}  {entries:7}  {statistics.median(whole):16.2f} s {max(whole):6.2f} s"
                f"  {opening:27.3f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
