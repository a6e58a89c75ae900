"""Names that the host could mistake for something else that is said in a game."""

from collections.abc import Iterable
from functools import cache

from voice_host.host.intents import Reply
from voice_host.host.setup import clash
from voice_host.host.stage import Stage
from voice_host.languages.phrases import Phrasebook, squash


def name_clash(book: Phrasebook, name: str) -> str | None:
    """The phrase that a player's name would make ambiguous: "that was right", for a player called Right."""
    with_blanks, fixed = _phrases(book)
    filled = book.menu(with_blanks, dict.fromkeys(with_blanks, (name,)))
    for _, wording in filled.wordings(most=len(fixed)):
        if wording != name and (phrase := fixed.get(squash(wording))):
            return phrase
    reply = book.menu(Reply).match(name)
    return clash(book, name) or (book.phrases[reply.intent][0] if reply else None)


def warn_of_clashes(stage: Stage, names: Iterable[str]) -> None:
    for name in names:
        if phrase := name_clash(stage.language.phrases, name):
            stage.aside("name_clashes", name=name, phrase=phrase)


@cache
def _phrases(book: Phrasebook) -> tuple[list[str], dict[str, str]]:
    """The keys of the phrases that have a blank, and the wordings that have none."""
    with_blanks = []
    fixed: dict[str, str] = {}
    for key, wordings in book.phrases.items():
        fixed |= {squash(wording): wording for wording in wordings if "{" not in wording}
        # A list that opens with the bare blank gives the forms of a name, and is no phrase.
        if list(wordings[:1]) != ["{}"] and any("{}" in wording or "{:" in wording for wording in wordings):
            with_blanks.append(key)
    return with_blanks, fixed
