"""Each player's way of reading, remembered by name so that it follows them to another phone or network."""

import contextlib
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from voice_host.screens.web.messages import Preferences
from voice_host.screens.web.seats import Renames

_MOST_PLAYERS = 200
_FILE = TypeAdapter(dict[str, Preferences])


class Remembered:
    """A file that cannot be read or written costs only this convenience: each phone keeps its own too."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._players: dict[str, Preferences] = {}
        with contextlib.suppress(OSError, ValidationError):
            self._players = _FILE.validate_json(path.read_bytes())

    def of(self, name: str) -> Preferences | None:
        return self._players.get(name)

    def keep(self, name: str, preferences: Preferences) -> None:
        if self.of(name) == preferences:
            return
        others = [item for item in self._players.items() if item[0] != name]
        self._players = dict([*others, (name, preferences)][-_MOST_PLAYERS:])
        with contextlib.suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            draft = self._path.with_suffix(".new")
            draft.write_bytes(_FILE.dump_json(self._players))
            draft.replace(self._path)

    def rename(self, renamed: Renames) -> None:
        for name, preferences in [(new, self.of(old)) for old, new in renamed]:
            if preferences:
                self.keep(name, preferences)
