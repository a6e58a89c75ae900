"""Typed answers: a yes or no, some names, or one of a numbered list."""

import re
from collections.abc import Sequence

from voice_host import languages


def split_names(text: str) -> list[str]:
    return [name.strip() for name in re.split("[,，、]", text) if name.strip()]


def numbered_list(names: Sequence[str]) -> str:
    return ", ".join(f"{number} {name}" for number, name in enumerate(names, 1))


def yes_or_no(text: str, language: languages.Language) -> bool | None:
    """In the party's language or in English, since the keyboard may be set to either."""
    text = text.strip().casefold()
    for each in (language, languages.load("en")):
        for answer in ("yes", "no"):
            if text in each.labels(f"terminal.short_{answer}").split():
                return answer == "yes"
        if meaning := each.phrases.menu(["yes", "no"]).match(text):
            return meaning.intent == "yes"
    return None
