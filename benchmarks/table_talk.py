"""What recorded talk does to a night: the cards that it costs, and whatever else the host does about it."""

import argparse
from collections import Counter

import numpy as np

from testbed import conditions, listeners, synthetic
from testbed.fresh_wordings import Table
from voice_host.audio.sound import RATE
from voice_host.hearing.ear import Clip

SETS = {"en-meetings": "en", "en-sentences": "en", "ko-sentences": "ko"}
_COSTING_A_CARD = ("MakeGuess", "GiveUp", "SetAside", "TakeAsGuess", "RuleOnHint")
_ENDING = ("RingBell", "Undo", "Reseat")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=list(SETS))
    parser.add_argument("--engine", choices=listeners.ENGINES[1:], default="whisper")
    parser.add_argument(
        "--list", action="store_true", help="each utterance that the host acted on or answered"
    )
    options = parser.parse_args()
    for name in options.sets:
        language = SETS[name]
        folder = listeners.vosk_model(language) if options.engine == "vosk" else None
        ear = listeners.Host(language, options.engine, folder).ear
        seconds, counts = 0.0, Counter[str]()
        for path in sorted((conditions.SPEECH / name).glob("*.flac")):
            # Each recording has a night of its own, so that the clock never runs out.
            table, sound = Table(language, "night", ear), conditions.load(path)
            seconds += len(sound) / RATE
            for clip in listeners.clips_in(np.concatenate([sound, synthetic.silence(1)])):
                counts += _effects(table, clip, options.list)
        print(f"{name}, {seconds / 60:.1f} minutes:", dict(counts))


def _effects(table: Table, clip: Clip, shown: bool) -> Counter[str]:
    moves, lines = len(table.moves), len(table.lines)
    table.listen(clip, began=5.0)
    made = table.moves[moves:]
    lost = any(kind in _COSTING_A_CARD or move.get("verdict") == "foul" for kind, move in made)
    effects = {
        "cards lost": lost,
        "ended or undone": table.host.ending or any(kind in _ENDING for kind, _ in made),
        "paused": table.host.paused and len(table.lines) > lines,
        "answered": len(table.lines) > lines,
    }
    if shown and any(effects.values()):
        print(" ", repr(table.host.stage.overheard.text), [kind for kind, _ in made], table.lines[lines:])
    return Counter({"utterances": 1, **effects})


if __name__ == "__main__":
    main()
