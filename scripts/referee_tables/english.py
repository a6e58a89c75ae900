"""The English tables: how common each word is, how it sounds, and which words it comes from."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from rapidfuzz.distance import Levenshtein, Prefix

from scripts.referee_tables import write_table
from scripts.referee_tables.wordnet import WordNet
from voice_host.referee.english import lexicon
from voice_host.referee.english.lexicon import Relation

# Real words, but at the edge of a longer word they are nearly always an affix or chance.
NOT_FIRST = re.compile("con|pro|dis|mis|per|imp|com|re[a-z]|de[bfl]|the|and|ass|bes|ins|ups|has|was|his|not")
NOT_LAST = re.compile(
    "(ing|ion|ate|ant|age|ness|less|able|ting|ally|ism|est|ling|ted|ies|ers|the|ties|ship|hood)s?"
)
SPELLINGS = (
    *(("our", "or"), ("re$", "er"), ("is(e|ation|ing)", r"iz\1"), ("ae|oe", "e"), ("ogue$", "og")),
    *(("ll", "l"), ("ence$", "ense"), ("y", "i"), ("ough", "ow"), ("ie$", "y"), ("mme$", "m"), ("e$", "")),
)
Links = Iterator[tuple[Relation, str]]


class Sources:
    def __init__(self, cmudict: Path, wordnet: Path, scowl: Path, zipf: dict[str, float]) -> None:
        self.zipf = zipf
        self.wordnet = WordNet(wordnet)
        self.sounds: dict[str, list[str]] = defaultdict(list)
        for line in cmudict.read_text(encoding="utf-8").splitlines():
            word, _, phones = line.partition(" #")[0].partition(" ")
            self.sounds[word.partition("(")[0]].append(phones)
        # SCOWL's size: 10 for the commonest words, 70 for those found only in a large dictionary.
        self.size: dict[str, int] = {}
        for path in sorted(scowl.glob("*-words.[1-7]*"), key=lambda path: path.suffix, reverse=True):
            self.size |= dict.fromkeys(path.read_text(encoding="latin-1").split(), int(path.suffix[1:]))

    def words(self) -> set[str]:
        listed = {word for word, size in self.size.items() if size <= 60 or word in self.zipf}
        named = {word for word in (*self.sounds, *self.wordnet.index) if self.zipf.get(word, 0) >= 1.8}
        return {word for word in listed | named if re.fullmatch("[a-z]+", word)}

    def familiar(self, word: str) -> bool:
        return len(word) >= 3 and self.size.get(word, 99) <= 50 and self.zipf.get(word, 0) >= 2.5

    def plain_sounds(self, word: str) -> list[list[str]]:
        return [re.sub(r"\d", "", phones).split() for phones in self.sounds.get(word, ())]

    def inflections(self, word: str) -> Links:
        kinds = self.wordnet.kinds
        for kind, base in self.wordnet.irregular.get(word, ()):
            if base != word and base.isalpha():
                # "Ground" and "saw" are words in their own right.
                twofold = "n" in kinds(word) and not word.endswith("ing")
                yield (
                    Relation.PLURAL if kind == "n" else Relation.MAYBE if twofold else Relation.INFLECTION,
                    base,
                )
        for base in lexicon.singulars(word):
            if len(base) > 2 and (kinds(base) or self.familiar(base)):
                yield Relation.PLURAL if "n" in kinds(base) else Relation.INFLECTION, base
                break
        for suffix, kind in (("ing", "v"), ("ed", "v"), ("er", "a"), ("est", "a")):
            bases = [base for base in lexicon.before_suffix(word, suffix) if kind in kinds(base)]
            if bases and (suffix == "ing" or "n" not in kinds(word)):
                yield Relation.INFLECTION, max(bases, key=lambda base: self.zipf.get(base, 0))

    def derivations(self, word: str) -> Links:
        main, every = self.wordnet.main_senses(word, 2), self.wordnet.all_senses(word)
        if "a" in self.wordnet.kinds(word):
            main.append(self.wordnet.senses[self.wordnet.index[word]["a"][0]])
        vouched = self.wordnet.derivations(word, main)
        described = self.with_bases(self.wordnet.described_by(main))
        for base in self.wordnet.derivations(word, every):
            shared = Prefix.similarity(word, base)
            if base.isalpha() and (len(base), base) < (len(word), word) and shared >= max(2, len(base) - 3):
                # "Gift" comes from "give", but few players would call it a form of it.
                visible = shared >= min(len(base), 6) or base in (stem for _, stem in lexicon.stems(word))
                yield Relation.DERIVED if visible and base in vouched | described else Relation.MAYBE, base
        for affix, base in lexicon.stems(word):
            if self.familiar(base) and self.wordnet.kinds(base):
                plain = affix in lexicon.PLAIN_SUFFIXES and (
                    len(affix) > 3 or set("ar") & set(self.wordnet.kinds(word))
                )
                unlisted = not every and len(base) > 5 and affix not in lexicon.PREFIXES
                if base in described or plain or unlisted:
                    yield Relation.PART if affix in lexicon.PREFIXES else Relation.DERIVED, base
                elif (
                    word in self.size
                    and affix not in ("ing", "ed")
                    and (not every or self.keeps_sound(word, base))
                ):
                    yield Relation.MAYBE, base

    def keeps_sound(self, word: str, base: str) -> bool:
        return len(base) > 4 and any(
            start in (whole[: len(start)], whole[-len(start) :])
            for whole in self.plain_sounds(word)
            for start in self.plain_sounds(base)
        )

    def with_bases(self, words: set[str]) -> set[str]:
        return words | {base for word in words for _, base in self.inflections(word)}

    def parts(self, word: str) -> Links:
        """A split is real if both halves keep their sound and stress, or the definition uses one."""
        described = self.with_bases(self.wordnet.described_by(self.wordnet.main_senses(word, 2)))
        for cut in range(3, len(word) - 2):
            first, last = word[:cut], word[cut:]
            # A doubled letter before a suffix makes false halves: forget-table, zip-per.
            doubled = first[-1] == last[0] and last[1:] in lexicon.SUFFIXES and last not in described
            if (NOT_FIRST.fullmatch(first) and first != "red") or NOT_LAST.fullmatch(last) or doubled:
                continue
            rare_last = len(last) > 4 and self.size.get(last, 99) <= 50
            if self.familiar(first) and (self.familiar(last) or rare_last):
                if link := self.compound(word, first, last, bool({first, last} & described)):
                    yield from ((link, first), (link, last))
            # One half may be no word today: cranberry, cobweb.
            elif self.familiar(last) and last in described and "n" in self.wordnet.kinds(last):
                yield Relation.PART if len(last) > 3 else Relation.MAYBE, last
            elif self.familiar(first) and first in described and len(first) > 3:
                yield Relation.PART if len(first) > 4 else Relation.MAYBE, first

    def compound(self, word: str, first: str, last: str, described: bool) -> Relation | None:
        changes = [
            Levenshtein.distance(whole, [phone for phone, _ in groupby(head + tail)])
            for whole in self.plain_sounds(word)
            for head in self.plain_sounds(first)
            for tail in self.plain_sounds(last)
        ]
        long_halves = min(len(first), len(last)) > 3
        if not changes:
            nouns = all(
                "n" in self.wordnet.kinds(half) and self.zipf.get(half, 0) >= 3.7 for half in (first, last)
            )
            return Relation.PART if described or long_halves or nouns else Relation.MAYBE
        stresses = max(len(re.findall("[12]", phones)) for phones in self.sounds[word])
        change = min(changes)
        if described:
            return Relation.PART if change <= 1 + long_halves else None
        if stresses > 1 and change <= 1 and (long_halves or not change):
            return Relation.PART if (word in self.size or long_halves) and not change else Relation.MAYBE
        if last in ("man", "men") and change <= 1 and word in self.size:
            return Relation.PART
        return Relation.MAYBE if long_halves and not change else None

    def other_names(self, word: str) -> Links:
        for rank, sense in enumerate(self.wordnet.main_senses(word, 2)):
            for other in sense.words:
                if other == word or not other.isalpha():
                    continue
                alike = any(sound in self.plain_sounds(other) for sound in self.plain_sounds(word))
                respelled = any(
                    re.sub(old, new, one) == two
                    for old, new in SPELLINGS
                    for one, two in ((word, other), (other, word))
                )
                if alike or respelled:
                    yield Relation.SPELLING, other
                elif rank == 0 and len(other) > 2 and word.startswith(other):
                    # A clipping, such as limo.
                    yield Relation.DERIVED, other
                elif rank == 0 and other in self.zipf and sense in self.wordnet.main_senses(other, 2):
                    yield Relation.SYNONYM, other

    def links(self, word: str) -> str:
        found = {*self.inflections(word), *self.derivations(word), *self.other_names(word)}
        # "Flowers" and "carpeting" have whatever parts "flower" and "carpet" have.
        if self.wordnet.kinds(word) or not found & {*self.inflections(word)}:
            found |= {*self.parts(word)}
        sure = {base for link, base in found if link not in (Relation.MAYBE, Relation.SYNONYM)}
        return " ".join(
            sorted(link + base for link, base in found if link != Relation.MAYBE or base not in sure)
        )


def build(sources: Sources) -> None:
    rows, common = [], []
    for word in sources.words():
        zipf, size = sources.zipf.get(word, 0), sources.size.get(word, 99)
        sounds = sources.sounds.get(word, [])
        noun = "n" * ("n" in sources.wordnet.kinds(word))
        rows.append((word, f"{zipf:.1f}", str(size), noun, ",".join(sounds), sources.links(word)))
        if zipf >= 2.5 and size <= 50 and len(word) > 1:
            common += [(word, f"{zipf:.1f}", sound) for sound in sounds]
    write_table("en-words", rows)
    write_table("en-common", common)
