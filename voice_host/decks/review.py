"""What would go wrong in play with a list that reads well."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from voice_host.cards import Card
from voice_host.decks.word_list import Entry, Remark, language_of
from voice_host.files.text import quoted
from voice_host.languages.text import normalise
from voice_host.referee import Referee
from voice_host.referee.rulings import Reason, Verdict

# A verdict takes far longer than the other checks. This is twice the hints of a shipped deck.
MOST_JUDGED_HINTS = 10_000

_UNSPOKEN = re.compile(r"[<>*_=\[\](){}/\\@#|,:`~^]| - ")
_WHY_A_FOUL = {
    Reason.SAME_WORD: "it is the word",
    Reason.FORM: "it is a form of the word",
    Reason.MEANING: "it means the same",
    Reason.HOMOPHONE: "it sounds the same",
    Reason.SOUND: "it sounds like the word",
    Reason.RHYME: "it rhymes with the word",
    Reason.TRANSLATION: "it is the word in another language",
    Reason.PART: "it is part of the word",
    Reason.BUILT_ON: "it is built on the word",
}


def _key(text: str) -> str:
    return normalise(text).replace(" ", "")


def near_duplicates(entries: Iterable[Entry]) -> Iterator[Remark]:
    """Cards that differ only in accents, spacing or punctuation, and so are one word when spoken."""
    firsts: dict[str, Entry] = {}
    for entry in entries:
        first = firsts.setdefault(_key(entry.card.word), entry)
        if first is not entry:
            yield Remark(
                entry.line,
                f"{quoted(entry.card.word)} is said like {quoted(first.card.word)} on line {first.line}.",
            )


def contradictions(entries: Sequence[Entry]) -> Iterator[Remark]:
    cards = {_key(entry.card.word): entry for entry in entries}
    for entry in entries:
        for text in _contradictions(entry.card, cards):
            yield Remark(entry.line, f"{quoted(entry.card.word)}: {text}")


def _contradictions(card: Card, cards: dict[str, Entry]) -> Iterator[str]:
    if not (card.synonyms or card.hints or card.misleading):
        return
    word = _key(card.word)
    for synonym in card.synonyms:
        key = _key(synonym)
        if key != word and key in cards:
            yield f"the synonym {quoted(synonym)} is also the card on line {cards[key].line}."
        elif synonym.casefold() == card.word.casefold():
            yield "it is listed as its own synonym."
    if not (card.hints or card.misleading):
        return
    roles = {_key(text): "a translation" for text in card.translations}
    roles |= {_key(text): "a synonym" for text in card.synonyms}
    for role, texts in (("a hint", card.hints), ("a misleading hint", card.misleading)):
        for text in texts:
            if (other := roles.setdefault(_key(text), role)) != role:
                yield f"{quoted(text)} is listed both as {other} and as {role}."


def fouls(entries: Iterable[Entry], referee: Referee) -> Iterator[Remark]:
    """Listed hints that the referee would call, apart from those that `contradictions` reports."""
    judged = 0
    for entry in entries:
        card = entry.card
        hints = card.hints + card.misleading
        judged += len(hints)
        if judged > MOST_JUDGED_HINTS:
            yield Remark(
                entry.line, f"hints from here on were not judged: the limit is {MOST_JUDGED_HINTS:,}."
            )
            return
        listed = {_key(text) for text in card.synonyms + card.translations} if hints else set()
        for hint in hints:
            if _key(hint) not in listed and (call := referee.hint(card, hint)).verdict is Verdict.FOUL:
                why = _WHY_A_FOUL.get(call.reason, call.reason)
                yield Remark(entry.line, f"{quoted(card.word)}: the hint {quoted(hint)} is a foul, as {why}.")


def clashes(entries: Iterable[Entry], clash: Callable[[str], str | None]) -> Iterator[Remark]:
    for entry in entries:
        if phrase := clash(entry.card.word):
            yield Remark(
                entry.line, f"{quoted(entry.card.word)} would be taken for the command {quoted(phrase)}."
            )


def hard_to_hear(
    entries: Iterable[Entry], language: str, knows: Callable[[str], bool] | None
) -> Iterator[Remark]:
    """Without a recogniser to ask, only the spelling is looked at."""
    for entry in entries:
        word = entry.card.word
        if language_of(word) != language and not word.isdigit():
            yield Remark(
                entry.line, f'{quoted(word)} is not written in the script of the language "{language}".'
            )
        elif symbol := _UNSPOKEN.search(word):
            yield Remark(entry.line, f"{quoted(word)} holds {quoted(symbol[0])}. Leave only what is spoken.")
        elif knows and not knows(word):
            yield Remark(entry.line, f"{quoted(word)} is not in the recogniser's vocabulary.")
