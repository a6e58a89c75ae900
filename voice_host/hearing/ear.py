"""The interface between the host and its recognisers.

An ear answers in text, corrected by what the host expects, so that heard and typed words go on by one path.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.sound import Samples
from voice_host.languages.lines import Message
from voice_host.languages.text import UNCLEAR

Report = Callable[[Message], None]
"""Told of any fallback."""


@dataclass(frozen=True, eq=False)
class Clip:
    """One stretch of speech. The times are those of the speech; the samples have a margin around it."""

    start: float
    end: float
    samples: Samples
    # How far the speech stood above the room's noise.
    snr_db: float
    # How sure the voice detector was of a voice, on average over the speech.
    voice: float = 1.0


class Vocabulary(Protocol):
    """What an ear needs to know of a language's words. It must be picklable."""

    language: str

    def load(self) -> None: ...

    def everyday_words(self) -> set[str]:
        """What a table is likely to say."""

    def near_sounds(self, word: str, limit: int) -> list[str]:
        """Common words that sound nearly the same."""

    def is_word(self, text: str) -> bool: ...

    def is_same(self, word: str, text: str) -> bool:
        """Whether the text is the word, in some form or spelling."""

    def recalled(self, text: str, words: Sequence[str], /) -> frozenset[str]:
        """Those of the words that the text holds, with any ending."""


class Sought(Protocol):
    """A word to listen out for. It must be picklable. Whoever seeks it says which transcripts count."""

    @property
    def word(self) -> str: ...

    @property
    def synonyms(self) -> Sequence[str]: ...

    @property
    def translations(self) -> Sequence[str]: ...

    def is_named_by(self, text: str) -> bool:
        """Whether the text is the word, in some form or by another name."""

    def is_close_to(self, text: str) -> bool:
        """Whether the text is so near the word that it must not be reported on weak evidence."""


@dataclass(frozen=True)
class Expect:
    """What would mean something to the host just now."""

    sought: Sought | None = None
    # Whole utterances, such as "pass".
    phrases: tuple[str, ...] = ()
    # Whole utterances that end or undo something, and so need more evidence.
    grave: tuple[str, ...] = ()
    # Openings that may stand alone or be followed by anything, such as "the answer is".
    cues: tuple[str, ...] = ()
    # Phrases that may close a longer utterance, such as "the end".
    endings: tuple[str, ...] = ()
    # Anybody may speak, and nobody has been asked to, so many sounds are only laughter.
    free_for_all: bool = False
    # What the listener is called, which may open any sentence.
    name: str = ""
    # Whether a transcript says enough as it stands, so that it is not compared with the sought word.
    # It must be picklable.
    is_whole: Callable[[str], object] | None = None

    @property
    def wordings(self) -> tuple[str, ...]:
        """All that may be a whole utterance."""
        return (*self.phrases, *self.grave, *self.cues)


@dataclass(frozen=True)
class Heard:
    """The words in a clip; no text means that it held none."""

    text: str
    # Whether the evidence is strong enough to act on without asking anyone.
    sure: bool = True
    # The room was too loud, or the speaker too far, to hear well.
    noisy: bool = False
    # The cue that opens the text, if only that is sure.
    only_cue: str = ""

    def shown(self, unclear: str = UNCLEAR) -> str:
        """A word that was only half heard is mostly the wrong one, and is shown to nobody."""
        if self.only_cue:
            return f"{self.only_cue} {unclear}"
        return unclear if self.text == UNCLEAR or (self.text and not self.sure) else self.text


@dataclass(frozen=True, eq=False)
class Voiceprint:
    numbers: NDArray[np.float32]
    # How much speech it stands for.
    seconds: float
    # When its clip began, if that was in play. A correction finds it by this.
    spoken_at: float | None = None


@dataclass(frozen=True)
class Whose:
    """Who spoke, by the voice and the moment alone. It is settled before the words are made out."""

    # Of each player. It is empty while voices cannot be told apart.
    chances: Mapping[str, float] = field(default_factory=dict)
    sure: str | None = None
    voiceprint: Voiceprint | None = None


@dataclass(frozen=True)
class Utterance:
    """Something said, or typed: then it has no clip."""

    start: float
    end: float
    heard: Heard
    clip: Clip | None = None
    whose: Whose = field(default_factory=Whose)


@dataclass(frozen=True)
class WordsFound:
    text: str
    # The words asked about that were verified in the sound, and those that may have been there.
    found: frozenset[str] = frozenset()
    unsure: frozenset[str] = frozenset()


class Ear(Protocol):
    """`follow`, `hear` and `weigh` are called from one thread, and the slow methods from another."""

    name: str

    def follow(self, so_far: Clip, paused: bool = False) -> None:
        """Get ahead on speech that has not ended. If it has `paused` and does not go on, this is its clip."""

    def hear(self, clip: Clip, expect: Expect) -> Heard:
        """The quick pass: a phrase, a cue and what follows it, a lone word, or talk.

        Speech that opens with a cue is never compared with the sought word here, so that the time
        taken cannot tell anyone whether it matched.
        """

    def hear_carefully(self, clip: Clip, expect: Expect) -> Heard:
        """The careful pass, which is slow: what the clip says, without the cue that may open it."""

    def find_words(self, clips: Sequence[Clip], words: Sequence[str]) -> WordsFound:
        """Slow too: a transcript of running speech, and which of the words it held."""

    def weigh(self, clip: Clip, options: Mapping[str, Sequence[str]]) -> dict[str, float]:
        """The probability of each option, given its wordings. What is short of 1 is "none of these"."""

    def knows(self, word: str) -> bool:
        """Whether this recogniser can ever hear the word."""
