"""A table with real cards, worked out apart from the project's rules, and the ways its players talk."""

from random import Random

from voice_host.languages.numbers import wordings

NAMES = ("Ann", "Bo", "Cy", "Dee", "Eli")


def chillies(card):
    return 1 + (card + 1) % 3


class RealCycle:
    """`turns` and `cycle` are what the transcript should hold."""

    def __init__(self, players, rng: Random, at_the_bottom=lambda card: False):
        deck = sorted(rng.sample(range(2, 100), 98), key=at_the_bottom, reverse=True)
        ring = [1, deck.pop(), deck.pop(), 100, deck.pop(), deck.pop()]
        self.ring = list(ring)
        hands = {name: [deck.pop() for _ in range(8)] for name in players}
        won = dict.fromkeys(players, 0)
        self.turns = []
        while deck and all(hands.values()):
            place = (len(self.turns) + 1) % 6
            target = ring[place]
            low, high = sorted((ring[place - 1], ring[(place + 1) % 6]))
            played = {}
            for name, hand in hands.items():
                hand.sort(key=lambda card: (abs(card - target), -card))
                safe = [card for card in hand if low < card < high]
                played[name] = safe[0] if safe else hand[0] if rng.random() < 0.7 else rng.choice(hand)
                hand.remove(played[name])
            winner = min(played, key=lambda name: (abs(played[name] - target), -played[name]))
            deck += [card for name, card in played.items() if name != winner and low < card < high]
            drew = dict.fromkeys(players, 0)
            for name in sorted(played, key=played.get):
                if name != winner and not low < played[name] < high:
                    drew[name] = min(chillies(played[name]), len(deck))
                    hands[name] += [deck.pop() for _ in range(drew[name])]
            self.turns.append(
                {"kind": "turn", "ring": list(ring), "target": target, "played": played, "winner": winner}
                | {"drew": drew}
            )
            won[winner] += chillies(target)
            ring[place] = played[winner]
        self.hands = {name: sorted(hand) for name, hand in hands.items()}
        self.points = {name: won[name] - sum(map(chillies, hands[name])) for name in players}
        self.cycle = {"kind": "cycle", "hands": self.hands, "points": self.points}

    def lists(self, six=True):
        """The ring, each turn's cards and each hand."""
        yield self.ring if six else [card for card in self.ring if card not in (1, 100)]
        yield from (list(turn["played"].values()) for turn in self.turns)
        yield from filter(None, self.hands.values())


def records(cycles):
    scores = {name: sum(cycle.points[name] for cycle in cycles) for name in cycles[0].points}
    winners = [name for name, score in scores.items() if score == max(scores.values())]
    lines = [line for cycle in cycles for line in (*cycle.turns, cycle.cycle)]
    return [*lines, {"kind": "result", "scores": scores, "winners": winners}]


def kept(transcript):
    return [entry for entry in transcript if entry["kind"] in ("turn", "cycle", "result")]


def in_words(card, language="en", way=0):
    ways = wordings(card, language)
    return ways[min(way, len(ways) - 1)]


def native(card):
    return in_words(card, "ko", 0 if card == 100 else 1)


# Each gives the utterances for a list of cards.
STYLES = {
    "en": {
        "digits one by one": lambda cards: [str(card) for card in cards],
        "digits with spaces": lambda cards: [" ".join(map(str, cards))],
        "words one by one": lambda cards: [in_words(card) for card in cards],
        "unhyphenated one by one": lambda cards: [in_words(card).replace("-", " ") for card in cards],
        "words with commas": lambda cards: [", ".join(map(in_words, cards))],
        "words with spaces": lambda cards: [" ".join(map(in_words, cards))],
        "digit by digit": lambda cards: [in_words(card, way=1) for card in cards],
        "in pairs": lambda cards: [
            " and ".join(map(in_words, cards[n : n + 2])) for n in range(0, len(cards), 2)
        ],
        "with spare words": lambda cards: ["ready", *(f"um, {in_words(card)}" for card in cards), "go on"],
    },
    "ko": {
        "sino one by one": lambda cards: [in_words(card, "ko") for card in cards],
        "sino with spaces": lambda cards: [" ".join(in_words(card, "ko") for card in cards)],
        "native one by one": lambda cards: [native(card) for card in cards],
        "native with spaces": lambda cards: [" ".join(map(native, cards))],
        "polite": lambda cards: ["준비", *(f"{in_words(card, 'ko')} 번이요" for card in cards), "계속"],
    },
}
