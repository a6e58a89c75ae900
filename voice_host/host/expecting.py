"""Telling the ear which phrases to listen for."""

from collections.abc import Iterable
from dataclasses import replace

from voice_host.hearing.ear import Expect
from voice_host.languages.phrases import Menu, Phrasebook

COMMANDS = (
    *("pause", "resume", "repeat", "undo", "scores", "time"),
    *("whose_turn", "rules", "help", "faster", "slower", "quit"),
    *("louder", "quieter", "chimes_louder", "chimes_quieter"),
)
# These end or undo something, so they are acted on only when heard clearly.
GRAVE = frozenset({"undo", "quit", "next_card", "rule_broken", "was_fine", "was_guess", "the_end", "bell"})


def expecting(wordings: Iterable[tuple[str, str]], base: Expect | None = None) -> Expect:
    """Add wordings, each given after its intent, to what the ear listens for."""
    base = base or Expect()
    pairs = list(wordings)
    return replace(
        base,
        phrases=(*base.phrases, *(wording for intent, wording in pairs if intent not in GRAVE)),
        grave=(*base.grave, *(wording for intent, wording in pairs if intent in GRAVE)),
    )


def with_commands(expect: Expect, book: Phrasebook, commands: Menu) -> Expect:
    """Listen for the host's name too: alone, or with a command in the same breath."""
    named = ((intent, f"{book.host_name} {wording}") for intent, wording in commands.wordings(1))
    return expecting([("name", book.host_name), *named], expect)
