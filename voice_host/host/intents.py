"""What people can mean, by voice, key or tap. Each intent is declared once, here or in its game's folder.

Menus of phrases, what the ear listens for, what a phone may send, keys and help all come from that.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Self, TypeVar

from voice_host.hearing.ear import Expect
from voice_host.languages.phrases import Menu, Phrasebook

# A game's phases are the bits of an `IntFlag`.
ALWAYS, NEVER = -1, 0
# In place of a key: it is only typed, as a /command.
TYPED = "/"


class Span(StrEnum):
    """How long a tap stays good. One that arrives after its span has ended is dropped."""

    PARTY = auto()
    # The game says what these three are.
    SCENE = auto()
    STEP = auto()
    TURN = auto()
    # Until anything at all is played, or the host asks something else.
    MOVE = auto()
    QUESTION = auto()


@dataclass(frozen=True)
class Use:
    # The phases in which the table may send it: by voice, from the terminal or from the table screen.
    when: int = ALWAYS
    # The phases in which a player's phone may.
    phones: int = NEVER
    # Whether it has phrases, which stand under its name in the language files.
    spoken: bool = True
    # The phases in which the ear listens for them, if not those of `when`. Each wording costs it time.
    listened: int | None = None
    # Further phases in which they are recognised, if only so as not to be taken for something else.
    spare: int = NEVER
    # It ends or undoes something, so it is acted on only when heard clearly.
    grave: bool = False
    # Whether it is also understood from other words than its phrases, by its example wordings.
    inferred: bool = True
    # Even then the table is asked first, as it ends or undoes much.
    confirmed: bool = False
    # For the host's own commands: whether it is followed without the host's name, if it was surely meant.
    overheard: bool = False
    # Whether the host says so when it was asked for and came to nothing.
    answered: bool = True
    # Its key in the terminal, as `Key.press` names them, or TYPED.
    key: str | None = None
    while_paused: bool = False
    # For the host's own commands: whether the kitchen takes it between games, and "help" names it.
    between_games: bool = False
    in_help: bool = False
    good_for: Span = Span.STEP


class Intent(StrEnum):
    """A member is its name, as language files and pages write it, and then its `Use`."""

    use: Use

    def __new__(cls, name: str, use: Use = Use()) -> Self:
        member = str.__new__(cls, name)
        member._value_, member.use = name, use
        return member


class Reply(Intent):
    """For whichever question is open. The question says whether a phone may give one."""

    YES = "yes", Use(key="c-y", good_for=Span.QUESTION)
    NO = "no", Use(key="c-n", good_for=Span.QUESTION)


ANY_MOMENT = Use(good_for=Span.PARTY)
_ASKING = replace(ANY_MOMENT, phones=ALWAYS, key=TYPED, while_paused=True, in_help=True)
_ASKING_ANYONE = replace(_ASKING, overheard=True)
_SEATS = replace(ANY_MOMENT, spoken=False, while_paused=True)
_SOUND = replace(ANY_MOMENT, key=TYPED, between_games=True, in_help=True)
_HOLDING = replace(ANY_MOMENT, phones=ALWAYS, key="c-p")
_NOT_ALOUD = replace(ANY_MOMENT, spoken=False, inferred=False)
_ENDS_MUCH = Use(grave=True, confirmed=True, in_help=True)
_ABOUT_THE_DEAL = Use(listened=NEVER, inferred=False, while_paused=True, good_for=Span.SCENE)


class Command(Intent):
    """In any game. The spoken ones follow the host's name."""

    PAUSE = "pause", replace(_HOLDING, overheard=True, in_help=True)
    RESUME = "resume", _HOLDING
    REPEAT = "repeat", replace(_HOLDING, key="c-r", overheard=True, between_games=True, in_help=True)
    UNDO = "undo", replace(_ENDS_MUCH, key="c-z", while_paused=True, good_for=Span.MOVE)
    SCORES = "scores", replace(_ASKING_ANYONE, between_games=True)
    TIME = "time", _ASKING_ANYONE
    WHOSE_TURN = "whose_turn", _ASKING_ANYONE
    RULES = "rules", replace(_ASKING, between_games=True)
    HELP = "help", replace(_ASKING, between_games=True, in_help=False)
    FASTER = "faster", _SOUND
    SLOWER = "slower", _SOUND
    LOUDER = "louder", _SOUND
    QUIETER = "quieter", _SOUND
    CHIMES_LOUDER = "chimes_louder", Use(between_games=True)
    CHIMES_QUIETER = "chimes_quieter", Use(between_games=True)
    QUIT = "quit", replace(_ENDS_MUCH, key="c-q", between_games=True, good_for=Span.QUESTION)
    # From now on the host leaves out what a table that knows the game can do without, or puts it back.
    BRIEF = "brief", Use(listened=NEVER, between_games=True)
    FULL = "full", Use(listened=NEVER, between_games=True)
    LEARN_VOICES = "learn_voices", Use(listened=NEVER, key=TYPED)
    FORGET_VOICES = "forget_voices", Use(grave=True, confirmed=True, key=TYPED, between_games=True)
    WHO_PLAYS = "who_plays", _SEATS
    # These carry the words that asked for them, and the seated players who were named.
    ADD_PLAYER = "add_player", _SEATS
    REMOVE_PLAYER = "remove_player", replace(_SEATS, confirmed=True)
    RENAME_PLAYER = "rename_player", _SEATS
    # About the player whose phone sent it, or who was named.
    LEAVE = "leave", replace(_NOT_ALOUD, phones=ALWAYS, while_paused=True)
    REJOIN = "rejoin", replace(_NOT_ALOUD, phones=ALWAYS, while_paused=True)
    # The named player's secret was shown to somebody else. The table answers with one of the next two.
    SEEN = "seen", replace(_NOT_ALOUD, while_paused=True)
    NEW_DEAL = "new_deal", replace(_ABOUT_THE_DEAL, grave=True, key=TYPED)
    KEEP_DEAL = "keep_deal", _ABOUT_THE_DEAL
    # Carries typed words.
    SAY = "say", _NOT_ALOUD
    # Only cuts the host off.
    HUSH = "hush", replace(_NOT_ALOUD, phones=ALWAYS)
    # Someone is at work on a screen, so the host should not hurry on.
    LOOKING = "looking", replace(ANY_MOMENT, spoken=False, phones=ALWAYS)
    # Carries a question about someone's points.
    EXPLAIN = "explain", Use(spoken=False, while_paused=True)
    RESEAT = "reseat", _SEATS


class Joining(Intent):
    """Commands too, while pages are served. With these, a table needs no screen to let phones in."""

    PHONES = "phones", ANY_MOMENT
    ADMIT = "admit", ANY_MOMENT


@dataclass(frozen=True)
class Action:
    """A phrase, a key or a tap."""

    intent: Intent
    # The seat whose phone sent it, or None for the table.
    by: str | None = None
    text: str = ""
    # What was pointed at, in the game's own numbering, when it is not simply the latest.
    about: tuple[int, ...] = ()
    # Whoever was named. For RESEAT it is the new circle, with the old and new names of anyone renamed.
    players: tuple[str, ...] = ()
    renamed: tuple[tuple[str, str], ...] = ()
    # That of the board on which it was tapped.
    occasion: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Request:
    """What some words were taken to ask for."""

    action: Action
    # Otherwise the host asks whether that was meant.
    sure: bool


AnyIntent = TypeVar("AnyIntent", bound=Intent)


def allowed(intents: Iterable[AnyIntent], phase: int, *, from_phone: bool = False) -> list[AnyIntent]:
    return [each for each in intents if phase & (each.use.phones if from_phone else each.use.when)]


def listened_for(intents: Iterable[AnyIntent], phase: int = ALWAYS) -> list[AnyIntent]:
    return [each for each in intents if each.use.spoken and phase & _listened(each.use)]


def recognised(intents: Iterable[AnyIntent], phase: int = ALWAYS) -> list[AnyIntent]:
    return [
        each
        for each in intents
        if each.use.spoken and phase & (each.use.when | _listened(each.use) | each.use.spare)
    ]


def _listened(use: Use) -> int:
    return use.when if use.listened is None else use.listened


def expecting(wordings: Iterable[tuple[str, str]], base: Expect | None = None) -> Expect:
    """Add wordings, each given after its intent, to what the ear listens for."""
    base = base or Expect()
    marked = [(isinstance(intent, Intent) and intent.use.grave, wording) for intent, wording in wordings]
    return replace(
        base,
        phrases=(*base.phrases, *(wording for grave, wording in marked if not grave)),
        grave=(*base.grave, *(wording for grave, wording in marked if grave)),
    )


def with_commands(expect: Expect, book: Phrasebook, commands: Menu[Intent] | None = None) -> Expect:
    """Listen for the host's name too: alone, or with a command in the same breath."""
    wordings = (commands or book.menu(listened_for(Command))).wordings(1)
    named = ((intent, f"{book.host_name} {wording}") for intent, wording in wordings)
    return expecting([("name", book.host_name), *named], replace(expect, name=book.host_name))
