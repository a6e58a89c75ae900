"""How guesses at cards with no lists are judged: `python -m benchmarks.any_word [--tuning]`."""

import argparse
from collections import Counter, defaultdict

from testbed.any_word import rows
from voice_host.cards import Card
from voice_host.decks import shipped_deck
from voice_host.referee.referee import LANGUAGES, Referee
from voice_host.referee.rulings import Verdict


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true")
    suffix = "-tuning" if parser.parse_args().tuning else ""
    for language in LANGUAGES:
        referee, in_deck = Referee(language), {card.word.casefold() for card in shipped_deck(language)}
        tally: dict[str, Counter[str]] = defaultdict(Counter)
        for word, guess, label in rows(f"pairs-{language}{suffix}"):
            if word.casefold() not in in_deck:
                call = referee.guess(Card(word), guess)
                outcome = (
                    "accepted" if call.verdict is Verdict.RIGHT else "asked" if call.unsure else "refused"
                )
                tally[label][outcome] += 1
                if (label, outcome) in (("same", "refused"), ("different", "accepted")):
                    print(f"  {word} / {guess}: {label}, {outcome}")
        for label, outcomes in tally.items():
            print(f"{language}: {outcomes.total()} {label}: {dict(outcomes)}")


if __name__ == "__main__":
    main()
