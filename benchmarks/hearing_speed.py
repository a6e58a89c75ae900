"""What a hint, a foul and a guess cost. Each engine has its own process, and so its own memory."""

import multiprocessing
import queue
import sys
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import cycle, takewhile
from pathlib import Path
from statistics import mean

import numpy as np

from testbed.conditions import load
from testbed.hearing_accuracy import Cards, part_of
from testbed.listeners import Host, clips_in, open_listener
from voice_host.audio.sound import Samples
from voice_host.cards import Card
from voice_host.hearing.lanes import Lanes
from voice_host.hearing.voiceprints import open_encoder

_CLIPS = 60
_NIGHT_HINTS = 10


@dataclass(frozen=True)
class Cost:
    """Milliseconds for each clip, from the sound to the verdict."""

    wall: list[float]
    cpu: list[float]

    def beside(self, baseline: "Cost | None") -> str:
        middle, slow = np.percentile(self.wall, [50, 95])
        text = f"{mean(self.wall):.0f} ms (median {middle:.0f}, 95% {slow:.0f}; CPU {mean(self.cpu):.0f})"
        if baseline:
            wall, cpu = mean(self.wall) / mean(baseline.wall), mean(self.cpu) / mean(baseline.cpu)
            text += f", {wall:.2f} of the baseline (CPU {cpu:.2f})"
        return text


@dataclass(frozen=True)
class Costs:
    load_seconds: float
    each: dict[str, Cost]
    latest_ms: float | None
    peak_megabytes: float | None


def report(speech: Path, engines: Sequence[str], rows: Sequence[str]) -> None:
    folders: dict[str, Path] = {}
    for folder in (speech / row.split(":")[0] for row in rows):
        folders.setdefault(part_of(folder, "held-out")[0][1].language, folder)
    for language, folder in folders.items():
        baseline = None
        for engine in engines:
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                costs = pool.submit(_measure, language, engine, folder).result()
            if not costs:
                continue
            peak = f", peak memory {costs.peak_megabytes:.0f} MB" if costs.peak_megabytes else ""
            print(f"\n{folder.name}, {engine}: loads in {costs.load_seconds:.1f} s{peak}")
            for name, cost in costs.each.items():
                print(f"  {name}: {cost.beside(baseline)}", flush=True)
            if costs.latest_ms is not None:
                print(f"  slowest at a hint a second, with guesses judged nonstop: {costs.latest_ms:.0f} ms")
            if engine == "baseline":
                baseline = costs.each["legal hint"]


def _measure(language: str, engine: str, folder: Path) -> Costs | None:
    began = time.perf_counter()
    listener = open_listener(language, engine)
    if not listener:
        return None
    load_seconds = time.perf_counter() - began
    cards = Cards(folder)
    # Hints are short.
    short = [(turn, each) for turn, each in part_of(folder, "held-out") if " " not in each.text][: _CLIPS + 1]
    own = [(load(each.path), cards.own(each.text)) for _, each in short]
    other = [(load(each.path), cards.unrelated(each.text, 3, turn)[0]) for turn, each in short]
    encoder = open_encoder()

    def play(samples: Samples) -> None:
        """Telling the voice is a part of the cost."""
        listener.play(samples)
        for clip in listener.clips if isinstance(listener, Host) else ():
            encoder.voiceprint(clip)

    each = {"legal hint": _timed(play, listener.hint, other)}
    if not isinstance(listener, Host):
        return Costs(load_seconds, each, None, _peak_megabytes())
    each["foul"] = _timed(play, listener.hint, own)
    each["right guess"] = _timed(play, listener.guess, own[:21])
    each["wrong guess"] = _timed(play, listener.guess, other[:21])
    return Costs(load_seconds, each, _busy_night(listener, other[:_NIGHT_HINTS]), _peak_megabytes())


def _timed(
    play: Callable[[Samples], None], judge: Callable[[Card], object], cases: Sequence[tuple[Samples, Card]]
) -> Cost:
    """The first case only warms up."""
    wall, cpu = [], []
    for samples, card in cases:
        began, worked = time.perf_counter(), time.process_time()
        play(samples)
        judge(card)
        wall.append(1000 * (time.perf_counter() - began))
        cpu.append(1000 * (time.process_time() - worked))
    return Cost(wall[1:], cpu[1:])


def _busy_night(host: Host, cases: Sequence[tuple[Samples, Card]]) -> float:
    """The longest from a hint being due to its verdict. A backlog would show as more than a second."""
    over, lanes, late = threading.Event(), Lanes(), queue.SimpleQueue[float]()
    guesses = cycle([(clip, card) for samples, card in cases for clip in clips_in(samples)])

    def guess_on() -> None:
        for clip, card in takewhile(lambda _: not over.is_set(), guesses):
            host.ear.hear_carefully(clip, host.judge.expect_guess(card))
        late.put(0.0)

    def hint(samples: Samples, card: Card, due: float) -> None:
        host.play(samples)
        host.hint(card)
        late.put(time.perf_counter() - due)

    lanes.slow(guess_on)
    for samples, card in cases:
        time.sleep(1)
        lanes.quick(partial(hint, samples, card, time.perf_counter()))
    over.set()
    return 1000 * max(late.get() for _ in range(len(cases) + 1))


def _peak_megabytes() -> float | None:
    if sys.platform == "win32":
        return None
    import resource

    # On Linux, a child's `ru_maxrss` starts from its parent's.
    if (status := Path("/proc/self/status")).exists():
        return int(status.read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
