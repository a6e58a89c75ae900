"""What would go wrong in play with a list that reads well."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from voice_host.cards import Card
from voice_host.decks.word_list import ListedCard, Remark, language_of
from voice_host.files.text import quoted
from voice_host.languages.lines import Message
from voice_host.referee.nouns import key_of
from voice_host.referee.referee import Referee
from voice_host.referee.rulings import Verdict
from voice_host.referee.spoken import as_said

# A verdict takes far longer than the other checks. This is twice the hints of a shipped deck.
MOST_JUDGED_HINTS = 10_000

_UNSPOKEN = re.compile(r"[<>*_=\[\](){}/\\@#|,:`~^]| - ")


def near_duplicates(entries: Iterable[ListedCard]) -> Iterator[Remark]:
    """Cards that differ only in accents, spacing or punctuation, and so are one word when spoken."""
    firsts: dict[str, ListedCard] = {}
    for entry in entries:
        first = firsts.setdefault(key_of(entry.card.word), entry)
        if first is not entry:
            word, other = quoted(entry.card.word), quoted(first.card.word)
            yield Remark(entry.line, Message("words.said_alike", word=word, other=other, line=first.line))


def contradictions(entries: Sequence[ListedCard]) -> Iterator[Remark]:
    cards = {key_of(entry.card.word): entry for entry in entries}
    for entry in entries:
        for what in _contradictions(entry.card, cards):
            yield Remark(entry.line, Message("words.about_card", word=quoted(entry.card.word), what=what))


def _contradictions(card: Card, cards: dict[str, ListedCard]) -> Iterator[Message]:
    if not (card.synonyms or card.hints or card.misleading):
        return
    word = key_of(card.word)
    for synonym in card.synonyms:
        key = key_of(synonym)
        if key != word and key in cards:
            yield Message("words.synonym_is_a_card", synonym=quoted(synonym), line=cards[key].line)
        elif synonym.casefold() == card.word.casefold():
            yield Message("words.own_synonym")
    if not (card.hints or card.misleading):
        return
    roles = {key_of(text): Message("words.role.translation") for text in card.translations}
    roles |= {key_of(text): Message("words.role.synonym") for text in card.synonyms}
    hint, misleading = Message("words.role.hint"), Message("words.role.misleading")
    for role, texts in ((hint, card.hints), (misleading, card.misleading)):
        for text in texts:
            if (other := roles.setdefault(key_of(text), role)) != role:
                yield Message("words.two_roles", text=quoted(text), first=other, second=role)


def fouls(entries: Iterable[ListedCard], referee: Referee) -> Iterator[Remark]:
    """Listed hints that the referee would call, apart from those that `contradictions` reports."""
    judged = 0
    for entry in entries:
        card = entry.card
        hints = card.hints + card.misleading
        judged += len(hints)
        if judged > MOST_JUDGED_HINTS:
            yield Remark(entry.line, Message("words.hints_unjudged", most=MOST_JUDGED_HINTS))
            return
        listed = {key_of(text) for text in card.synonyms + card.translations} if hints else set()
        for hint in hints:
            if key_of(hint) not in listed and (call := referee.hint(card, hint)).verdict is Verdict.FOUL:
                why = Message(f"words.foul.{call.reason}")
                foul = Message("words.hint_is_a_foul", word=quoted(card.word), hint=quoted(hint), why=why)
                yield Remark(entry.line, foul)


def clashes(entries: Iterable[ListedCard], clash: Callable[[str], str | None]) -> Iterator[Remark]:
    for entry in entries:
        if phrase := clash(entry.card.word):
            yield Remark(
                entry.line, Message("words.clash", word=quoted(entry.card.word), phrase=quoted(phrase))
            )


def hard_to_hear(
    entries: Iterable[ListedCard], language: str, knows: Callable[[str], bool] | None
) -> Iterator[Remark]:
    """Without a recogniser to ask, only the spelling is looked at."""
    for entry in entries:
        word = entry.card.word
        is_initials = word.isupper() and len(word) < 5
        if language_of(word) != language and not (word.isdigit() or is_initials):
            yield Remark(entry.line, Message("words.other_script", word=quoted(word), language=language))
        elif symbol := _UNSPOKEN.search(said := as_said(word, language)):
            yield Remark(entry.line, Message("words.symbol", word=quoted(word), symbol=quoted(symbol[0])))
        elif knows and not knows(said):
            yield Remark(entry.line, Message("words.not_in_vocabulary", word=quoted(word)))
