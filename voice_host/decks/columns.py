"""The names that people give to a list's columns."""

import re
from difflib import get_close_matches

from voice_host.decks.spelling import tidy

# Alone above a column, these are a header. "Card" or "term" there would be a word to play with.
_WORD_NAMES = ("word", "words", "wordlist", "단어", "낱말", "제시어", "단어목록")
_NAMES = {
    "word": (*_WORD_NAMES, "card", "cards", "term", "카드"),
    "synonyms": ("synonyms", "synonym", "동의어", "유의어", "비슷한말", "같은말"),
    "translations": ("translations", "translation", "번역", "번역어", "외국어"),
    "hints": ("hints", "hint", "clues", "clue", "힌트"),
    "misleading": ("misleading", "misleadinghints", "함정", "함정힌트", "헷갈리는힌트"),
    "easy": ("easy", "쉬움", "쉬운단어"),
}
_FIELDS = {name: field for field, names in _NAMES.items() for name in names}
_LONGEST_NAME = 60
# As in "Word (required)" and "synonym 2".
_TRIMMINGS = re.compile(r"\(.*\)|[\s_*:#\d-]")


def _key(name: str) -> str:
    return _TRIMMINGS.sub("", tidy(name).casefold()) if len(name) <= _LONGEST_NAME else ""


def field_of(name: str) -> str | None:
    """The field of a card that a column of this name holds."""
    return _FIELDS.get(_key(name))


def heads_words(name: str) -> bool:
    return _key(name) in _WORD_NAMES and not any(map(str.isdigit, name))


def misspelt_field(name: str) -> str | None:
    """The field that an unknown name is a slip for. To ignore such a column would lose what was meant."""
    close = get_close_matches(_key(name), [known for known in _FIELDS if len(known) > 4], n=1, cutoff=0.8)
    return _FIELDS[close[0]] if close else None
