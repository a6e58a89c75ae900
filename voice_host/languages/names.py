"""What an utterance says about who is playing: their names, how many they are, and changes to the list.

The word lists are each language's `names.txt` and `common-words.txt`. They are read at the first call.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from voice_host.languages.naming import english, korean
from voice_host.languages.naming.korean_words import classify, respaced
from voice_host.languages.naming.lists import NEW, SEATED, Reading, holds, lists, most_like
from voice_host.languages.naming.words import Kind, words_in
from voice_host.languages.phrases import squash, words_of

_READERS = {"en": english.read, "ko": korean.read}
# Where one wish ends and another may begin.
_NEXT_WISH = re.compile(
    r" (?=but |and (?:add|remove|drop|take|you) )|(?<=빼고) |(?<=넣고) |(?<=하고) |(?<=맞는데) |(?<=맞고) "
)
_CALLED = re.compile("라고|로$")
_LETTER_HINT = re.compile(r"\b(with|without|no) (?:an? |the )?([a-z])\b")


@dataclass(frozen=True)
class Add:
    name: str
    # A seated neighbour, if one was given.
    after: str | None = None
    before: str | None = None


@dataclass(frozen=True)
class Remove:
    name: str


@dataclass(frozen=True)
class Rename:
    """Either may be left unsaid, as in "no, it's Dee" and "Bo is wrong"."""

    old: str | None
    new: str | None


@dataclass(frozen=True)
class Relist:
    """The whole list, said again."""

    names: tuple[str, ...]


Edit = Add | Remove | Rename | Relist


def names_in(text: str, language: str, seated: Sequence[str] = ()) -> list[str]:
    """The names in order, each once. A seated player counts wherever mentioned, and is spelt as seated."""
    return list(dict.fromkeys(read_names(text, language, seated).names))


def newcomers_in(text: str, language: str, seated: Sequence[str]) -> list[str]:
    """In a request to add or rename someone. There, a name counts even where it seems only talked of."""
    words = words_in(text)
    if language == "ko":
        words = respaced(words)
        for word in words:
            classify(word, {squash(name): name for name in seated})
        named = [word for word in words if word.kind in (Kind.GIVEN, Kind.WORDLIKE)]
        called = [
            word
            for word in words
            if word.kind is not Kind.SEATED and word.name and _CALLED.search(word.ending)
        ]
        given = [word.name for word in named or called]
    else:
        plain = (word.text.removesuffix("'s") for word in words)
        given = [word.title() for word in plain if lists(language).has(word.lower(), "given")]
    found = [name for name in names_in(text, language, seated) if name not in seated]
    return found or [name for name in given if name not in seated][-1:]


def read_names(text: str, language: str, seated: Sequence[str] = (), *, asked: bool = False) -> Reading:
    """If one person has just been `asked` for their name, a lone ordinary word is that name."""
    return _READERS[language](text, seated, asked)


def is_listed(name: str, language: str) -> bool:
    return lists(language).has(squash(name), "given", "wordlike", "titles")


def count_in(text: str, language: str) -> int | None:
    """How many are said to be playing, as in "there are four of us"."""
    known, words = lists(language), words_of(text)
    numbers, outline = known.pairs("numbers"), " ".join(words)
    spelt = "|".join(sorted(numbers, key=len, reverse=True))
    # A Korean counter or ending is attached, but 세영 and 두부 are no numbers.
    ends = r"(?=\b|명|사람|인|이서|이요|이에요|이야|입니다|이고|이\b)" if language == "ko" else r"\b"
    totals, parts = [], []
    for found in re.finditer(rf"\b(\d{{1,2}}|{spelt}){ends}", outline):
        before, after = outline[: found.start()], outline[found.end() :]
        marked, number = f"{before}{NEW}{after}", int(numbers.get(found[1], found[1]))
        if holds(marked, language, "not_counts") or not _may_count(found[1], after, language):
            continue
        if holds(marked, language, "part_counts"):
            parts.append(number)
        elif holds(marked, language, "counts") and not _counts_things(after, language):
            totals.append(number)
    if totals or len(parts) > 1:
        return (totals[-1] if totals else sum(parts)) or None
    if not holds(outline, language, "alone") or {"and", "plus", "with"} & {*words}:
        return None
    return 1 if len(names_in(text, language)) < 2 else None


def _may_count(number: str, after: str, language: str) -> bool:
    """네 is also "yes" and 하나 a name, so these need their counter."""
    return (
        language != "ko"
        or number not in ("한", "하나", "두", "세", "네")
        or after.lstrip().startswith(("명", "사람"))
    )


def _counts_things(after: str, language: str) -> bool:
    """As in "there are three biscuits"."""
    known, following = lists(language), next(iter(after.split()), "")
    ordinary = following in known["common"] and not known.has(
        following, "around", "remarks", "given", "wordlike"
    )
    return language == "en" and ordinary and following not in ("total", "altogether")


def edits_in(text: str, language: str, seated: Sequence[str]) -> list[Edit]:
    """The changes that an utterance asks for in a list of players. Talk asks for none."""
    reading = read_names(text, language, seated)
    old = [name for name in reading.names if name in seated]
    new = [name for name in reading.names if name not in seated]
    if len(reading.names) == 1 and (respelt := _respelt(reading, language)):
        return [Rename(old[0] if old else most_like(respelt, seated), respelt)]
    if reading.spelt and new and len(old) < 2 and not holds(reading.outline, language, "add"):
        return [Rename(old[0] if old else most_like(new[-1], seated), new[-1])]
    wishes = _NEXT_WISH.split(reading.outline)
    if len({*old}) == len({*new}) == 1 and not holds(reading.outline, language, "add"):
        wishes = [reading.outline]
    edits: list[Edit] = []
    names = list(reading.names)
    for outline in wishes:
        count = outline.count(SEATED) + outline.count(NEW)
        edits += _edits(outline, names[:count], language, seated)
        del names[:count]
    return edits


def _edits(outline: str, names: list[str], language: str, seated: Sequence[str]) -> list[Edit]:
    adds, removes, wrong, corrects = (
        holds(outline, language, title) for title in ("add", "remove", "wrong", "correction")
    )
    names = list(dict.fromkeys(names))
    old, new = [name for name in names if name in seated], [name for name in names if name not in seated]
    placed = re.search("(after|before|next to|between) @|@ ?(다음|뒤|옆|앞|사이)", outline)
    if new and placed:
        ahead = placed[1] == "before" or placed[2] == "앞"
        return [
            Add(name, before=old[0]) if ahead else Add(name, after=old[0])
            for name in new[:: 1 if ahead else -1]
        ]
    # "And" in a list is no request to add.
    asks_to_add = holds(re.sub("(and|그리고) %", "%", outline), language, "add")
    plain = not (asks_to_add or removes or wrong)
    if plain and (old or corrects) and len(names) > 1 and _is_a_list(outline, len(names), len(seated)):
        return [Relist(tuple(names))] if corrects or len(names) >= len(seated) else [*map(Add, new)]
    if len(old) == len(new) == 1 and (removes or not adds):
        return [Rename(old[0], new[0])]
    if len(new) == 1 and not old and corrects and not adds:
        return [Rename(seated[0] if len(seated) == 1 else most_like(new[0], seated), new[0])]
    if new:
        return [*map(Remove, old if removes else ()), *map(Add, new)]
    if wrong:
        return [Rename(name, None) for name in old]
    # In "no, Bo is the oldest", the no is an answer and not "no Bo".
    removes = holds(re.sub(r"^no (?=@\S* (?!and ))", "", outline), language, "remove")
    return [*map(Remove, old)] if removes else []


def _is_a_list(outline: str, names: int, seats: int) -> bool:
    """Two names side by side are more often an old one and a new one: "call Bo Robert"."""
    row = re.search(rf"[@%](?:(?: and| then| 그리고)* [@%]){{{names - 1}}}", outline)
    return row is not None and (
        names > 2 or "and" in row[0] or (seats <= 2 and outline.endswith(row[0]) and "call" not in outline)
    )


def _respelt(reading: Reading, language: str) -> str | None:
    """The name that "Sara with an H" means."""
    if not (hint := _LETTER_HINT.search(reading.outline)):
        return None
    name, wanted, letter = reading.names[0], hint[1] == "with", hint[2]
    if (letter in name.lower()) == wanted:
        return name if NEW in reading.outline else None
    if not wanted:
        return name.lower().replace(letter, "").capitalize() or None
    changed = {
        name.lower()[:at] + letter + name.lower()[at + replaced :]
        for at in range(len(name) + 1)
        for replaced in (0, 1)
    }
    listed = sorted(changed & lists(language)["given"], key=lambda each: (-len(each), each))
    return listed[0].capitalize() if listed else None
