"""Is this the same word, a foul, a recalled word?"""

from voice_host.referee.referee import Referee

__all__ = ["Referee"]
