"""Names in an English sentence.

Likely names that stand together make a row. A row is taken if the rest of its sentence is about who is
playing, or if the words beside it introduce somebody. So "Tom, pass the crisps" gives none.
"""

from collections.abc import Iterator, Sequence

from voice_host.languages.naming.english_words import Sentence
from voice_host.languages.naming.lists import NEW, SEATED, Reading, holds, lists, most_like
from voice_host.languages.naming.spelling import with_letters_joined, without_examples
from voice_host.languages.naming.words import Kind, Word, sentences, with_seated_joined, words_in

# So many names together are a list, whatever is said around them.
_PLAINLY_A_LIST = 3


def read(text: str, seated: Sequence[str], asked: bool) -> Reading:
    known = lists("en")
    words = with_letters_joined(with_seated_joined(words_in(without_examples(text)), seated), asked)
    parts = [_Sentence(sentence, seated) for sentence in sentences(words)]
    for part in parts:
        part.take_names(asked, alone=len(words) == 1)
    words = _without_respelt([word for part in parts for word in part.words])
    taken = [word for word in words if word.taken]
    outline = " ".join(
        (SEATED if word.name in seated else NEW) + word.ending if word.taken else word.key for word in words
    )
    return Reading(
        tuple(word.name for word in taken),
        outline,
        unclear=any(part.leaves_somebody_unnamed() for part in parts)
        or (
            holds(outline, "en", "unnamed") and bool(taken) and not {"im", "am", "name"} & {*outline.split()}
        ),
        bare=all(word.taken or word.key in known["joining"] for word in words),
        spelt=tuple(word.name for word in taken if word.kind is Kind.SPELT),
    )


def _without_respelt(words: list[Word]) -> list[Word]:
    """In "Shivon, that's S-I-O-B-H-A-N" there is one person, as in "Robert, but call me Bob".

    A seated name stays, to be corrected.
    """
    known = lists("en")
    for at, word in enumerate(words):
        earlier = [index for index in range(at) if words[index].taken]
        if word.kind is Kind.SPELT and earlier and (last := words[earlier[-1]]).kind is not Kind.SEATED:
            between = {each.key for each in words[earlier[-1] + 1 : at]}
            alike = last.kind is not Kind.SPELT and most_like(word.name, [last.name])
            if between <= known["spelt"] and (between or alike):
                last.taken = False
        if word.taken and len(earlier) == 1 and (last := words[earlier[0]]).kind is not Kind.SEATED:
            before, after = (
                "_".join(each.key for each in span) for span in (words[at - 2 : at], words[at + 1 :])
            )
            if before in known["preferring"] or (
                before.endswith("_but") and after in ("is_fine", "for_short")
            ):
                last.taken = False
            elif before == "short_for":
                word.taken = False
    return words


class _Sentence(Sentence):
    def __init__(self, words: list[Word], seated: Sequence[str]) -> None:
        super().__init__(words, seated)
        self._edits = any(word.kind is Kind.SEATED for word in self.words)
        self._likely = [self._is_likely(at) for at in range(len(self.words))]
        self._add_listed_words(self._likely)

    def take_names(self, asked: bool, alone: bool) -> None:
        for row in self._rows():
            if self._is_of_players(row):
                for at in row:
                    self.words[at].taken = True
        for at, word in enumerate(self.words):
            word.taken |= word.kind is Kind.SPELT or (word.kind is Kind.SEATED and self._likely[at])
        first = self.words[0]
        # A recogniser that writes capitals also writes a full stop, so this one was typed as a name.
        typed = first.text[0].isupper() and not first.marks
        if alone and first.kind is Kind.COMMON and (asked or typed) and not self._is_about_players(first):
            first.taken = "?" not in first.marks

    def leaves_somebody_unnamed(self) -> bool:
        """As "me and my wife" does, or a list with a word beside it that may be a misheard name."""
        for row in self._rows():
            beside = [at for at in (row[0] - 1, row[-1] + 1) if 0 <= at < len(self.words)]
            if len(row) > 1 and self.words[row[0]].taken and any(self._ends_in_doubt(at) for at in beside):
                return True
        relations = [
            at
            for at, word in enumerate(self.words)
            if word.key in self._known["relations"] and not word.taken and self._key(at - 1) != "in"
        ]
        return self._is_roll_call(range(len(self.words))) and any(
            not any(word.taken for word in self.words[at + 1 : at + 5])
            and not any(word.taken for word in self.words[max(0, at - 4) : at] if self._describes(at))
            for at in relations
        )

    def _ends_in_doubt(self, at: int) -> bool:
        word = self.words[at]
        at_an_end = at in (0, len(self.words) - 1)
        return at_an_end and word.kind is Kind.COMMON and not (word.taken or self._is_about_players(word))

    def _describes(self, at: int) -> bool:
        """Whether the relation here says who the last name is: "Rose, my wife"."""
        return "and" not in (self._key(at - 1), self._key(at - 2)) and self._key(at - 2) != "with"

    def _is_likely(self, at: int) -> bool:
        known, word = self._known, self.words[at]
        before, after = self._key(at - 1, joined=True), "" if word.pauses else self._key(at + 1)
        if word.kind is Kind.SPELT:
            return True
        plain = word.key not in known["joining"] and (
            word.key in known["remarks"] or word.key not in known["around"]
        )
        # "My name is right" names somebody, and "my name is hard to say" does not.
        last = (not after or after in known["joining"]) and word.key not in known["editing"]
        if plain and word.key.isalpha() and self._follows(at, "naming") and (last or self._is_marked(at)):
            return True
        if word.kind is Kind.TALK:
            return False
        if word.kind is Kind.COMMON:
            renamed = self._key(at - 2) == "call" and self.words[at - 1].kind is Kind.SEATED
            marked = self._is_marked(at) and word.key not in known["relations"]
            return (
                plain
                and before not in known["not_before"]
                and (marked or (renamed and word.key not in known["remarks"]))
            )
        if word.kind is Kind.SEATED and word.ending:
            return True
        if word.kind is Kind.SEATED:
            ordinary = known.has(word.key, "wordlike", "around", "remarks", "never") or (
                word.key in known["common"] and word.key not in known["given"]
            )
            subject = before in known["subjects"]
            return not ordinary or self._is_marked(at) or not (subject or after in known["not_after"])
        if word.ending == "s" and after and not known.has(after, "around", "remarks"):
            return False
        if word.ending == "s" and after in ("left", "right", "other", "little", "big", "best"):
            return False
        if word.kind is Kind.TITLE:
            return not self._stands_for_a_name(at)
        if len(word.key) == 1:
            return before not in ("a", "an", "no", "the", "one", "double")
        if before in known["not_before"] and not (before == "in" and self._follows(at - 1, "before")):
            return False
        if word.kind is Kind.WORDLIKE and not self._is_marked(at):
            return self._follows(at, "before") or not (
                after in known["not_after"] or before in known["owners"]
            )
        return word.kind is not Kind.UNKNOWN or before not in known["owners"]

    def _stands_for_a_name(self, at: int) -> bool:
        """Whether a title only says who somebody is: "my mum Sue", "Sue is my mum"."""
        owner = next(
            (at - back for back in (1, 2) if self._key(at - back, True) in self._known["owners"]), None
        )
        if owner is None:
            return self._key(at - 1) in ("the", "a", "your") or (at > 0 and self.words[at - 1].ending == "s")
        following = [word for word in self.words[at + 1 : at + 3] if word.key not in ("is", "called")][:1]
        named = any(word.kind in (Kind.GIVEN, Kind.WORDLIKE, Kind.UNKNOWN, Kind.SPELT) for word in following)
        described = (
            owner > 1 and self._key(owner - 1) == "is" and self.words[owner - 2].kind is not Kind.COMMON
        )
        return named or described or self._key(owner - 1) in ("shes", "hes") or self._key(at + 1) == "in"

    def _add_listed_words(self, likely: list[bool]) -> None:
        """An ordinary word is a name when it is an item of a list of names: "Noodle, Ann and Bo"."""
        known, words = self._known, self.words
        others = [at for at, word in enumerate(words) if not likely[at] and word.key not in known["joining"]]
        strange = [at for at in others if not self._is_about_players(words[at])]
        if len(strange) != 1 or (word := words[at := strange[0]]).kind is not Kind.COMMON:
            return
        opens = self._key(at - 1, joined=True) in ("", "and")
        goes_on = at + 1 < len(words) and at + 1 not in others and (word.pauses or self._key(at + 1) == "and")
        set_apart = opens and (goes_on or self._key(at - 1) == "and") and others == strange
        amid_names = (
            sum(likely) + (self._key(at + 1) == "and") >= _PLAINLY_A_LIST
            and 0 < at < len(words) - 1
            and not {at - 1, at + 1} & {*others}
        )
        if not word.key.endswith(("s", "ed", "ing")):
            likely[at] = amid_names or (set_apart and sum(likely) > (self._key(at + 1) != "and"))

    def _rows(self) -> Iterator[list[int]]:
        row: list[int] = []
        for at, word in enumerate(self.words):
            if self._likely[at]:
                row.append(at)
            elif row and word.key not in self._known["joining"]:
                yield row
                row = []
        if row:
            yield row

    def _is_of_players(self, row: list[int]) -> bool:
        known, words = self._known, self.words
        first, last = row[0], row[-1]
        listed = [at for at in row if words[at].kind is not Kind.UNKNOWN or self._is_marked(at)]
        if self._key(first - 1) in known["refusals"] and not self._edits:
            return False
        if self._is_roll_call(range(len(words))) or self._follows(first, "naming"):
            return True
        clause = self._clause(first, last)
        if self._is_roll_call(clause) and len(clause) > 1 and (len(row) > 1 or not self._only_calls(clause)):
            return True
        question = self._is_question(clause)
        if question and not known["requests"] & {word.key for word in words}:
            return self._key(first - 1) in ("im", "am") or (
                self._key(0) == "can" and self._key(last + 1) == "play"
            )
        related = self._key(first - 1) in known["relations"] and self._is_roll_call(
            range(clause.start, first)
        )
        if self._key(first - 1) in known["relations"] and known["requests"] & {word.key for word in words}:
            return True
        if related and {"is", "and", "with", "thats"} & {word.key for word in words[:first]}:
            return True
        strange = [
            word for at, word in enumerate(words) if not (self._likely[at] or self._is_about_players(word))
        ]
        # One strange word does not spoil a list, unless it tells what they did or must do.
        if len(row) > 1 and len(strange) == 1 and strange[0].kind is Kind.COMMON:
            return not strange[0].key.endswith(("ed", "ing")) or self._precedes(last)
        # It goes on from an introduction: "I'm Ann, and the tall one is Bo".
        if self._key(first - 1) == "is" and last + 1 == len(words) and any(word.taken for word in words):
            return True
        return (
            self._follows(first, "before")
            or self._precedes(last)
            or (len(row) >= _PLAINLY_A_LIST and len(listed) > 1)
        )

    def _only_calls(self, clause: range) -> bool:
        """Such as "hey Tom" or "thanks Mum"."""
        return all(self._likely[at] or self._known.has(self._key(at), "remarks", "joining") for at in clause)

    def _clause(self, first: int, last: int) -> range:
        breaks = self._known["clause_openings"]
        while first > 0 and not self.words[first - 1].pauses and self._key(first - 1) not in breaks:
            first -= 1
        while (
            last + 1 < len(self.words) and not self.words[last].pauses and self._key(last + 1) not in breaks
        ):
            last += 1
        return range(first, last + 1)

    def _is_roll_call(self, span: range) -> bool:
        """Whether these words do nothing but say who is playing."""
        keys = {self._key(at) for at in span if not self._likely[at]}
        calling = self._known["calling"]
        if keys & calling and keys <= self._known["remarks"] | calling | {"on"} and sum(self._likely) == 1:
            return False
        return not (self._is_question(span) and not self._edits) and all(
            self._likely[at] or self._is_about_players(self.words[at]) for at in span
        )

    def _is_question(self, span: range) -> bool:
        known = self._known
        opening = next((at for at in span if not known.has(self._key(at), "remarks", "joining")), None)
        if opening is None or self._likely[opening]:
            return (
                bool(span)
                and "?" in self.words[span[-1]].marks
                and not all(self._likely[at] or self._key(at) in known["joining"] for at in span)
            )
        return self._key(opening) in known["asking"] or self._key(opening) in ("will", "may")

    def _is_about_players(self, word: Word) -> bool:
        return (
            (
                self._known.has(word.key, "around", "remarks", "relations", "titles", "joining", "spelt")
                and word.key not in ("you", "which")
            )
            or word.key.isdigit()
            or bool(word.ending and word.kind is not Kind.COMMON)
            or word.key.removesuffix("s") in self._known["relations"]
            or (self._edits and word.key in self._known["editing"])
            or self._is_noise(word.key)
        )
