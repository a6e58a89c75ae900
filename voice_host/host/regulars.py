"""Who has played which game before, and so needs no rules."""

from voice_host.host.conductor import Conductor
from voice_host.host.setup import Setup, is_computer
from voice_host.journal import shelf
from voice_host.journal.journal import Journal

_NOTE = "played_by"


class Regulars:
    """It is noted in each finished party, so deleting the party forgets it."""

    def __init__(self) -> None:
        # In this run, should the disk be read-only.
        self._notes: list[object] = []

    def note(self, game: Conductor, journal: Journal) -> None:
        if game.finished:
            played = [[game.game, name] for name in game.players]
            self._notes.append(played)
            journal.note(_NOTE, played)

    def know(self, setup: Setup, journal: Journal) -> bool:
        """With a seed, earlier parties change nothing."""
        notes = [*self._notes, *(shelf.recent_notes(_NOTE) if journal.path and not setup.seeded else ())]
        played = [each for note in notes if isinstance(note, list) for each in note]
        return all([setup.game, name] in played for name in setup.players if not is_computer(name))
