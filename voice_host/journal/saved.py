"""A party's file, replayed as far as it goes, and what can be told of it. Reading one changes nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from voice_host import registry
from voice_host.journal.journal import Entry, Journal
from voice_host.journal.party import Party, Unreplayable
from voice_host.journal.records import Contents
from voice_host.languages.lines import Message
from voice_host.rules import Rules

Cell = str | int | Message


def term(name: str) -> Message:
    """A fixed word in a cell. CSV and JSON have it in English."""
    return Message(f"saved.term.{name}")


@dataclass(frozen=True)
class Standing:
    players: tuple[str, ...]
    # The round in play, or the last if it is over, and how many there are in all.
    round: int
    rounds: int
    # Whether anyone has played, beyond sitting down and being dealt to.
    begun: bool
    over: bool
    scores: dict[str, int]
    winners: tuple[str, ...]


@dataclass(frozen=True)
class Listing:
    """A table. Its title and its columns' names are keys in CSV and JSON.

    As text they are the labels `saved.heading.NAME`, with underscores for spaces.
    """

    title: str
    columns: tuple[str, ...]
    rows: Sequence[Sequence[Cell]]


@dataclass(frozen=True)
class Summary:
    """Each function is given the game's state."""

    standing: Callable[[Any], Standing]
    # Built from what the room may know.
    public: Callable[[Any], list[Listing]] = lambda state: []
    secret: Callable[[Any], list[Listing]] = lambda state: []
    # Notes that speak of the last move, and so go when it is lost.
    last_move_notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Saved:
    id: str
    when: datetime
    game: str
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
    def summary(self) -> Summary:
        return registry.game(self.game).summary

    @property
    def title(self) -> Message:
        return Message(f"game.{self.game}")

    @property
    def how_far(self) -> Message:
        standing = self.standing
        if standing.begun and not standing.over:
            return Message(f"saved.round.{self.game}", round=standing.round, rounds=standing.rounds)
        return Message("saved.finished" if standing.over else "saved.not_begun")

    @property
    def damage(self) -> Message:
        """What became of its moves, for a party that is `damaged`."""
        lost = {None: "unknown", 0: "none", 1: "one"}.get(self.lost, "several")
        return Message(f"saved.lost.{lost}", count=self.lost)


def replayed(path: Path, contents: Contents) -> Saved | None:
    """None if not even its first move can be read."""
    setup = contents.notes.get("setup")
    setup = setup if isinstance(setup, dict) else {}
    for name in [name for name in registry.names() if name == setup.get("game")] or registry.names():
        game = registry.game(name)
        if not (party := _as_far_as_it_goes(game.rules, contents.entries)):
            continue
        entries = party.journal.entries
        known = isinstance(contents.written, int) and contents.written >= len(entries)
        lost = (contents.written or 0) - len(entries) if known else None
        outdated = () if lost == 0 else ("finished", *game.summary.last_move_notes)
        return Saved(
            id=path.stem,
            when=datetime.fromtimestamp(path.stat().st_mtime),
            game=name,
            language=setup.get("language"),
            party=party,
            standing=game.summary.standing(party.state),
            notes={key: value for key, value in contents.notes.items() if key not in outdated},
            damaged=contents.damaged or lost != 0,
            lost=lost,
        )
    return None


def _as_far_as_it_goes(rules: Rules[Any, Any, Any], entries: list[Entry]) -> Party[Any, Any, Any] | None:
    while entries:
        try:
            return Party(rules, Journal(None, entries))
        except Unreplayable as error:
            entries = entries[: error.number]
    return None
