"""How soon a new word reaches ten phones while the recogniser works without a break.

The time runs from the tap that ends a card, through the journal's write to the disk, until the last of
the nine hint-givers' phones has decoded the new word. The tenth is the dreamer's. The phones are WebSocket
clients on loopback in this same process, so neither Wi-Fi nor drawing is counted. The speech is synthetic.
"""

import argparse
import itertools
import os
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import numpy as np

from testbed.served_party import ServedParty, dream_setup
from testbed.synthetic import espeak, silence
from testbed.wire_phone import WirePhone
from voice_host.audio.sound import RATE
from voice_host.decks.vocabulary import TableVocabulary
from voice_host.games.dream.intents import DreamIntent
from voice_host.hearing.ear import Clip, Ear, Expect
from voice_host.hearing.ear_process import EarProcess
from voice_host.hearing.engines import EarChoice
from voice_host.host.intents import Action
from voice_host.journal.journal import Journal

_PLAYERS = tuple(f"Player {letter}" for letter in "ABCDEFGHIJ")
_HINTS = ("yellow", "winter", "heavy", "morning")
_WORDS_A_NIGHT = 20
_BETWEEN_WORDS = 0.15


def _keep_recognising(ear: Ear, stop: threading.Event) -> int:
    sounds = [np.concatenate([silence(0.2), espeak(hint, "en-us"), silence(0.2)]) for hint in _HINTS]
    clips = 0
    for samples in itertools.cycle(sounds):
        if stop.is_set():
            break
        ear.hear(Clip(clips, clips + len(samples) / RATE, samples, 30.0), Expect(phrases=("pass",)))
        clips += 1
    return clips


def _arrival(phone: WirePhone, cards: int) -> float:
    phone.until(lambda: len(phone.game["cards"]) == cards and phone.game["word"])
    phone.received.clear()
    return time.perf_counter()


def _night(
    party: ServedParty, phones: dict[str, WirePhone], dreamer: str, pool: ThreadPoolExecutor
) -> list[float]:
    party.say("ready")
    for phone in phones.values():
        phone.until(partial(_at_night_with, phone, dreamer))
    readers = [phone for name, phone in phones.items() if name != dreamer]
    delays = []
    for cards in range(2, 2 + _WORDS_A_NIGHT):
        arrivals = [pool.submit(_arrival, phone, cards) for phone in readers]
        # Hints make the boards and the diary as long as a real party's.
        party.say("zzz", "qqq", "xxx")
        time.sleep(_BETWEEN_WORDS)
        tapped = time.perf_counter()
        party.host.submit(Action(DreamIntent.NEXT_CARD))
        delays.append(max(arrival.result() for arrival in arrivals) - tapped)
    party.say("end the night", "next card", "the end", "go on")
    return delays


def _at_night_with(phone: WirePhone, dreamer: str) -> bool:
    return (phone.game.get("phase"), phone.game.get("dreamer")) == ("night", dreamer)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nights", type=int, choices=range(1, 11), default=10)
    nights = parser.parse_args().nights
    with tempfile.TemporaryDirectory() as home:
        os.environ["VOICE_HOST_HOME"] = home
        ear = EarProcess(EarChoice(TableVocabulary("en"), live=True), print, lambda *_: None)
        ear.wait_until_started()
        with closing(ear), closing(ServedParty()) as party, ThreadPoolExecutor(len(_PLAYERS) + 1) as pool:
            party.begin(dream_setup(_PLAYERS), Journal.create())
            phones = {name: WirePhone(party.port, code=party.pages.code).sit(name) for name in _PLAYERS}
            stop = threading.Event()
            recognised = pool.submit(_keep_recognising, ear, stop)
            try:
                delays = [
                    1000 * delay for name in _PLAYERS[:nights] for delay in _night(party, phones, name, pool)
                ]
            finally:
                stop.set()
                for phone in phones.values():
                    phone.close()
            clips = recognised.result()
    median, high = np.percentile(delays, [50, 95])
    print(f"{len(delays)} words, while {ear.name} recognised {clips} clips, on {os.cpu_count()} cores")
    print(f"Last phone: median {median:.0f} ms, 95th percentile {high:.0f} ms, worst {max(delays):.0f} ms")


if __name__ == "__main__":
    main()
