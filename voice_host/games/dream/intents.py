"""Everything that a table can mean in When I Dream, and when."""

from dataclasses import replace
from enum import IntFlag, auto

from voice_host.host.intents import ALWAYS, NEVER, TYPED, Intent, Span, Use


class Moment(IntFlag):
    """The rules' phases, cut as finely as the host needs them."""

    DUSK = auto()
    COUNTDOWN = auto()
    NIGHT = auto()
    LAST_GUESS = auto()
    STORY = auto()
    # With real role cards, before the review.
    DECLARING = auto()
    REVIEW = auto()
    OVER = auto()
    # In the dark, a player's phone has one of these as well.
    DREAMING = auto()
    HINTING = auto()


DARK = Moment.NIGHT | Moment.LAST_GUESS
_EVENING_AND_DAWN = Moment.DUSK | Moment.COUNTDOWN | Moment.REVIEW
_UNTIL_SCORED = DARK | Moment.STORY | Moment.REVIEW

_RULING = Use(Moment.REVIEW, phones=Moment.REVIEW)
_OBJECTION = Use(_UNTIL_SCORED, phones=Moment.HINTING | Moment.REVIEW, grave=True)
_ANY_TIME = Use(spoken=False, while_paused=True, good_for=Span.PARTY)
_ON_ONES_TURN = Use(Moment.NIGHT, phones=Moment.HINTING, good_for=Span.TURN)
_FROM_A_PAGE = Use(spoken=False, inferred=False, while_paused=True, good_for=Span.PARTY)
_ROLE = Use(Moment.DECLARING, phones=Moment.DECLARING, good_for=Span.SCENE)


class DreamIntent(Intent):
    """Where a wording fits two of them, the earlier is meant."""

    READY = "ready", Use(Moment.DUSK, phones=Moment.DUSK, listened=_EVENING_AND_DAWN, spare=DARK, key="enter")
    GO_ON = "go_on", replace(_RULING, listened=_EVENING_AND_DAWN, spare=_UNTIL_SCORED, key="enter")
    WAIT = (
        "wait",
        Use(
            Moment.COUNTDOWN | Moment.REVIEW,
            phones=Moment.COUNTDOWN | Moment.REVIEW,
            listened=_EVENING_AND_DAWN,
            key="escape",
            good_for=Span.SCENE,
        ),
    )
    # Its phrases are cues, which open a longer utterance. As an action it carries the word, or awaits it.
    GUESS = "guess", Use(DARK, phones=Moment.DREAMING, spoken=False, key="space")
    NEXT_CARD = "next_card", Use(DARK, phones=Moment.DREAMING, spare=Moment.STORY, grave=True, key="c-n")
    PASS = "pass", replace(_ON_ONES_TURN, listened=DARK, key="tab")
    # The host says it aloud, for a player who cannot.
    HINT = "hint", replace(_ON_ONES_TURN, spoken=False, inferred=False, key=TYPED)
    BELL = "bell", Use(Moment.NIGHT, listened=DARK, grave=True, confirmed=True, key=TYPED)
    THE_END = "the_end", Use(Moment.STORY, phones=Moment.STORY, spare=DARK, grave=True, key="enter")
    # Carries a typed part of the story.
    TELL = "tell", replace(_FROM_A_PAGE, when=Moment.STORY | Moment.DECLARING | Moment.REVIEW)
    # Somebody is going through the review on a page.
    READING = "reading", replace(_FROM_A_PAGE, when=Moment.REVIEW, phones=Moment.REVIEW)

    # At no cost, because the dreamer saw the word or nobody knows it.
    NEW_WORD = "new_word", Use(Moment.NIGHT, spoken=False, grave=True)
    MORE_TIME = "more_time", Use(Moment.NIGHT, spoken=False, while_paused=True)
    # Those given so far, on this word.
    HINTS = "hints", Use(DARK, spoken=False, while_paused=True)
    WHO_DREAMS = "who_dreams", _ANY_TIME
    PROGRESS = "progress", _ANY_TIME

    RULE_BROKEN = "rule_broken", replace(_OBJECTION, when=DARK | Moment.REVIEW, key="c-f")
    WAS_FINE = "was_fine", replace(_OBJECTION, key="c-o")
    WAS_GUESS = "was_guess", replace(_OBJECTION, phones=DARK | Moment.REVIEW, key="c-g")
    WAS_HINT = "was_hint", replace(_OBJECTION, key="c-t")
    WAS_RIGHT = "was_right", Use(Moment.REVIEW)
    WAS_WRONG = "was_wrong", Use(Moment.REVIEW)
    STORY_WHOLE = "story_whole", replace(_RULING, key="right")
    STORY_SHORT = "story_short", replace(_RULING, key="left")
    WAS_PLAYER = "was_player", replace(_RULING, key="tab")
    CARD_RIGHT = "card_right", replace(_RULING, key="right")
    CARD_WRONG = "card_wrong", replace(_RULING, key="left")

    FAIRY = "fairy", _ROLE
    BOOGEYMAN = "boogeyman", _ROLE
    SANDMAN = "sandman", _ROLE

    # The table sets the night's length or everyone's turn, and a player their own turn.
    NIGHT_SECONDS = "night_seconds", _ANY_TIME
    TURN_SECONDS = "turn_seconds", replace(_ANY_TIME, phones=ALWAYS)
    # Of the computer players' hints, and whether they dream too: "yes" or "no".
    DIFFICULTY = "difficulty", replace(_ANY_TIME, inferred=False)
    COMPUTERS_DREAM = "computers_dream", replace(_ANY_TIME, inferred=False)

    # In the kitchen, outside any night.
    USE_SHEET = "use_sheet", Use(NEVER)
    NO_SHEET = "no_sheet", Use(NEVER)
    OWN_CARDS = "own_cards", Use(NEVER)
    CHILDREN_DECK = "children_deck", Use(NEVER)
    FULL_DECK = "full_deck", Use(NEVER)
