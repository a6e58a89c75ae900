"""How well, how fast and in how much memory a computer dreams: `python -m benchmarks.dreamer [--tuning]`."""

import argparse
import multiprocessing
import os
import random
import re
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from testbed.any_word import hints
from voice_host.decks import shipped_deck
from voice_host.games.dream.computers.dreamer import Dreamer, Overheard
from voice_host.games.dream.computers.evidence import Evidence
from voice_host.games.dream.computers.repertoire import repertoire
from voice_host.games.dream.computers.things import known_things
from voice_host.games.dream.computers.waking import loading
from voice_host.models import store
from voice_host.referee.referee import LANGUAGES, Referee
from voice_host.referee.rulings import Verdict

PLAYERS = ("Ann", "Bo", "Cy")
WORDS_A_NIGHT = 8


def megabytes(field: str) -> float:
    status = Path(f"/proc/{os.getpid()}/status").read_text(encoding="utf-8")
    return int(re.findall(rf"{field}:\s+(\d+)", status)[0]) / 1000


def legal_hints(language: str, tuning: bool) -> dict[str, list[str]]:
    referee, listed = Referee(language), hints(language, tuning)
    return {
        card.word: [hint for hint in listed[card.word] if referee.hint(card, hint).verdict is Verdict.LEGAL]
        for card in shipped_deck(language)
        if card.word in listed
    }


def share_found(dreamer: Dreamer, language: str, given: Mapping[str, Sequence[str]]) -> str:
    referee, found = Referee(language), 0
    for card in shipped_deck(language):
        if card.word in given:
            idea = dreamer.idea([Overheard(tuple(zip(PLAYERS, given[card.word], strict=False)))])
            found += bool(idea and referee.guess(card, idea.word).verdict is Verdict.RIGHT)
    return f"{found} of {len(given)} ({found / len(given):.0%})"


def cost(language: str, tuning: bool) -> None:
    Referee(language).load()
    given = legal_hints(language, tuning)
    before, started = megabytes("VmRSS"), time.perf_counter()
    dreamer = loading(language).wait()
    loaded, slowest = time.perf_counter() - started, 0.0
    night: list[Overheard] = []
    for said in given.values():
        night = [*night[-20:], Overheard(tuple(zip(PLAYERS, said, strict=False)))]
        started = time.perf_counter()
        dreamer.idea(night)
        slowest = max(slowest, time.perf_counter() - started)
    kept, peak = megabytes("VmRSS") - before, megabytes("VmHWM") - before
    print(
        f"{language}: loads in {loaded:.1f} s, keeps {kept:.0f} MB (peak {peak:.0f}), slowest {slowest:.2f} s"
    )


def accuracy(language: str, tuning: bool) -> None:
    referee, given = Referee(language), legal_hints(language, tuning)
    best = {word: said[:3] for word, said in given.items()}
    dreamer = loading(language).wait()
    print(f"{language}: the best three hints: {share_found(dreamer, language, best)}")
    print(
        f"{language}: the last three: {share_found(dreamer, language, {w: h[-3:] for w, h in given.items()})}"
    )
    things = known_things(language)
    for thing in things:
        struck = set(map(referee.singular, best.get(thing.names[0], ())))
        thing.ties = {word: tie for word, tie in thing.ties.items() if referee.singular(word) not in struck}
    evidence = Evidence(things, language)
    unlisted = share_found(Dreamer(evidence), language, best)
    if language == "en":
        print(f"{language}: struck from the card's lists, with no model: {unlisted}")
        evidence.add_vectors(store.fetch("minilm-en"))
        unlisted = share_found(Dreamer(evidence), language, best)
    print(f"{language}: the best three, struck from the card's lists: {unlisted}")
    with_a_boogeyman(dreamer, language, given)


def with_a_boogeyman(dreamer: Dreamer, language: str, given: Mapping[str, Sequence[str]]) -> None:
    """Ann and Bo give their weaker hints, and Cy lays a false trail."""
    referee, chance = Referee(language), random.Random(1)
    cards = [card for card in shipped_deck(language) if len(given.get(card.word, ())) > 1]
    chance.shuffle(cards)
    fooled = spotted = 0
    nights = [cards[at : at + WORDS_A_NIGHT] for at in range(0, len(cards), WORDS_A_NIGHT)]
    for tonight in nights:
        night: list[Overheard] = []
        for card in tonight:
            lie = chance.choice(repertoire(card, referee, chance).misleading)
            night.append(Overheard(tuple(zip(PLAYERS, [*given[card.word][-2:], lie], strict=True))))
            idea = dreamer.idea(night)
            fooled += not (idea and referee.guess(card, idea.word).verdict is Verdict.RIGHT)
        trust = dreamer.trust(night)
        spotted += min(PLAYERS, key=trust.__getitem__) == "Cy"
    print(
        f"{language}: with a Boogeyman, {fooled} of {len(cards)} wrong; "
        f"least trusted in {spotted} of {len(nights)} nights"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true")
    tuning = parser.parse_args().tuning
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for language in LANGUAGES:
            pool.apply(cost, (language, tuning))
            pool.apply(accuracy, (language, tuning))
        pool.close()
        pool.join()


if __name__ == "__main__":
    main()
