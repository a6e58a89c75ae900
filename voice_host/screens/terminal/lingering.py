"""Keeping the host from hurrying on while someone reads or edits."""

from voice_host.host.host import Host
from voice_host.host.intents import Action, Command

# Well inside the shortest wait that this has to outlast, which is eight seconds.
_EVERY = 2.0
# After this long without a key, they have probably walked away.
_PATIENCE = 90.0


class Lingering:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._touched = self._told = float("-inf")

    def touch(self, now: float) -> None:
        self._touched = now

    def keep(self, now: float) -> None:
        if self._told + _EVERY <= now <= self._touched + _PATIENCE:
            self._told = now
            self._host.submit(Action(Command.LOOKING))
