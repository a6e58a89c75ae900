"""Kills `voice-host play` at random moments, resumes it, and looks for announced moves that were lost.

A scripted party runs flat out, so the kills fall among its moves and writes rather than in idle time. What
the transcript holds is checked against the saved state, and then against the state after `voice-host resume`.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from testbed.evening import PLAYERS, Evening
from voice_host.games.dicht.rules import rules as dicht_rules
from voice_host.games.dicht.rules.events import TurnPlayed
from voice_host.games.dream.rules.scoring import night_points
from voice_host.games.dream.rules.state import Place
from voice_host.journal import shelf
from voice_host.journal.journal import Journal
from voice_host.journal.party import Party
from voice_host.journal.saved import Saved
from voice_host.speaking.chimes import Chime

Line = dict[str, Any]

# About the time of a few moves, so that a kill is not tied to the line that set it off.
_JITTER = 0.01


@dataclass(frozen=True)
class Table:
    game: str
    players: tuple[str, ...]
    cards: str = "dealt"


TABLES = (
    Table("dream", PLAYERS[:4]),
    Table("dicht", (*PLAYERS[:3], "bot")),
    Table("dream", PLAYERS),
    Table("dicht", PLAYERS[:4], "real"),
)


@dataclass(frozen=True)
class Kill:
    announced: list[Line]
    # As the kill left it. None if it came before the first move.
    saved: Saved | None
    during_a_write: bool
    faults: list[str]


@cache
def _script(table: Table, seed: int) -> tuple[str, int]:
    """And how many lines the host gives out after its opening."""
    lines: list[object] = []
    evening = Evening(
        table.game, table.players, Journal(None), seed=seed, record=lines.append, cards=table.cards
    )
    lines.clear()
    evening.play()
    return "\n".join(evening.script), len(lines)


def kill_once(table: Table, seed: int, chance: random.Random, home: Path) -> Kill | None:
    """None if the party ended first. `home` must be an empty folder."""
    script, length = _script(table, seed)
    (home / "script.txt").write_text(script, encoding="utf-8")
    transcript, lines = home / "transcript.jsonl", chance.randint(0, length)
    play = ["play", table.game, "--players", ",".join(table.players), "--cards", table.cards]
    with _host(
        home, *play, "--seed", seed, "--input", home / "script.txt", "--transcript", transcript
    ) as host:
        _await_lines(host, transcript, lines)
        time.sleep(chance.uniform(0, _JITTER))
        host.kill()
    if host.returncode == 0:
        return None
    if sys.platform != "win32" and host.returncode > 0:
        raise RuntimeError(f"{' '.join(play)} failed by itself")
    announced = [json.loads(line) for line in transcript.read_bytes().split(b"\n")[:-1]]
    during_a_write = any(home.glob("parties/*-journal")) or any(home.glob("parties/*.draft"))
    path = next(home.glob("parties/*.sqlite"), None)
    if not path:
        return Kill(announced, None, during_a_write, ["no party was saved"] if announced else [])

    # Of a copy, so that it is `resume` which finds the files as the kill left them.
    with tempfile.TemporaryDirectory() as scratch:
        for file in path.parent.glob(f"{path.name}*"):
            Path(scratch, file.name).write_bytes(file.read_bytes())
        saved = shelf.look_at(Path(scratch, path.name))
    if not saved or saved.damaged:
        return Kill(announced, saved, during_a_write, ["the party was damaged"])
    faults = lost_moves(announced, saved)
    if not saved.notes.get("finished"):
        (home / "quit.txt").write_text("0 host quit", encoding="utf-8")
        with _host(home, "resume", "--input", home / "quit.txt") as host:
            pass
        resumed = shelf.look_at(path)
        if host.returncode or not resumed or resumed.entries[: len(saved.entries)] != saved.entries:
            faults.append("it did not resume where it was")
        else:
            faults += lost_moves(announced, resumed)
    return Kill(announced, saved, during_a_write, faults)


def _await_lines(host: subprocess.Popen[bytes], transcript: Path, lines: int) -> None:
    while host.poll() is None and not transcript.exists():
        time.sleep(_JITTER)
    with transcript.open("rb") as file:
        while host.poll() is None and (lines := lines - file.read().count(b"\n")) > 0:
            time.sleep(_JITTER / 2)


def _host(home: Path, *arguments: object) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-m", "voice_host", *map(str, arguments), "--mute"]
    nowhere, environment = subprocess.DEVNULL, os.environ | {"VOICE_HOST_HOME": str(home)}
    return subprocess.Popen(command, env=environment, stdin=nowhere, stdout=nowhere, stderr=nowhere)


def lost_moves(announced: list[Line], saved: Saved) -> list[str]:
    records, sounds = (_dream if saved.game == "dream" else _dicht)(saved)
    if saved.standing.over:
        records["result"] = [{"scores": saved.standing.scores, "winners": list(saved.standing.winners)}]
    faults = []
    for kind in ("round", "turn", "cycle", "result"):
        told, held = [line for line in announced if line["kind"] == kind], records.get(kind, [])
        if len(told) > len(held) or any(line != line | kept for line, kept in zip(told, held, strict=False)):
            faults.append(f"a {kind} differs or is missing")
    heard = Counter(line["text"] for line in announced if line["kind"] == "sound")
    return faults + [
        f"a move behind the sound {name} is missing" for name in sounds if heard[name] > sounds[name]
    ]


def _dream(saved: Saved) -> tuple[dict[str, list[Line]], dict[Chime, int]]:
    """The records and sounds that this state accounts for."""
    state, moves = saved.state, Counter(entry.kind for entry in saved.entries)
    rounds = [
        {
            "dreamer": night.dreamer,
            "roles": night.roles,
            "yellow": night.pile(Place.YELLOW),
            "blue": night.pile(Place.BLUE),
            "points": night_points(night),
        }
        for night in state.scored
    ]
    nights = [night for night in (*state.scored, state.tonight) if night and night.plays]
    return {"round": rounds}, {
        Chime.NIGHTFALL: len(nights),
        Chime.NEXT_WORD: sum(len(night.plays) - 1 for night in nights),
        Chime.FOUL: sum(len(night.pile(Place.PENALTY)) for night in nights),
        Chime.DAWN: sum(night.plays[-1].closed for night in nights),
        Chime.TURN_PASSED: moves["Pass"],
        Chime.BELL: moves["RingBell"],
    }


def _dicht(saved: Saved) -> tuple[dict[str, list[Line]], dict[Chime, int]]:
    """A scored cycle keeps no turns, so those are found by playing the moves again."""
    party = Party(dicht_rules.RULES, Journal(None, saved.entries))
    state, turns, noted = Party(dicht_rules.RULES, Journal(None, saved.entries[:1])).state, [], 0
    for move in party.moves:
        state, events = dicht_rules.apply(state, move)
        turns += [event for event in events if isinstance(event, TurnPlayed)]
        noted += type(move).__name__ in ("Pick", "Call") and bool(state.waiting_for)
    return {
        "turn": [
            {"target": turn.target, "played": {play.player: play.card for play in turn.plays}}
            for turn in turns
        ],
        "cycle": [{"points": {each.player: each.points for each in cycle.tallies}} for cycle in state.scored],
    }, {Chime.NOTED: noted}
