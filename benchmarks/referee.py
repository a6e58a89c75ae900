"""How fast and how well the referee judges typed words: `python -m benchmarks.referee [CASES.tsv]`.

A cases file has the columns language, card, as (hint or guess), said and expected (legal, foul, right or
wrong), and may have comment lines that start with #. A card that is in the shipped deck brings its lists.
"""

import argparse
import multiprocessing
import random
import statistics
import time
import tracemalloc
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from testbed.referee_cases import judged
from voice_host.cards import Card
from voice_host.decks import shipped_deck
from voice_host.referee.referee import LANGUAGES, Referee
from voice_host.referee.rulings import Verdict
from voice_host.referee.tables import SortedRows

VERDICTS_TIMED = 2000


def loading(language: str) -> None:
    started = time.process_time()
    Referee(language).load()
    print(f"{language}: loads in {time.process_time() - started:.2f} s")


def memory(language: str) -> None:
    tracemalloc.start()
    Referee(language).load()
    kept, peak = tracemalloc.get_traced_memory()
    print(f"{language}: keeps {kept / 1e6:.0f} MB, {peak / 1e6:.0f} MB at the peak of loading")


def grown(deck: Sequence[Card], language: str, times: int) -> list[Card]:
    """The deck, filled up with dictionary words that borrow its lists, so that each card is as much work."""
    words = random.Random(0).sample(
        [row[0] for row in SortedRows(f"{language}-common")], len(deck) * (times - 1)
    )
    lenders = list(deck) * (times - 1)
    return [
        *deck,
        *(
            Card(word, to.synonyms, to.translations, to.hints)
            for word, to in zip(words, lenders, strict=True)
        ),
    ]


def speed(language: str, times: int) -> None:
    referee, chance = Referee(language), random.Random(1)
    referee.load()
    cards = grown(shipped_deck(language), language, times)
    for judge in (referee.hint, referee.guess):
        spent = []
        for card in chance.choices(cards, k=VERDICTS_TIMED):
            # Legal hints and wrong guesses are the slowest, since every rule is tried.
            said = chance.choice(card.hints)
            started = time.thread_time()
            judge(card, said)
            spent.append((time.thread_time() - started) * 1000)
        print(
            f"{language}: {judge.__name__}, {len(cards)} cards: median {statistics.median(spent):.2f} ms, "
            f"99th percentile {statistics.quantiles(spent, n=100)[-1]:.2f} ms, worst {max(spent):.2f} ms"
        )


def deck_lists(language: str) -> None:
    referee, deck = Referee(language), shipped_deck(language)
    for name in ("hints", "misleading", "synonyms", "translations"):
        calls = Counter(
            str(referee.hint(card, said).verdict) for card in deck for said in getattr(card, name)
        )
        print(f"{language}: the deck's {name}: {dict(calls)}")


def labelled_cases(path: Path) -> None:
    tally: dict[tuple[str, str], Counter[str]] = {}
    for case, call in judged(path):
        expected = Verdict(case["expected"])
        tally.setdefault((case["language"], expected), Counter())[str(call.verdict)] += 1
        if call.verdict is not expected:
            print(f"  {case['card']} / {case['said']}: {call.verdict} ({call.reason}), labelled {expected}")
    for (language, label), calls in sorted(tally.items()):
        shares = ", ".join(f"{name} {count} ({count / calls.total():.1%})" for name, count in calls.items())
        print(f"{language}: {calls.total()} labelled {label}: {shares}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="?", type=Path)
    if cases := parser.parse_args().cases:
        labelled_cases(cases)
        return
    # Each in a new process, so that no figure gains from what an earlier one left in a cache.
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for language in LANGUAGES:
            pool.apply(loading, (language,))
            pool.apply(memory, (language,))
            pool.apply(speed, (language, 1))
            pool.apply(speed, (language, 10))
            pool.apply(deck_lists, (language,))
        pool.close()
        pool.join()


if __name__ == "__main__":
    main()
