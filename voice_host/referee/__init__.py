"""Is this the same word, a foul, a recalled word?"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from voice_host.referee.referee import Referee

__all__ = ["Referee"]


def __getattr__(name: str) -> object:
    """Imported on demand, so that `rulings` costs nothing to those who want only that."""
    if name != "Referee":
        raise AttributeError(name)
    from voice_host.referee.referee import Referee

    return Referee
