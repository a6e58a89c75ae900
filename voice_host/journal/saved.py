"""A party's file, replayed as far as it goes. Reading one changes nothing."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from voice_host.games.dicht import summary as dicht
from voice_host.games.dream import summary as dream
from voice_host.journal.account import Game, Standing
from voice_host.journal.journal import Entry, Journal
from voice_host.journal.party import Party, Unreplayable
from voice_host.journal.records import Contents

GAMES = (dream.GAME, dicht.GAME)
# These speak of the last move, so they go when it is lost.
_ABOUT_THE_END = ("finished", "night_elapsed", "turn_unrecorded", "unfinished")


@dataclass(frozen=True)
class Saved:
    id: str
    when: datetime
    game: Game
    # None if the note of it was lost.
    language: str | None
    party: Party[Any, Any, Any]
    standing: Standing
    notes: dict[str, Any]
    damaged: bool
    # How many entries were written after these. None if that is not known.
    lost: int | None

    @property
    def state(self) -> Any:
        return self.party.state

    @property
    def entries(self) -> list[Entry]:
        return self.party.journal.entries

    @property
    def how_far(self) -> str:
        standing = self.standing
        if standing.over:
            return "finished"
        return (
            f"{self.game.round_name} {standing.round} of {standing.rounds}" if standing.begun else "not begun"
        )

    @property
    def damage(self) -> str:
        """What became of its moves, for a party that is `damaged`."""
        if self.lost == 0:
            return "no move was lost"
        lost = {None: "later moves may be", 1: "the last move is"}.get(self.lost)
        return f"{lost or f'the last {self.lost} moves are'} lost"


def replayed(path: Path, contents: Contents) -> Saved | None:
    """None if not even its first move can be read."""
    setup = contents.notes.get("setup")
    setup = setup if isinstance(setup, dict) else {}
    for game in [game for game in GAMES if game.name == setup.get("game")] or GAMES:
        if not (party := _as_far_as_it_goes(game, contents.entries)):
            continue
        entries = party.journal.entries
        known = isinstance(contents.written, int) and contents.written >= len(entries)
        lost = (contents.written or 0) - len(entries) if known else None
        return Saved(
            id=path.stem,
            when=datetime.fromtimestamp(path.stat().st_mtime),
            game=game,
            language=setup.get("language"),
            party=party,
            standing=game.standing(party.state),
            notes={
                name: value
                for name, value in contents.notes.items()
                if lost == 0 or name not in _ABOUT_THE_END
            },
            damaged=contents.damaged or lost != 0,
            lost=lost,
        )
    return None


def _as_far_as_it_goes(game: Game, entries: list[Entry]) -> Party[Any, Any, Any] | None:
    while entries:
        try:
            return Party(game.rules, Journal(None, entries))
        except Unreplayable as error:
            entries = entries[: error.number]
    return None
