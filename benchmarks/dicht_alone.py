"""How well "play sixty-three" is heard from someone who plays Dicht dran alone. The speech is synthetic.

Each call is the first of a fresh deal, so it means one of eight cards.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import cycle
from pathlib import Path

import numpy as np

from benchmarks.dicht_numbers import Outcome
from testbed.conditions import SPEECH, Rooms
from testbed.synthetic import Speaker, speakers
from voice_host import languages
from voice_host.audio.sound import RATE, Samples
from voice_host.decks.vocabulary import TableVocabulary
from voice_host.games.dicht.conductor.board import DichtBoard
from voice_host.hearing.ear import Ear
from voice_host.hearing.engines import EarChoice
from voice_host.hearing.hearing import Hearing
from voice_host.host.host import Host
from voice_host.host.narrator import Narrator
from voice_host.host.setup import new_setup
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.languages.numbers import wordings
from voice_host.running.replay import Replay
from voice_host.settings import Settings


def play(ear: Ear, language: str, voice: Speaker, room: Callable[[Samples], Samples], seed: int) -> Outcome:
    stage = Stage(languages.load(language), Narrator(), Hearing(ear), live=True)
    setup = new_setup(Settings(), "dicht", ("Ann", "bot", "bot2"), language=language, seed=seed)
    host = Host(stage)
    host.open_party(setup, Journal(None))

    def hand() -> list[int]:
        board = host.board("Ann").view
        assert isinstance(board, DichtBoard) and board.game.hand
        return [held.card for held in board.game.hand.cards]

    dealt, lines = hand(), len(stage.captions)
    card = dealt[seed % len(dealt)]
    said = stage.language.phrases.phrases["playing"][0].format(card=wordings(card, language)[0])
    Replay(host).play_recording([np.pad(room(voice(said)), RATE // 2)])
    if gone := set(dealt) - set(hand()):
        return Outcome.RIGHT if gone == {card} else Outcome.WRONG
    return Outcome.ASKED if len(stage.captions) > lines else Outcome.MISSED


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", choices=languages.CODES, default="en")
    parser.add_argument("--calls", type=int, default=60, help="in each condition")
    parser.add_argument("--first-seed", type=int, default=1000)
    parser.add_argument("--speech", type=Path, default=SPEECH, help="holds `noise` and `rooms`")
    args = parser.parse_args()
    ear, rooms = EarChoice(TableVocabulary(args.lang), "whisper").open(), Rooms(args.speech)
    engine, voices = speakers(args.lang)
    for condition in ("clean", "kitchen"):
        outcomes = Counter(
            play(ear, args.lang, voice, partial(rooms.mix, condition=condition, turn=seed), seed)
            for seed, voice in zip(range(args.first_seed, args.first_seed + args.calls), cycle(voices))
        )
        print(
            f"{engine}, {condition}:", ", ".join(f"{each} {outcomes[each]}" for each in Outcome), flush=True
        )


if __name__ == "__main__":
    main()
