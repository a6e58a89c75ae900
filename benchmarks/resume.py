"""Times `voice-host resume` on a usual party and on one ten times as long, from launch to its first line."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from testbed.evening import PLAYERS, Evening
from voice_host import languages
from voice_host.hearing.hearing import Hearing
from voice_host.host.host import Host
from voice_host.host.narrator import Narrator
from voice_host.host.setup import take_up
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.settings import Settings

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


def _to_first_line(home: Path) -> tuple[float, float]:
    """And the processor's time for the whole command, quitting included, which other work affects less."""
    command = [sys.executable, "-m", "voice_host", "resume", "--mute", "--input", str(home / "quit.txt")]
    began, used = time.perf_counter(), sum(os.times()[2:4])
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as host:
        assert host.stdout
        host.stdout.readline()
        seconds = time.perf_counter() - began
        host.stdout.read()
    if host.returncode:
        raise RuntimeError("the party did not resume")
    return seconds, sum(os.times()[2:4]) - used


def _opening() -> float:
    """The processor's time, once the imports are done, from the file to the host's first line."""
    began = time.thread_time()
    setup, journal = take_up(None, Settings())
    stage = Stage(languages.load(setup.language), Narrator(), Hearing(None))
    Host(stage).open_party(setup, journal)
    seconds = time.thread_time() - began
    journal.close()
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    runs = range(parser.parse_args().runs)
    print("game, rounds, entries, median seconds: to the first line, processor in all, processor to replay")
    for game, usual in _USUAL.items():
        for rounds in (usual, 10 * usual):
            with tempfile.TemporaryDirectory() as home:
                os.environ["VOICE_HOST_HOME"] = home
                Path(home, "quit.txt").write_text("0 host quit", encoding="utf-8")
                entries = _save(game, rounds)
                whole, processor = map(
                    statistics.median, zip(*(_to_first_line(Path(home)) for _ in runs), strict=True)
                )
                opening = statistics.median(_opening() for _ in runs)
            print(f"{game} {rounds:3} {entries:5} {whole:6.2f} {processor:6.2f} {opening:6.3f}", flush=True)


if __name__ == "__main__":
    main()
