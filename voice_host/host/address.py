"""Whether the host was spoken to by name, and what was said besides."""

from dataclasses import dataclass
from enum import Enum, auto

from voice_host.hearing.likeness import letters, likeness
from voice_host.languages.interpreter import clauses_of
from voice_host.languages.phrases import Phrasebook, squash

# As alike as "post" is to "host".
_NEARLY = 0.7


class Named(Enum):
    NO = auto()
    # It opens with a word like the name, as in "Post, how long is left?".
    NEARLY = auto()
    # The name may be part of something else, as in "talk show host".
    PERHAPS = auto()
    YES = auto()


@dataclass(frozen=True)
class Address:
    named: Named
    # Without the name. Empty if that was all.
    rest: str


def address_in(text: str, book: Phrasebook, timed: bool = False) -> Address:
    """While `timed`, any two words may be a move."""
    names = set(map(squash, book.host_names))
    clauses = clauses_of(text)
    mark = "?" if text.rstrip().endswith("?") else ""
    if rests := book.after(text, book.host_names):
        rest = _as_written(text, rests[0])
        # "Host family" may be a hint, and "host a dinner" is talk.
        runs_on = timed and len(text.split()) == 2 and len(clauses) == 1 and bool(rest)
        is_verb = len(clauses) == 1 and rest.lower().partition(" ")[0] in book.phrases["before_a_noun"]
        return Address(Named.PERHAPS if runs_on or is_verb else Named.YES, rest)
    others = [clause for clause in clauses if book.after(clause, book.host_names) != [""]]
    if len(others) < len(clauses):
        return Address(Named.YES, ", ".join(others).rstrip("?") + mark)
    words = text.split()
    if len(words) > 2 and squash("".join(words[-2:])) in names:
        words[-2:] = ["".join(words[-2:])]
    without = [word for word in words if squash(word) not in names]
    if len(without) < len(words):
        closes = (
            len(without) > 3
            and squash(words[-1]) in names
            and squash(words[-2]) not in book.phrases["before_a_noun"]
        )
        return Address(Named.YES if closes else Named.PERHAPS, " ".join(without))
    # With one more word and no comma, it is more likely a ghost story.
    rhymes = len(words) > 1 and letters(words[0])[-2:] == letters(book.host_name)[-2:]
    if (
        len(words) + len(clauses) > 3
        and (rhymes or clauses[0] == words[0].strip(",."))
        and likeness(words[0], book.host_name) >= _NEARLY
    ):
        return Address(Named.NEARLY, " ".join(words[1:]))
    return Address(Named.NO, text)


def _as_written(text: str, rest: str) -> str:
    """The end of the text that is this rest, with its capitals and marks: they tell a name or a decimal."""
    starts = range(len(text) if rest and len(text) < 300 else 0)
    written = (text[at:] for at in starts if text[at].isalnum() and squash(text[at:]) == squash(rest))
    return next(written, rest)
