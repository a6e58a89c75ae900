"""English, as the referee needs it."""

from collections.abc import Sequence

from rapidfuzz.distance import OSA

from voice_host.referee.english import foreign, sounds
from voice_host.referee.english.lexicon import Relation, corrections, entry, lists, reach, singulars, table
from voice_host.referee.language import Tie, squash, trimmings
from voice_host.referee.numbers import english_readings
from voice_host.referee.rulings import Reason
from voice_host.referee.tables import SortedRows, once

_NAMES = (Relation.SPELLING, Relation.PLURAL)
_INFLECTIONS = (*_NAMES, Relation.INFLECTION)
_FORMS = (*_INFLECTIONS, Relation.DERIVED)
_PARTS = (*_FORMS, Relation.PART)
_DESCRIBING = ("ly", "ful", "ous", "ive", "less", "able", "ible", "ical", "ish")
_COMMONEST, _LITTLE_WORD = 4.0, 6.0
# So many compounds end in these that two which do have nothing in common.
_EMPTY_PARTS = frozenset({"man", "men", "out", "way", "over", "under", "up", "off", "some", "day", "super"})


def _bases(text: str, *links: Relation) -> set[str]:
    """What a word or phrase comes from, without spaces. Any one word of a phrase may carry the ending."""
    words = text.split()
    if len(words) == 1:
        return reach(text, *links)
    found = {
        "".join([*words[:at], base, *words[at + 1 :]])
        for at, word in enumerate(words)
        for base in reach(word, *links)
    }
    return found | reach(squash(text), *links) if entry(squash(text)).known else found


def _near_origins(text: str) -> set[str]:
    """Its own inflections, and what they are derived from in one step."""
    own = _bases(text, *_INFLECTIONS)
    return own | {base for word in own for link, base in entry(word).links if link is Relation.DERIVED}


@once
def _no_things() -> frozenset[str]:
    return frozenset(lists()["no_things"])


@once
def _kinds() -> SortedRows:
    return SortedRows("en-kinds")


def _meaningful(text: str) -> list[str]:
    return [word for word in text.split() if word not in lists()["fillers"]] or text.split()


def _parts(text: str, *extra: Relation) -> set[str]:
    """The words that it is compounded of, with their own roots."""
    words = _meaningful(text)
    found = {base for word in words for base in reach(word, *_PARTS, *extra)}
    return found if " " in text else found - reach(text, *_FORMS)


def _misspelt(word: str, said: str) -> bool:
    return len(word) > 4 and not entry(said).known and OSA.distance(word, said) == 1


class EnglishKnowledge:
    readings = staticmethod(english_readings)
    pieces = staticmethod(_meaningful)

    def load(self) -> None:
        table()
        corrections()
        _kinds()
        sounds.common_words()

    def answers(self, said: str) -> list[str]:
        return trimmings(said, lists()["before_guess"], lists()["after_guess"])

    def is_thing(self, word: str) -> bool | None:
        bases = reach(word, Relation.PLURAL)
        if not _no_things().isdisjoint(bases):
            return False
        if any(entry(base).noun for base in bases):
            return True
        # The dictionary misses some nouns, such as "lawnmower" and "pyjamas", but none of the commonest.
        inflected = any(link is Relation.INFLECTION for link, _ in entry(word).links)
        return False if inflected or word.endswith(_DESCRIBING) or entry(word).zipf >= _COMMONEST else None

    def plain_forms(self, said: str) -> set[str]:
        if said in lists()["other_plurals"]:
            return {said}
        # The dictionary misses the plurals of some slang, such as "wellies".
        slang = singulars(said) if said.endswith("ies") else ()
        return _bases(said, *_NAMES) | {*map(squash, slang)}

    def roots(self, said: str) -> set[str]:
        return _bases(said, *_FORMS) - {squash(said)} or _parts(said)

    def may_be_rare(self, said: str) -> bool:
        words = said.split()
        is_talk = any(entry(word).zipf >= _LITTLE_WORD for word in words)
        rare = " " in said or entry(said).zipf < _COMMONEST
        return rare and not is_talk and self.is_thing(words[-1]) is not False

    def broader(self, word: str) -> set[str]:
        return {name for row in _kinds().get(word) or () for name in row.split()}

    def same(self, word: str, said: str) -> Tie:
        # A possessive has lost its apostrophe: "princesss".
        if squash(said) == squash(word) or (word.endswith("s") and said == word + "s" and len(word) > 4):
            return Tie.SURE
        ours, theirs = _bases(word, *_NAMES), _bases(said, *_NAMES)
        # "Leaves" is a plural of both "leaf" and "leave", so sharing a base is not enough.
        if squash(word) in theirs or squash(said) in ours or (ours & theirs and word[:2] == said[:2]):
            return Tie.of(not {word, said} & {*lists()["other_plurals"]}, True)
        shared = _bases(word, *_INFLECTIONS) & _bases(said, *_INFLECTIONS)
        # A card shows a thing, and "trained" or "painting" names another than its train or paint.
        noun = any(entry(base).noun for base in ours)
        return Tie.of(shared and (not noun or shared & {*lists()["activities"]}), shared)

    def form(self, word: str, said: str) -> Tie:
        if self.same(word, said) or _near_origins(word) & _near_origins(said):
            return Tie.SURE
        if shared := _bases(word, *_FORMS) & _bases(said, *_FORMS):
            # Two steps apart, it is plainly a form only if both show the stem. Calculator hides calculus.
            return Tie.of(
                any(stem[:-1] in squash(word) and stem[:-1] in squash(said) for stem in shared), True
            )
        maybe = (*_INFLECTIONS, Relation.MAYBE)
        faded = squash(word) in _bases(said, *maybe) or _bases(said, *_INFLECTIONS) & _bases(word, *maybe)
        return Tie.of(loose=faded or _misspelt(squash(word), squash(said)))

    def part(self, part: str, whole: str) -> Tie:
        if part in lists()["fillers"]:
            return Tie.NONE
        # "Trafficking" is a step too far from a traffic light to be sure of.
        names, parts = _bases(part, *_NAMES), _parts(whole)
        in_a_phrase = f" {part} " in f" {whole} "
        return Tie.of(
            names & parts or in_a_phrase,
            _bases(part, *_FORMS) & parts or names & _parts(whole, Relation.MAYBE),
        )

    def share_a_part(self, word: str, said: str) -> bool:
        return bool(_parts(word) & _parts(said) - _EMPTY_PARTS)

    def same_meaning(self, word: str, said: str) -> bool:
        return any(
            (Relation.SYNONYM, base) in entry(squash(word)).links
            or f"{word}={base}" in lists()["near_synonyms"]
            for base in _bases(said, *_NAMES)
        )

    def homophone(self, word: str, said: str) -> Tie:
        plural = word + "s"
        singular = any(sounds.homophone(word, base) is Tie.SURE for base in self._singulars(said))
        # "Flours" for "flower"; but "nose" is no guess of "no", so it must be a plural itself.
        if singular and entry(plural).known and sounds.homophone(plural, said) is Tie.SURE:
            return Tie.SURE
        return sounds.homophone(word, said)

    def sound(self, word: str, said: str) -> tuple[Tie, Reason]:
        if self.homophone(word, said) is Tie.SURE:
            return Tie.SURE, Reason.HOMOPHONE
        tie, reason = sounds.likeness(word, said)
        if tie is Tie.SURE:
            return Tie.of(said not in lists()["chatter"], True), reason
        pairs = [(word, base) for base in self._singulars(said)]
        pairs += [(base, said) for base in self._singulars(word)]
        for pair in pairs:
            bare_tie, bare_reason = sounds.likeness(*pair)
            if bare_tie is Tie.SURE:
                return Tie.of(bare_reason is Reason.HOMOPHONE, True), bare_reason
        return tie, reason

    @staticmethod
    def _singulars(word: str) -> list[str]:
        return [base for link, base in entry(word).links if link is Relation.PLURAL and word.endswith("s")]

    def translation(self, word: str, listed: Sequence[str], said: str) -> Tie:
        return max((foreign.translation(each, said) for each in listed), default=Tie.NONE)

    def holds(self, speech: Sequence[str], word: str, any_form: bool) -> bool:
        links = _FORMS if any_form else _INFLECTIONS
        wanted = _bases(word, *(links if any_form else _NAMES))
        if word in lists()["other_plurals"] and not any_form:
            wanted = {word}
        wanted |= reach(word, Relation.INFLECTION) & {*lists()["activities"]}
        # "Snow man" is a snowman, but "car pet" is no carpet.
        joinable = {*word.split(), *_parts(word)}
        for start, first in enumerate(speech):
            longest = len(word.split()) + 1 if first in joinable or " " in word else 1
            for end in range(start + 1, min(start + longest, len(speech)) + 1):
                phrase = " ".join(speech[start:end])
                if phrase == word + "s" and not entry(phrase).known:
                    return True
                if _bases(phrase, *links) & wanted:
                    return True
        return False

    def near_sounds(self, word: str) -> list[str]:
        alike = {*sounds.within(word, 0)}
        nearest = [other for other in sounds.within(word, 1) if other not in alike]
        length = min((len(sound.phones) for sound in sounds.sounds(word)), default=0)
        further = sounds.within(word, 2) if length > 3 else []
        return nearest + [other for other in further if other not in alike and other not in nearest]
