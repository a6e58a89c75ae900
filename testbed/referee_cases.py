"""Putting a file of labelled cases to the referee. `benchmarks.referee` gives the format."""

import csv
from collections.abc import Iterator
from pathlib import Path

from voice_host.cards import Card
from voice_host.decks import shipped_deck
from voice_host.referee.referee import LANGUAGES, Referee
from voice_host.referee.rulings import Ruling


def judged(path: Path) -> Iterator[tuple[dict[str, str], Ruling]]:
    decks = {language: {card.word: card for card in shipped_deck(language)} for language in LANGUAGES}
    lines = [line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]
    for case in csv.DictReader(lines, delimiter="\t"):
        referee = Referee(case["language"])
        card = decks[referee.language].get(case["card"], Card(case["card"]))
        yield case, (referee.hint if case["as"] == "hint" else referee.guess)(card, case["said"])
