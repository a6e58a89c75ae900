"""Names in a Korean sentence.

A name is taken if the rest of its sentence is about who is playing, or if the words beside it introduce
somebody. So 민수야 과자 좀 줘 gives none.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from voice_host.languages.naming.korean_words import COUNTED, classify, is_verb, respaced, stem_in
from voice_host.languages.naming.lists import NEW, SEATED, Reading, lists
from voice_host.languages.naming.spelling import with_syllables_joined, without_examples
from voice_host.languages.naming.words import Kind, Word, sentences, with_seated_joined, words_in
from voice_host.languages.phrases import squash

_PLAINLY_A_LIST = 3
_GLUED_OPENING = re.compile(r"\b(저는|나는|제이름은|내이름은|이름은|그리고|옆에는)(?=[가-힣]{2})")


def read(text: str, seated: Sequence[str], asked: bool) -> Reading:
    text = _GLUED_OPENING.sub(r"\1 ", without_examples(text))
    words = respaced(with_syllables_joined(with_seated_joined(words_in(text), seated), asked))
    for word in words:
        classify(word, {squash(name): name for name in seated})
    parts = [_Sentence(sentence) for sentence in sentences(words)]
    for part in parts:
        part.take_names(asked and len(words) <= 2)
    taken = [word for word in words if word.taken]
    # 서은이요, 서, 은 is one person.
    for one, two in pairwise(taken):
        one.taken = not (two.kind is Kind.SPELT and one.name == two.name)
    taken = [word for word in taken if word.taken]
    return Reading(
        tuple(word.name for word in taken),
        " ".join(_outlined(word, seated) for word in words),
        unclear=any(part.leaves_somebody_unnamed() for part in parts),
        bare=all(word.taken or word.key in lists("ko")["joining"] for word in words),
        spelt=tuple(word.name for word in taken if word.kind is Kind.SPELT),
    )


def _outlined(word: Word, seated: Sequence[str]) -> str:
    if not word.taken:
        return word.key
    telling = next((end for end in ("도", "말고", "라니까", "라고요") if end in word.ending), "")
    return (SEATED if word.name in seated else NEW) + telling


class _Sentence:
    def __init__(self, words: list[Word]) -> None:
        self._words = words
        self._known = lists("ko")
        self._edits = any(word.kind is Kind.SEATED for word in words)
        self._likely = [self._is_likely(at) for at in range(len(words))]

    def take_names(self, asked: bool) -> None:
        words = self._words
        others = [
            at for at, word in enumerate(words) if not self._likely[at] and not self._is_about_players(word)
        ]
        if len(others) == 1 and words[at := others[0]].kind is Kind.COMMON and not is_verb(words[at].key):
            # An ordinary word is a name in a list of names, or as the whole answer to "what is your name?"
            listed = sum(self._likely) >= 2 and all(
                self._likely[each] for each in range(len(words)) if each != at
            )
            if (listed or asked) and self._introduces(words[at]):
                self._likely[at] = True
        self._add_shaped_words(others)
        for row in self._rows():
            if self._is_of_players(row):
                for at in row:
                    words[at].taken = words[at].ending != "아"
        for word in words:
            word.taken |= word.kind in (Kind.SEATED, Kind.SPELT)

    def leaves_somebody_unnamed(self) -> bool:
        """As 저랑 제 동생이요 does."""
        words = self._words
        if not self._is_roll_call(range(len(words))):
            return False
        return any(
            (word.key in self._known["unnamed"] and not any(each.key in ("저는", "나는") for each in words))
            or (
                stem_in(word.key, "relations")
                and not any(each.taken for each in words[at : at + 3])
                and not (at and words[at - 1].taken and not words[at - 1].ending)
                and not any(each.taken and each.ending[-1:] in ("은", "는") for each in words[:at])
            )
            for at, word in enumerate(words)
        )

    def _is_likely(self, at: int) -> bool:
        known, word = self._known, self._words[at]
        before, after = self._beside(at - 1), self._beside(at + 1)
        named = (Kind.GIVEN, Kind.WORDLIKE, Kind.UNKNOWN, Kind.SPELT, Kind.SEATED)
        if word.kind is Kind.COMMON:
            called = word.ending in known["naming_endings"] and after.key.startswith(
                tuple(known["being_called"])
            )
            closed = word.ending not in ("", "이") and self._introduces(word)
            # Many names are also nouns, or could be verbs: 수정, 희도.
            shaped = self._is_shaped(word)
            listed = before.kind in named and before.ending.endswith(("랑", "하고", "와", "과"))
            introduced = listed or before.key in known["before"] or word.ending == "입니다"
            return called or (closed and (before.key in known["naming"] or (shaped and introduced)))
        if word.kind is Kind.TITLE:
            leads = not word.pauses and after.kind in named
            if word.name in known["suffixes"]:
                follows = before.kind in named and not before.pauses and before.ending in ("", "이")
                if follows or (leads and not word.ending):
                    return False
            owned = before.key in ("제", "내", "우리", "저희") and not word.ending
            return not (leads and (owned or word.ending in ("은", "는"))) and after.key not in known["naming"]
        return word.kind is not Kind.TALK

    def _add_shaped_words(self, others: list[int]) -> None:
        """A noun in the shape of a name is one if only names are said. A verb must be in a list."""
        words = self._words
        shaped = all(
            word.kind is Kind.COMMON and self._is_shaped(word) and self._introduces(word)
            for word in (words[at] for at in others)
        )
        only_names = len(others) + sum(self._likely) == len(words) and "?" not in words[-1].marks
        listed = sum(self._likely) > 1 or any(
            word.pauses or word.ending.endswith("랑") for word in words[:-1]
        )
        if shaped and only_names and (listed or (len(words) == 1 and not is_verb(words[0].name))):
            self._likely = [True] * len(words)

    def _is_shaped(self, word: Word) -> bool:
        return len(word.name) == 2 and {*word.name} <= self._known["syllables"]

    def _rows(self) -> Iterator[list[int]]:
        row: list[int] = []
        for at, word in enumerate(self._words):
            if self._likely[at]:
                row.append(at)
            elif row and word.key not in self._known["joining"] and not stem_in(word.key, "suffixes"):
                yield row
                row = []
        if row:
            yield row

    def _is_of_players(self, row: list[int]) -> bool:
        known, words = self._known, self._words
        first, last = words[row[0]], words[row[-1]]
        before = self._beside(row[0] - 1)
        rest = "".join(word.key for word in words[row[-1] + 1 :]).removeprefix("님").removeprefix("씨")
        listed = sum(words[at].kind is not Kind.UNKNOWN for at in row)
        if len(row) == 1 and first.ending in ("야", "이야") and rest and before.key not in known["before"]:
            return False
        if not self._edits and rest.startswith(("말고", "아니라", "아니고")):
            return False
        if self._is_roll_call(range(len(words))):
            return True
        if (
            "?" in words[-1].marks
            and not last.pauses
            and not rest.startswith(("추가", "넣어", "끼워", "같이"))
        ):
            return before.key in known["before"] and last.ending in known["endings"]
        if last.ending in known["naming_endings"] and rest.startswith(tuple(known["being_called"])):
            return True
        introduced = known.has(before.key, "before", "naming") or before.key in ("말고", "아니라", "아니고")
        closed = self._introduces(last) and (
            last.pauses or not rest or last.ending not in ("", "이", "랑", "이랑", "하고")
        )
        if (introduced or before.key in known["relations"]) and closed and (listed or last.ending):
            return True
        if listed and (
            rest.startswith(tuple(known["after"])) or last.ending.endswith(("입니다", "에요", "예요"))
        ):
            return last.kind is not Kind.WORDLIKE or not rest.startswith(("왔", "들어"))
        return listed >= _PLAINLY_A_LIST or (listed > 1 and closed)

    def _introduces(self, word: Word) -> bool:
        """Whether its ending is one of an introduction or a list."""
        ending = word.ending.lstrip("님씨")
        forms = (ending, ending.removeprefix("이"))
        return any(not form or self._known.has(form, "endings", "naming_endings") for form in forms)

    def _is_roll_call(self, span: range) -> bool:
        words = [self._words[at] for at in span]
        if "?" in words[-1].marks and not (
            self._edits or (self._likely[span[-1]] and self._introduces(words[-1]))
        ):
            return False
        return all(self._likely[at] or self._is_about_players(self._words[at]) for at in span)

    def _is_about_players(self, word: Word) -> bool:
        titles = (
            "around",
            "remarks",
            "relations",
            "suffixes",
            "titles",
            "endings",
            *(["editing"] * self._edits),
        )
        stem = stem_in(word.key, *titles)
        counted = COUNTED.match(word.key)
        return bool(
            counted
            or (
                stem
                and word.key not in self._known["never"]
                and (len(stem) > 1 or word.kind in (Kind.TALK, Kind.TITLE))
            )
        )

    def _beside(self, at: int) -> Word:
        return self._words[at] if 0 <= at < len(self._words) else Word("")
