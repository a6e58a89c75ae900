"""Real pace, on human recordings: quick hints, quiet speakers, chimes, and noise alone."""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from testbed.chimes import chime_samples, over_a_chime
from testbed.conditions import SPEECH, Rooms, load, trimmed
from testbed.hearing_accuracy import part_of
from testbed.listeners import Host, clips_in
from testbed.synthetic import silence
from testbed.tally import Tally
from voice_host.audio.sound import RATE, Samples
from voice_host.cards import Card
from voice_host.referee.rulings import Verdict
from voice_host.speaking.chimes import Chime

_CONDITIONS = ("clean", "kitchen")


def segments(rooms: Rooms, words: Sequence[Samples]) -> None:
    for condition in _CONDITIONS:
        pairs, quiet = Tally(), Tally()
        for turn, (first, second) in enumerate(zip(words, words[::-1], strict=True)):
            both = np.concatenate([silence(0.2), first, silence(0.3), second])
            pairs.add(len(clips_in(rooms.mix(both, condition, turn))) == 2)
            faint = np.pad(first, RATE // 4) * np.float32(0.01 / np.abs(first).max())
            quiet.add(len(clips_in(rooms.mix(faint, condition, turn))) == 1)
        print(f"{condition}: words 300 ms apart are two clips: {pairs}; a word at -40 dB is one: {quiet}")


def noises(host: Host, rooms: Rooms) -> None:
    sounds = {name: noise[: 60 * RATE] for name, noise in rooms.noises.items()}
    sounds["chimes"] = np.concatenate([np.pad(chime_samples(name), RATE // 2) for name in Chime])
    for name, sound in sounds.items():
        worked = time.process_time()
        clips = clips_in(sound)
        share = (time.process_time() - worked) * RATE / len(sound)
        texts = [text for clip in clips if (text := host.ear.hear(clip, host.judge.expect(Card("cat"))).text)]
        print(f"{name}, {len(sound) / RATE:.0f} s: {len(clips)} clips, words {texts}, {share:.1%} of a core")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--speech", type=Path, default=SPEECH)
    parser.add_argument("--clips", type=int, default=60)
    given = parser.parse_args()
    rooms, host = Rooms(given.speech), Host("en", "whisper")
    chosen = [each for _, each in part_of(given.speech / "en-words", "held-out")][: given.clips]
    words = [trimmed(load(each.path)) for each in chosen]
    segments(rooms, words)
    noises(host, rooms)
    caught = Tally()
    for each, word in list(zip(chosen, words, strict=True))[: given.clips // 3]:
        host.play(over_a_chime(word))
        caught.add(host.hint(Card(each.text))[0].verdict in (Verdict.FOUL, Verdict.DOUBTFUL))
    print(f"the card word over a chime is called or doubted: {caught}")


if __name__ == "__main__":
    main()
