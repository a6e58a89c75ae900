"""Korean, as the referee needs it. Spacing is free in Korean, so words are compared without it."""

from collections.abc import Sequence

from voice_host.referee.english import lexicon as english
from voice_host.referee.korean import foreign, sounds
from voice_host.referee.korean.endings import is_ending, nouns, verbs
from voice_host.referee.korean.hangul import coda, is_hangul, with_coda
from voice_host.referee.korean.lexicon import entry, lists, parts, table
from voice_host.referee.language import Tie, squash, trimmings
from voice_host.referee.numbers import korean_readings
from voice_host.referee.rulings import Reason

_LONGEST_WORD = 8
_COMMONEST = 4.5


def _standard(word: str) -> str:
    return lists()["spellings"].get(word, (word,))[0]


def _stems(said: str) -> dict[str, Tie]:
    return {_standard(stem): tie for stem, tie in nouns(squash(said)).items()}


def _real_stems(said: str) -> list[str]:
    """Without its ending, where that leaves a word and the whole is none."""
    said = squash(said)
    bare = [stem for stem, tie in nouns(said).items() if tie is Tie.SURE and entry(stem).stands_alone]
    return [said] if entry(said).stands_alone or not bare else [said, bare[0]]


def _verb_of(word: str) -> str:
    """The stem of a card that is a verb, or names one: 달리다, 달리기."""
    named = word.endswith("다") and not (entry(word).common_noun and entry(word).zipf > 4)
    named |= word.endswith("기") and len(word) > 2 and not entry(word).hanja
    return word[:-1] if named and "v" in entry(word[:-1]).kinds else ""


def _verbs_said(said: str) -> frozenset[str]:
    """A common noun is taken for itself, though 가게 and 자기 could be verbs. 자요 is common only as one."""
    noun = entry(said).common and not said.endswith("요")
    return frozenset(filter(None, [_verb_of(said)])) if noun else verbs(said)


def _made_from(noun: str, stems: frozenset[str]) -> Tie:
    sure = {*lists()["derived"].get(noun, ()), _verb_of(noun)}
    # 기름 and 구름 only look as if they came from 기르다 and 구르다.
    maybe = {noun[:-1]} if noun[-1] in "음개이" else set()
    if coda(noun) == "ㅁ" and noun[-1] != "름":
        maybe.add(with_coda(noun, ""))
    return Tie.of(stems & sure, stems & maybe)


def _words(said: str) -> list[str]:
    """A recogniser may part a word that it knows only in pieces: "담 배" is still 담배."""
    if any(entry(stem).common or stem in lists()["whole"] for stem in _real_stems(said)):
        return [squash(said)]
    return said.split()


def _goes_on(word: str, said: str) -> bool:
    """The 배 of "사과하고 배" is a second answer, though 하고배 could pass for an ending."""
    before, _, last = said.rpartition(" ")
    another = entry(last).common_noun and last not in lists()["after_guess"] and not is_ending(word, last)
    return another and squash(before).startswith(squash(word))


def _all_parts(whole: str) -> dict[str, Tie]:
    found: dict[str, Tie] = {}
    words = _words(whole)
    for text in {*words, squash(whole)}:
        stems = {stem: nouns(text)[stem] for stem in _real_stems(text)}
        if not entry(text).stands_alone and verbs(text):
            # 달리다 is a verb, whatever nouns its syllables spell.
            stems = {stem: Tie.SURE for stem in verbs(text) if stem in lists()["compounds"]}
            stems |= {stem: tie for stem, tie in nouns(text).items() if tie is Tie.SURE and stem != text}
        elif not entry(text).kinds and len(stems) == 1:
            stems = nouns(text)
        for stem, most in stems.items():
            own = {stem: Tie.SURE} if text in words and len(words) > 1 else {}
            for part, tie in (parts(stem) | own).items():
                found[_standard(part)] = max(found.get(_standard(part), Tie.NONE), min(tie, most))
    return found


class KoreanKnowledge:
    readings = staticmethod(korean_readings)

    def load(self) -> None:
        table()
        lists()
        sounds.common_words()
        english.table()
        english.corrections()

    def pieces(self, said: str) -> list[str]:
        words = _words(said)
        return [word for word in words if word not in lists()["after_guess"]] or words

    def answers(self, said: str) -> list[str]:
        return trimmings(said, [*lists()["before_guess"]], [*lists()["after_guess"]])

    def is_thing(self, word: str) -> bool | None:
        if word in lists()["no_things"]:
            return False
        return bool({*entry(word).kinds} & {"n", "p"}) if entry(word).kinds else None

    def plain_forms(self, said: str) -> set[str]:
        return {form for stem in _real_stems(said) for form in (stem, _standard(stem))} | {
            stem for stem, tie in _stems(said).items() if tie is Tie.SURE and len(stem) > 1
        }

    def roots(self, said: str) -> set[str]:
        joined = squash(said)
        forms = {*self.plain_forms(said), *(f"{stem}다" for stem in verbs(joined)), f"{joined}하다"}
        sure_parts = {part for part, tie in _all_parts(said).items() if tie is Tie.SURE}
        return (forms | sure_parts | {joined.removesuffix("하다")}) - {joined}

    def may_be_rare(self, said: str) -> bool:
        stem = _real_stems(said)[-1]
        is_thing = self.is_thing(stem)
        return (not verbs(stem) if is_thing is None else is_thing) and entry(stem).zipf < _COMMONEST

    def broader(self, word: str) -> set[str]:
        """The last part of a compound says what it is: a 진돗개 is a 개."""
        return {part for part, tie in parts(word).items() if tie is Tie.SURE and word.endswith(part)}

    def same(self, word: str, said: str) -> Tie:
        if _goes_on(word, said):
            return Tie.NONE
        word, said = squash(word), squash(said)
        if word.isascii() and said.isascii():
            return Tie.of(word in english.reach(said, english.Relation.PLURAL))
        if word.endswith("다") and _verb_of(word) in _verbs_said(said):
            return Tie.SURE
        # A recogniser may write a loanword in Latin letters: TV for 티비.
        if any(foreign.transcribes(stem, word) for stem in nouns(said)):
            return Tie.of(not entry(word).hanja and word not in lists()["lookalikes"], True)
        return _stems(said).get(_standard(word), Tie.NONE)

    def form(self, word: str, said: str) -> Tie:
        word, said = squash(word), squash(said)
        as_verb = frozenset(filter(None, [_verb_of(word)]))
        return max(
            self.same(word, said),
            _made_from(word, _verbs_said(said)),
            _made_from(said, as_verb),
            # 파란 is a noun as well as a form of 파랗다.
            Tie.of(loose=as_verb & verbs(said)),
        )

    def part(self, part: str, whole: str) -> Tie:
        found = _all_parts(whole)
        best = max(min(tie, found.get(stem, Tie.NONE)) for stem, tie in _stems(part).items())
        part, whole = squash(part), squash(whole)
        if best is Tie.SURE or len(part) < 2 or part not in whole or whole in lists()["whole"]:
            return best
        before, _, after = whole.partition(part)
        # Three syllables do not meet by chance, and two seldom do beside a verb or adjective.
        with_verb = (not before and len(after) > 1 and verbs(after)) or (
            not after and len(before) > 1 and verbs(before)
        )
        unknown = not any(entry(stem).kinds for stem in (*nouns(whole), *verbs(whole)))
        at_an_edge = not before or not after
        sure = unknown and (len(part) > 2 or with_verb)
        return max(best, Tie.of(sure, len(part) > 2 or (unknown and at_an_edge)))

    def share_a_part(self, word: str, said: str) -> bool:
        ours, theirs = _all_parts(word), _all_parts(said)
        return any(
            min(tie, theirs.get(part, Tie.NONE)) is Tie.SURE and (len(part) > 1 or word[0] == said[0] == part)
            for part, tie in ours.items()
        )

    def same_meaning(self, word: str, said: str) -> bool:
        stems = _stems(said)
        return any(
            squash(word) in (first, *others) and any(stem in (first, *others) for stem in stems)
            for first, others in lists()["synonyms"].items()
        )

    def homophone(self, word: str, said: str) -> Tie:
        if _goes_on(word, said):
            return Tie.NONE
        return max(sounds.homophone(squash(word), stem) for stem in _real_stems(said))

    def sound(self, word: str, said: str) -> tuple[Tie, Reason]:
        whole, *bare = _real_stems(said)
        # What is left of a verb or adjective is not the noun it looks like: 달다 is no 달.
        if _verbs_said(whole):
            bare = [stem for stem in bare if said[-1] == "요" and entry(stem).common_noun]
        return max(sounds.likeness(squash(word), stem) for stem in (whole, *bare))

    def translation(self, word: str, listed: Sequence[str], said: str) -> Tie:
        stems = nouns(squash(said))
        verb = _verbs_said(squash(said))
        return max(
            min(tie, foreign.translation(squash(word), listed, stem))
            for stem, tie in stems.items()
            if stem == squash(said) or len(stem) > 1 or not verb
        )

    def holds(self, speech: Sequence[str], word: str, any_form: bool) -> bool:
        word = squash(word)
        for start, first in enumerate(speech):
            if self._token_holds(first, word, any_form):
                return True
            # The word may have been written in pieces: "눈 사람을".
            joined = first
            for following in speech[start + 1 : start + len(word)]:
                if not word.startswith(joined) or joined == word:
                    break
                joined += following
                if self.same(word, joined):
                    return True
        return False

    def _token_holds(self, token: str, word: str, any_form: bool) -> bool:
        if self.same(word, token) or (any_form and self.form(word, token) is Tie.SURE):
            return True
        if _verb_of(word) and _verb_of(word) in _verbs_said(token):
            return True
        if word not in token or not is_hangul(token):
            return False
        before, _, after = token.partition(word)
        # Words run together: "고양이가달걀을".
        known = any(entry(stem).kinds for stem in (*nouns(token), *verbs(token)))
        return len(word) > 1 and not known and _phrases(before) and _phrases(word + after, word)

    def near_sounds(self, word: str) -> list[str]:
        word = squash(word)
        return sounds.within(word, 1) + (sounds.within(word, 2) if len(word) > 1 else [])


def _phrases(text: str, first: str = "") -> bool:
    """Is this a run of nouns that each have a particle, perhaps ending in a verb?"""
    if not text or (not first and len(text) > 1 and verbs(text)):
        return True
    cuts = [len(first)] if first else range(1, min(len(text), _LONGEST_WORD))
    return any(
        is_ending(text[:cut], text[cut:end]) and _phrases(text[end:])
        for cut in cuts
        if first or entry(text[:cut]).common
        for end in range(cut + 1, min(cut + 3, len(text)) + 1)
    )
