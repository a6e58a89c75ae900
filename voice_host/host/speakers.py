"""Who is speaking at this table. The voices are numbers, kept with the party and nowhere else."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from statistics import median
from typing import Any

from voice_host.hearing.ear import Clip, Voiceprint, Whose
from voice_host.hearing.known_voices import KnownVoices
from voice_host.hearing.voiceprints import SpeakerEncoder, blend
from voice_host.journal import shelf
from voice_host.journal.journal import Journal

_NOTE = "voices"
_SURE = 0.9
_PIECES_OF_INTRODUCTION, _PIECES_OF_SENTENCE = 48, 6
# A clip's `snr_db` is about 19 in the kitchen condition and 14 from the far corner.
_LOUD_ROOM_DB = 15.5


class Speakers:
    """With no encoder, no voice is ever known. `given` are recordings that stand for introductions."""

    def __init__(
        self, encoder: SpeakerEncoder | None = None, given: Mapping[str, Sequence[Clip]] | None = None
    ) -> None:
        self._encoder = encoder
        self._given = given or {}
        self.start_afresh()

    def start_afresh(self) -> None:
        self.known = KnownVoices()
        # The table wants its voices left alone.
        self._declined = False
        self._skipped = False
        # Each player is asked once, and each warning is given once.
        self._asked: set[str] = set()
        self._warned: set[str] = set()
        self._clearness: list[float] = []

    @property
    def listening(self) -> bool:
        return self._encoder is not None and not self._declined

    @property
    def available(self) -> bool:
        return self._encoder is not None

    @property
    def room_is_loud(self) -> bool:
        return bool(self._clearness) and median(self._clearness) < _LOUD_ROOM_DB

    def open(self, journal: Journal, players: Sequence[str]) -> None:
        """A new party keeps the voices of one that has just been played."""
        if note := journal.notes.get(_NOTE):
            self.start_afresh()
            # Voices that cannot be read are learnt again.
            with suppress(KeyError, TypeError, ValueError, AttributeError):
                self._declined, self._skipped = note["declined"], note["skipped"]
                self._asked, self._warned = set(note["asked"]), set(note["warned"])
                self.known.take_note(note["known"])
        self.reseat(players)
        given, self._given = self._given, {}
        for name, clips in given.items():
            self.introduce(name, clips)

    def note_in(self, journal: Journal) -> None:
        note = {
            "declined": self._declined,
            "skipped": self._skipped,
            "asked": sorted(self._asked),
            "warned": sorted(self._warned),
            "known": self.known.as_note(),
        }
        if any(note.values()) or _NOTE in journal.notes:
            journal.note(_NOTE, note)

    def reseat(self, players: Collection[str], renamed: Iterable[tuple[str, str]] = ()) -> None:
        names = dict(renamed)
        self.known.reseat(players, names.items())
        self._asked = {names.get(name, name) for name in self._asked}.intersection(players)

    def forget(self, journal: Journal | None) -> None:
        """Those of earlier parties too, and no more are learnt until the table asks."""
        self.start_afresh()
        self._declined = True
        if journal:
            self.note_in(journal)
            journal.write()
        shelf.erase_notes(_NOTE)

    def from_earlier_parties(self, names: Collection[str]) -> dict[str, Any]:
        """The latest introduced voice of each, for `known.take_note`."""
        found: dict[str, Any] = {}
        for note in shelf.recent_notes(_NOTE):
            with suppress(KeyError, TypeError, ValueError, AttributeError):
                (voices := KnownVoices()).take_note(note["known"])
                found = {name: note["known"][name] for name in voices.introduced if name in names} | found
        return found

    def to_ask(self, people: Sequence[str]) -> list[str]:
        """Who has yet to be introduced. With one person at the table, every voice is theirs."""
        wanted = self.listening and not self._skipped and len(people) > 1
        return [name for name in people if wanted and name not in self._asked | self.known.introduced]

    def have_asked(self, name: str) -> None:
        self._asked.add(name)

    def skip(self) -> None:
        self._skipped = True

    def ask_again(self, people: Sequence[str]) -> None:
        """Those who are not introduced, or else everyone afresh."""
        if self.known.introduced >= set(people):
            self.start_afresh()
        self._declined = self._skipped = False
        self._asked.clear()

    def first_warning(self, about: str) -> bool:
        first = about not in self._warned
        self._warned.add(about)
        return first

    def introduce(self, name: str, clips: Sequence[Clip]) -> bool:
        """Whether there was enough speech."""
        if not (self._encoder and self.listening and clips):
            return False
        self._clearness += [clip.snr_db for clip in clips]
        return self.known.introduce(name, self._encoder.pieces(clips, _PIECES_OF_INTRODUCTION))

    def voiceprint(self, clip: Clip) -> Voiceprint | None:
        return self._encoder.voiceprint(clip) if self._encoder and self.listening else None

    def whose(self, voiceprint: Voiceprint, expected: Mapping[str, float]) -> Whose:
        """`expected` says how likely each player was to speak just then."""
        chances = self.known.chances(voiceprint, expected)
        name = max(chances, key=chances.__getitem__)
        return Whose(chances, name if chances[name] >= _SURE and self.known.knows(name) else None, voiceprint)

    def learn_from(self, clip: Clip, name: str, expected: Mapping[str, float], least: float) -> float:
        """Speech that should be this player's is learnt if their chance is at least `least`. Returns that."""
        if not (self._encoder and self.listening):
            return 1.0
        pieces = self._encoder.pieces([clip], _PIECES_OF_SENTENCE)
        can_tell = self.known.knows(name) or bool(self.known.introduced)
        chance = self.known.chances(blend(pieces), expected)[name] if can_tell else 1.0
        if chance >= least:
            self.known.learn(name, [replace(piece, spoken_at=clip.start) for piece in pieces])
        return chance
