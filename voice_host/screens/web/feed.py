"""The pages as the host sees them: a screen that hands boards to the server's thread and never waits."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from voice_host.host.host import Board, Host
from voice_host.host.setup import is_computer
from voice_host.journal.journal import Journal
from voice_host.rules import Crowd
from voice_host.screens.web.game_pages import pages_of

Renaming = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Snapshot:
    table: Board
    players: tuple[str, ...]
    seats: Mapping[str, Board]
    # Since the last snapshot, in order. They come with the boards, lest a phone get another's meanwhile.
    renamings: tuple[Renaming, ...]
    made_at: float


class Feed:
    def __init__(self, journal: Journal, deliver: Callable[[Snapshot], None]) -> None:
        self._journal = journal
        self._deliver = deliver
        # The renaming in each move that stands. Reading the journal catches those made at any screen.
        self._moves: list[Renaming] = []
        self._read = 1
        self._new_renamings()

    def show(self, host: Host) -> None:
        table = host.board(Crowd.TABLE)
        if pages := pages_of(table.game):
            players = tuple(pages.players(table.view))
            seats = {name: host.board(name) for name in players if not is_computer(name)}
            self._deliver(Snapshot(table, players, seats, self._new_renamings(), time.monotonic()))

    def _new_renamings(self) -> tuple[Renaming, ...]:
        found: list[Renaming] = []
        for entry in self._journal.entries[self._read :]:
            self._read += 1
            if entry.kind == "Undo":
                while len(self._moves) > entry.data["to"]:
                    found.append(tuple((new, old) for old, new in self._moves.pop()))
            else:
                self._moves.append(tuple((old, new) for old, new in entry.data.get("renamed", ())))
                found.append(self._moves[-1])
        return tuple(filter(None, found))
