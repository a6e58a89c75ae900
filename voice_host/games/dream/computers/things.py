"""All that a dreaming computer could guess, and the words tied to each. No party's list plays a part."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from voice_host.decks import shipped_deck
from voice_host.games.dream.computers.repertoire import graded_hints
from voice_host.referee.nouns import Sense, key_of, nouns
from voice_host.referee.referee import Referee

# How telling an easy, a medium and a hard hint are, and a word for something near.
_LEVELS, _NEAR = (1.0, 0.6, 0.3), 0.4


@dataclass
class Thing:
    names: list[str]
    # Such a word is likelier than others to be on a card.
    in_deck: bool
    ties: dict[str, float] = field(default_factory=dict)

    def tie(self, words: Iterable[str], strength: float) -> None:
        for word in words:
            self.ties[word] = max(self.ties.get(word, 0.0), strength)

    def learn(self, sense: Sense) -> None:
        self.names += [name for name in sense.names if name not in self.names]
        self.tie(sense.hints, _LEVELS[0])
        self.tie(sense.near, _NEAR)


def known_things(language: str) -> list[Thing]:
    referee, things, in_deck = Referee(language), [], set()
    for card in shipped_deck(language):
        things.append(thing := Thing([card.word], in_deck=True))
        for hints, strength in zip(graded_hints(language)[key_of(card.word)], _LEVELS, strict=True):
            thing.tie(hints, strength)
        for sense in referee.meaning(card).senses:
            thing.learn(sense)
            in_deck.add(sense)
    for sense in nouns(language):
        if sense not in in_deck:
            things.append(thing := Thing([], in_deck=False))
            thing.learn(sense)
    return things
