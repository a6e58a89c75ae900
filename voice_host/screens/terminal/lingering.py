"""Keeping the host from hurrying on while someone reads or edits."""

from voice_host.host.conductor import Action
from voice_host.host.host import Host

# Well inside the review's last call, which is the shortest wait that this has to outlast.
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
            self._host.submit(Action("looking"))
