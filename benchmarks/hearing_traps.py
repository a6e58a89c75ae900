"""Hearing what is hard to hear: laughs, noise against the whole deck, words in a story, and overlap."""

import argparse
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path
from random import Random

import numpy as np

from testbed.conditions import SPEECH, Rooms, load, trimmed
from testbed.hearing_accuracy import PARTS, Cards, part_of
from testbed.listeners import ENGINES, Host, open_listener
from testbed.not_players import next_room, sudden_noises
from testbed.remembering import answers_in
from testbed.tally import Tally
from testbed.told_words import told_words
from voice_host.audio.sound import RATE, Samples
from voice_host.decks import shipped_deck
from voice_host.referee.rulings import Verdict

_CONDITIONS = ("clean", "kitchen")
_WORDS = {"en": "en-crowd", "ko": "ko-talks"}
_CARDS_A_LAUGH, _UNTOLD = 3, 5
_HARMFUL = (Verdict.FOUL, Verdict.DOUBTFUL, Verdict.RIGHT)
_OVERLAPS = 60
# The hint begins up to so long before or after the guess.
_MOST_OFFSET = RATE * 3 // 10


def laughs(host: Host, speech: Path, part: str) -> Iterator[str]:
    rooms, deck = Rooms(speech), shipped_deck(host.judge.referee.language)
    taken, suspected = Tally(), Tally()
    for turn, recording in part_of(speech / "not-words", part):
        for condition in _CONDITIONS:
            host.play(rooms.mix(load(recording.path), condition, turn))
            verdicts = [host.hint(card)[0].verdict for card in Random(turn).sample(deck, _CARDS_A_LAUGH)]
            taken.add(verdicts[0] is not Verdict.NOTHING)
            for verdict in verdicts:
                suspected.add(verdict in (Verdict.DOUBTFUL, Verdict.FOUL))
    yield f"taken for a hint: {taken}; suspected: {suspected}"


def noises(host: Host, speech: Path, part: str) -> Iterator[str]:
    """A sound that is dropped before any card is looked at needs no trial against each."""
    rooms, language = Rooms(speech), host.judge.referee.language
    tuning = part == "tuning"
    kinds = {
        "steady noise": rooms.noises.items(),
        "sudden noise": sudden_noises(rooms, int(not tuning)),
        "talk in the next room": next_room(
            rooms, speech / f"{language}-sentences", range(20) if tuning else range(20, 40)
        ),
    }
    for kind, sounds in kinds.items():
        worded, harm = Tally(), []
        for name, sound in sounds:
            host.play(sound)
            worded.add(bool(clips := host.clips_with_words()))
            for clip, card in product(clips, shipped_deck(language)):
                calls = (
                    listen([clip], card, host.ear)[0] for listen in (host.judge.hint_in, host.judge.guess_in)
                )
                harm += [
                    f"{name}: {call.verdict} on {card.word}" for call in calls if call.verdict in _HARMFUL
                ]
        yield f"{kind}: taken for words {worded}; harm over the whole deck: {len(harm)} {harm[:9]}"


def stories(host: Host, speech: Path, part: str) -> Iterator[str]:
    """Each sentence's nouns, and as many as five from other sentences and from the deck."""
    referee, rooms = host.judge.referee, Rooms(speech)
    chosen = part_of(speech / f"{referee.language}-sentences", part)
    nouns = sorted({word for _, each in chosen for word in told_words(each.text, referee)})
    nouns += [card.word for card in Random(0).sample(shipped_deck(referee.language), len(nouns) // 2)]
    for condition in _CONDITIONS:
        found, asked, invented = Tally(), Tally(), Tally()
        for turn, recording in chosen:
            told = told_words(recording.text, referee)
            untold = [
                each
                for each in Random(turn).sample(nouns, _UNTOLD)
                if not referee.recalled(recording.text, [each])
            ]
            host.play(rooms.mix(load(recording.path), condition, turn))
            heard = host.ear.find_words(host.clips, told + untold)
            for word in told:
                found.add(word in heard.found)
                asked.add(word in heard.found | heard.unsure)
            for word in untold:
                invented.add(word in heard.found)
        yield f"{condition}: found {found}; found or asked about {asked}; invented {invented}"


def overlaps(host: Host, speech: Path, part: str) -> Iterator[str]:
    """A right guess, with another person's word as loud over it, in the kitchen."""
    folder, rooms = speech / _WORDS[host.judge.referee.language], Rooms(speech)
    chosen, cards = [each for each in part_of(folder, part) if " " not in each[1].text], Cards(folder)
    accepted, lost, unrelated = Tally(), Tally(), Tally()
    for turn, guess in chosen[:_OVERLAPS]:
        hint = Random(turn).choice(
            [each for _, each in chosen if each.speaker != guess.speaker and each.text != guess.text]
        )
        offset = Random(turn).randint(-_MOST_OFFSET, _MOST_OFFSET)
        both = _together(trimmed(load(guess.path)), trimmed(load(hint.path)), offset)
        host.play(rooms.mix(both, "kitchen", turn))
        call = host.guess(cards.own(guess.text))[0]
        accepted.add(call.verdict is Verdict.RIGHT)
        lost.add(call.verdict is not Verdict.RIGHT and not call.unsure)
        for card in (each for each in cards.unrelated(guess.text, 2, turn) if each.word != hint.text):
            unrelated.add(host.guess(card)[0].verdict is Verdict.RIGHT)
    yield f"accepted {accepted}; lost with no review {lost}; an unrelated card accepted {unrelated}"


def _together(first: Samples, second: Samples, offset: int) -> Samples:
    parts = [
        np.pad(each / each.std() / 30, (max(0, lead), 0))
        for each, lead in ((first, -offset), (second, offset))
    ]
    length = max(map(len, parts))
    return np.asarray(sum(np.pad(each, (0, length - len(each))) for each in parts), np.float32)


TRAPS: dict[str, Callable[[Host, Path, str], Iterator[str]]] = {
    each.__name__: each for each in (laughs, noises, stories, overlaps)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=_WORDS)
    parser.add_argument("traps", nargs="*", default=list(TRAPS), help=", ".join(TRAPS))
    parser.add_argument("--engine", choices=ENGINES[1:], default="whisper")
    parser.add_argument("--part", choices=PARTS, default="all")
    parser.add_argument("--speech", type=Path, default=SPEECH)
    parser.add_argument("--cache", type=Path, help="keep the recognisers' figures in this file")
    given = parser.parse_args()
    with answers_in(given.cache) as answers:
        host = open_listener(given.language, given.engine, answers=answers)
        assert isinstance(host, Host)
        for name in given.traps:
            for line in TRAPS[name](host, given.speech, given.part):
                print(f"{given.language}, {given.engine}, {name}: {line}", flush=True)


if __name__ == "__main__":
    main()
