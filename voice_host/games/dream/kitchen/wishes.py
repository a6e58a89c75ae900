"""The settings of When I Dream that a table changes by voice."""

import re

from pydantic import BaseModel, ValidationError

from voice_host.games.dream.intents import DreamIntent
from voice_host.games.dream.settings import LONGEST_NIGHT, NightSeconds
from voice_host.host.kitchen.kitchen import Kitchen
from voice_host.host.stage import Stage
from voice_host.languages.numbers import parse_numbers
from voice_host.languages.phrases import words_of

DECKS = (DreamIntent.CHILDREN_DECK, DreamIntent.FULL_DECK)
_SHORTEST_NIGHT = 20


class DreamHabits(BaseModel):
    """Kept in the kitchen's memory. What was never changed by voice is None, and comes from the settings."""

    sheet_code: str | None = None
    night_seconds: NightSeconds | None = None
    children: bool | None = None


def habits(kitchen: Kitchen) -> DreamHabits:
    try:
        return DreamHabits.model_validate(kitchen.memory.read().model_extra)
    except ValidationError:
        return DreamHabits()


def grant(kitchen: Kitchen, text: str) -> bool:
    """Whether the text asked for a setting."""
    stage, memory, book = kitchen.stage, kitchen.memory, kitchen.stage.language.phrases
    wished = book.mentioned(text, {wish: book.phrases[wish] for wish in (*DECKS, "night_length")})
    if "night_length" in wished and (seconds := _seconds_in(stage, text)) is not None:
        stage.cut_off()
        if _SHORTEST_NIGHT <= seconds <= LONGEST_NIGHT:
            memory.update(night_seconds=float(seconds))
            in_minutes = seconds % 60 == 0
            key = "kitchen.night_minutes" if in_minutes else "kitchen.night_seconds"
            stage.say(key, count=seconds // 60 if in_minutes else seconds)
        else:
            stage.say("kitchen.night_limits", shortest=_SHORTEST_NIGHT, longest=LONGEST_NIGHT // 60)
        return True
    if deck := next((wish for wish in DECKS if wish in wished), None):
        stage.cut_off()
        memory.update(children=deck is DreamIntent.CHILDREN_DECK)
        stage.say(f"kitchen.{deck}")
    return deck is not None


def _seconds_in(stage: Stage, text: str) -> int | None:
    book, total = stage.language.phrases, None
    words = " ".join(words_of(text))
    for key, length in (("minutes", 60), ("seconds", 1)):
        found = re.search(rf"(?:(\S+) )?(\S+?) ?(?:{'|'.join(book.phrases[key])})", words)
        if found and (count := _number(stage, found[1], found[2])):
            total = (total or 0) + count * length
    if total and book.mentioned(text, {"half": book.phrases["and_a_half"]}):
        total += 30
    return total


def _number(stage: Stage, before: str | None, last: str) -> int | None:
    if last.isascii() and last.isdecimal() and len(last) < 6:
        return int(last)
    tens, number = (parse_numbers(word or "", stage.language.code) or [0] for word in (before, last))
    # "Forty five" is one number, but "to one" is not.
    return number[0] + (tens[0] if tens[0] >= 20 and tens[0] % 10 == 0 and number[0] < 10 else 0) or None
