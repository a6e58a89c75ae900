"""What each word of an English sentence could be, and what stands beside it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from voice_host.languages.naming.lists import lists
from voice_host.languages.naming.words import Kind, Word, merged
from voice_host.languages.phrases import squash

_LONGEST_PHRASE = 4
# Only long words, since Khaled, Manish and Xiaoming are names.
_INFLECTED = re.compile(r".{7,}(ing|ed|est|ish)|.{4,}(ness|tion|ous|ful|ally|able)")
_DRAWN_OUT = re.compile(r"(.)\1+")
_ATTACHED = re.compile(r"(.+)['’](s|ll)", re.IGNORECASE)


class Sentence:
    def __init__(self, words: list[Word], seated: Sequence[str]) -> None:
        self.words = words
        self._known = lists("en")
        self._seated = {squash(name): name for name in seated}
        # Capitals mean nothing where every word has one.
        self._cased = not any(
            word.text[0].isupper() and word.key in ("and", "is", "are", "the", "of", "my", "to")
            for before, word in pairwise(words)
            if not before.pauses
        ) and not all(word.text.isupper() for word in words)
        for word in words:
            self._classify(word)
        self._join_parts_of_names()

    def _classify(self, word: Word) -> None:
        if word.kind is Kind.SPELT:
            return
        known, text, key = self._known, word.text, word.key
        if key in self._seated:
            word.kind, word.name = Kind.SEATED, self._seated[key]
            return
        talk = known.has(key, "around", "remarks", "never")
        if not talk and (attached := _ATTACHED.fullmatch(text)):
            text, word.ending = attached[1], attached[2].lower()
        elif not talk and self._lacks_apostrophe(word):
            text, word.ending = text[:-1], "s"
        key = squash(text)
        text = text.capitalize() if text.isupper() and (len(text) > 2 or key in known["given"]) else text
        word.name = self._seated.get(key) or text[0].upper() + text[1:]
        pieces = [squash(piece) for piece in text.split("-")]
        if key in self._seated:
            word.kind = Kind.SEATED
        elif key in known["titles"]:
            word.kind = Kind.TITLE
        elif key in known["wordlike"]:
            word.kind = Kind.WORDLIKE
        elif key in known["given"]:
            word.kind = Kind.GIVEN
        elif key in known["never"] or key[0].isdigit() or self._is_noise(key):
            word.kind = Kind.TALK
        elif len(key) == 1 and key not in "aio":
            word.kind = Kind.UNKNOWN
        elif (
            talk
            or _INFLECTED.fullmatch(key)
            or known.has(key, "common", "relations")
            or (
                len(pieces) > 1
                and all(piece in known["common"] and piece not in known["given"] for piece in pieces[:2])
            )
        ):
            word.kind = Kind.COMMON
        else:
            word.kind = Kind.UNKNOWN

    def _lacks_apostrophe(self, word: Word) -> bool:
        """As in "toms next", but not in "james" or "jens and bo"."""
        key, following = word.key, self._key(self.words.index(word) + 1)
        if word.pauses or following not in self._known["around"] - self._known["joining"] | {"next", "not"}:
            return False
        known, owner = self._known, key.removesuffix("s")
        named = owner in self._seated or known.has(owner, "given", "titles")
        return (
            bool(owner)
            and owner != key
            and named
            and not known.has(key, "given", "wordlike", "surnames", "titles")
        )

    def _is_noise(self, key: str) -> bool:
        """Such as "ummm", "sooo" and "hahaha"."""
        short = _DRAWN_OUT.sub(r"\1", key)
        drawn_out = (short != key and self._known.has(short, "remarks", "joining")) or re.search(
            r"(.)\1\1", key
        )
        return key not in self._known["common"] and bool(drawn_out or re.fullmatch("(h[aeo]){2,}h?", key))

    def _join_parts_of_names(self) -> None:
        known, words = self._known, self.words
        has_commas = any("," in word.marks for word in words)
        for at in reversed(range(len(words) - 1)):
            one, two = words[at], words[at + 1]
            if one.pauses or one.ending or one.kind is Kind.SPELT or two.kind is Kind.SPELT:
                continue
            first, second = (each.kind not in (Kind.TALK, Kind.COMMON, Kind.TITLE) for each in (one, two))
            owned = self._key(at - 1) in known["owners"]
            introduced = self._follows(at, "naming") or self._key(at - 1) in ("im", "am")
            if first and two.key in known["surnames"] and two.kind is not Kind.SEATED:
                one.marks = two.marks
                del words[at + 1]
            elif (
                (second and not owned and one.key in known["prefixes"])
                or (
                    second
                    and not owned
                    and one.key in known["grandparents"]
                    and self._is_marked(at + 1)
                    and (has_commas or introduced or any(word.key == "and" for word in words))
                )
                or (f"{one.key}_{two.key}" in known["doubles"] and (has_commas or introduced))
                or (
                    first
                    and len(one.key) > 1
                    and len(two.key) == 1
                    and two.kind is Kind.UNKNOWN
                    and self._key(at + 2) not in (*"bcdefghjklmnpqrstuvwxyz",)
                )
            ):
                whole = words[at] = merged([one, two])
                whole.kind, whole.name, whole.ending = Kind.GIVEN, f"{one.name} {two.name}", two.ending
                del words[at + 1]

    def _is_marked(self, at: int) -> bool:
        """Whether it has a capital that the start of a sentence does not explain."""
        return self._cased and at > 0 and self.words[at].text[0].isupper() and self._key(at) != "ok"

    def _follows(self, at: int, title: str) -> bool:
        while self._key(at - 1) in self._known["hums"]:
            at -= 1
        keys = [word.key for word in self.words[max(0, at - _LONGEST_PHRASE) : max(0, at)]]
        return any("_".join(keys[start:]) in self._known[title] for start in range(len(keys)))

    def _precedes(self, at: int) -> bool:
        word = self.words[at]
        keys = [each.key for each in self.words[at + 1 : at + 1 + _LONGEST_PHRASE]]
        keys = [{"s": "is", "ll": "will"}[word.ending], *keys] if word.ending else keys
        phrases = ("_".join(keys[: end + 1]) for end in range(len(keys)))
        return not (word.pauses and keys[:1] != ["and"]) and any(
            each in self._known["after"] for each in phrases
        )

    def _key(self, at: int, joined: bool = False) -> str:
        """Nothing beyond the sentence, nor, if it must be `joined` to the next word, before a pause."""
        inside = 0 <= at < len(self.words)
        return self.words[at].key if inside and not (joined and self.words[at].pauses) else ""
