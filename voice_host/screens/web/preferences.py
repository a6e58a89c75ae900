"""Each player's way of reading, remembered by name so that it follows them to another phone or network."""

from concurrent.futures import ThreadPoolExecutor

from pydantic import BaseModel

from voice_host.files.remembered import Remembered
from voice_host.screens.web.admission import Renames
from voice_host.screens.web.messages import Preferences

_MOST_PLAYERS = 200


class _File(BaseModel):
    players: dict[str, Preferences] = {}


class Readers:
    def __init__(self) -> None:
        self._file = Remembered("readers", _File)
        self._players = self._file.read().players
        # A slow disk must not hold up the next word.
        self._writer = ThreadPoolExecutor(1, "remembering readers")

    def of(self, name: str) -> Preferences | None:
        return self._players.get(name)

    def keep(self, name: str, preferences: Preferences) -> None:
        if self.of(name) != preferences:
            others = [item for item in self._players.items() if item[0] != name]
            self._players = dict([*others, (name, preferences)][-_MOST_PLAYERS:])
            self._writer.submit(self._write)

    def rename(self, renamed: Renames) -> None:
        for name, preferences in [(new, self.of(old)) for old, new in renamed]:
            if preferences:
                self.keep(name, preferences)

    def close(self) -> None:
        self._writer.shutdown()

    def _write(self) -> None:
        if self._file.read().players != self._players:
            self._file.update(players=self._players)
