"""What the referee can say."""

from dataclasses import dataclass
from enum import StrEnum


class Verdict(StrEnum):
    LEGAL = "legal"
    DOUBTFUL = "doubtful"
    FOUL = "foul"
    RIGHT = "right"
    WRONG = "wrong"
    NOTHING = "nothing"


class Reason(StrEnum):
    """Why. Each has a wording for players in the language files."""

    SAME_WORD = "same_word"
    FORM = "form"
    MEANING = "meaning"
    HOMOPHONE = "homophone"
    SOUND = "sound"
    RHYME = "rhyme"
    TRANSLATION = "translation"
    PART = "part"
    BUILT_ON = "built_on"
    UNRELATED = "unrelated"
    DIFFERENT = "different"
    # The rest come from the host rather than from the words.
    NO_SPEECH = "no_speech"
    UNCLEAR = "unclear"
    TOLD = "told"
    NOT_TOLD = "not_told"
    TABLE_TALK = "table_talk"
    GAME_PHRASE = "game_phrase"
    TOO_EARLY = "too_early"
    BY_TABLE = "by_table"


class FoulKind(StrEnum):
    """The kinds of forbidden hint, each of which a table may switch off."""

    WORD = "word"
    MEANING = "meaning"
    SOUND = "sound"
    TRANSLATION = "translation"
    PART = "part"


@dataclass(frozen=True, slots=True)
class Ruling:
    verdict: Verdict
    reason: Reason
    # A right or wrong guess that the table should look at again at dawn.
    unsure: bool = False
