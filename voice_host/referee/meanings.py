"""How a word stands to a card in meaning, going by the table of nouns. Any word may be the card."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from voice_host.cards import Card
from voice_host.referee.language import Tie, WordKnowledge
from voice_host.referee.nouns import Sense, key_of, keys_of, nouns
from voice_host.referee.spoken import sense_of

# So many hints in common, of the eight of each, make two things neighbours.
_NEIGHBOURS = 2


@dataclass(frozen=True)
class _Word:
    keys: frozenset[str]
    senses: tuple[Sense, ...]

    def listed(self, *columns: str) -> set[str]:
        return {key_of(text) for sense in self.senses for name in columns for text in getattr(sense, name)}

    def entries(self, column: str, but: Iterable[str] = ()) -> tuple[str, ...]:
        left_out = {*but, *self.keys}
        listed = (text for sense in self.senses for text in getattr(sense, column))
        return tuple(dict.fromkeys(text for text in listed if key_of(text) not in left_out))


class Meaning:
    """Of one card. `readings` are the ways to say its word, and all that is said is normalised."""

    def __init__(self, card: Card, readings: Sequence[str], language: str, words: WordKnowledge) -> None:
        self._nouns, self._words = nouns(language), words
        word = self._look_up(readings)
        self._word = word = _Word(word.keys, self._senses_meant(card, word.senses))
        self._hints = keys_of(card.hints + card.misleading)
        self._has_synonyms = bool(card.synonyms)
        self.has_lists = bool(card.synonyms or card.hints)
        # A list's writer knows best: what they give as a hint is no name of the thing.
        main = _Word(word.keys, _main_senses(word))
        self.senses = main.senses
        self.synonyms = main.entries("names", but=self._hints)
        self.translations = word.entries("foreign", but=self._hints)
        self.hints = main.entries("hints")
        self._names = keys_of(self.synonyms)
        self._also = main.listed("also") - self._hints
        self._loose_names = word.listed("names", "also") - self._hints - word.keys

    def names_it(self, said: str) -> bool:
        """As a guess. A word that mostly means another thing is left to the table."""
        guess = self._look_up([said])
        named = guess.keys & self._names or (guess.keys & self._also and not guess.senses)
        return bool(named) and not guess.keys & self._hints

    def gives_it_away(self, said: str) -> Tie:
        """As a hint. A word with another everyday meaning may be meant in that one."""
        hint = self._look_up([said])
        is_also_a_hint = hint.keys & self._word.listed("hints")
        if hint.keys & self._names and not is_also_a_hint:
            own = [sense for sense in hint.senses if keys_of(sense.names) & self._word.keys]
            others = [sense for sense in hint.senses if not _is_one_of(sense, own)]
            heads_another = any(key_of(sense.names[0]) in hint.keys for sense in others)
            # A card's own synonyms would hold an everyday one: "sweet" is missing from candy's on purpose.
            left_out = self._has_synonyms and not self._words.may_be_rare(said)
            return Tie.of(not (left_out or (heads_another and self.has_lists)), True)
        return Tie.of(loose=hint.keys & self._loose_names and not (is_also_a_hint and self.has_lists))

    def is_near(self, said: str) -> bool:
        """Would a table argue over it as a guess?"""
        ours, guess = self._word, self._look_up([said])
        our_names, its_names = ours.keys | self._names, guess.keys | guess.listed("names")
        if its_names & ours.listed("names", "also", "near") or our_names & guess.listed("also", "near"):
            return True
        if any(self._words.broader(key) & our_names for key in guess.keys):
            return True
        if self.has_lists:
            return False
        if any(self._words.broader(key) & guess.keys for key in ours.keys):
            return True
        if not guess.senses:
            # A noun that the table lacks may be a rare word for anything.
            return self._words.may_be_rare(said)
        alike = len(ours.listed("near") & guess.listed("near")) >= _NEIGHBOURS
        return alike or _most_shared(ours.senses, guess.senses) >= _NEIGHBOURS

    def goes_with(self, said: str) -> bool:
        """Is a hint about the thing, whatever it sounds like?"""
        ours, hint = self._word, self._look_up([said])
        return bool(
            hint.keys & (self._hints | ours.listed("near", "hints"))
            or (ours.keys | self._names) & hint.listed("near", "hints")
            or any(self._words.broader(key) & ours.keys for key in hint.keys)
            or _most_shared(ours.senses, hint.senses, same_topic=1) + self._listed_together(hint)
            >= _NEIGHBOURS
        )

    def _listed_together(self, hint: _Word) -> int:
        """For how many other things both are hints, as "train" and "plane" are for a ticket."""
        names = hint.keys | hint.listed("names")
        senses = {sense for key in self._word.keys for sense in self._nouns.listing(key)}
        lists = (keys_of(sense.near + sense.hints) for sense in senses)
        return sum(bool(words & names and words & self._word.keys) for words in lists)

    def _look_up(self, readings: Iterable[str]) -> _Word:
        """A word that the table has is taken as it stands: "glasses" are not several of "glass"."""
        keys = keys_of(readings)
        if not any(map(self._nouns.named, keys)):
            keys |= {base for text in readings for base in self._words.plain_forms(text)}
        return _Word(frozenset(keys), tuple(each for key in sorted(keys) for each in self._nouns.named(key)))

    def _senses_meant(self, card: Card, senses: Sequence[Sense]) -> tuple[Sense, ...]:
        """Those that fit the card's bracket or its own lists. A bare word may be meant in any."""
        tag = sense_of(card.word)
        tagged = self._look_up([key_of(tag), *map(key_of, tag.split())] if tag else [])
        own = keys_of(card.synonyms + card.translations + card.hints)
        if not (tag or own):
            return tuple(senses)

        def fit(sense: Sense) -> int:
            words = keys_of((*sense.names, *sense.also, *sense.near, *sense.foreign, *sense.hints))
            in_topic = any(key in key_of(sense.topic) for key in tagged.keys)
            plainly = len(words & (tagged.keys | own)) + in_topic
            return 3 * plainly + len(keys_of(sense.hints) & tagged.listed("hints", "near"))

        best = max(map(fit, senses), default=0)
        if not best:
            return tuple(senses) if len(senses) == 1 and not card.hints else ()
        first = max(senses, key=fit)
        return tuple(sense for sense in senses if fit(sense) == best or _is_one_of(sense, [first]))


def _main_senses(word: _Word) -> tuple[Sense, ...]:
    """The one thing that the word is taken for: a boot is a shoe before it is a trunk."""
    headed = [sense for sense in word.senses if key_of(sense.names[0]) in word.keys]
    likeliest = (headed or word.senses)[:1]
    return tuple(sense for sense in word.senses if _is_one_of(sense, likeliest))


def _is_one_of(sense: Sense, others: Sequence[Sense]) -> bool:
    """The deck and the table may both have a thing."""
    names = keys_of(sense.names)
    return any(len(names & keys_of(other.names)) > 1 for other in others) or (
        _most_shared([sense], others) >= _NEIGHBOURS or sense in others
    )


def _most_shared(ours: Sequence[Sense], theirs: Sequence[Sense], same_topic: int = 0) -> int:
    return max(
        (
            len(keys_of(one.hints) & keys_of(two.hints)) + same_topic * (one.topic == two.topic != "")
            for one in ours
            for two in theirs
        ),
        default=0,
    )
