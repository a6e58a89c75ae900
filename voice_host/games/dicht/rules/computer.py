"""Computer players. Each takes its own seat's view of a dealt game, and gives the card to pick."""

from collections.abc import Callable
from dataclasses import dataclass
from math import exp, prod
from random import Random

from voice_host.games.dicht.rules.cards import RING_SIZE, free_space, remoteness
from voice_host.games.dicht.rules.events import Fate, TurnPlayed
from voice_host.games.dicht.rules.moves import Refusal
from voice_host.games.dicht.rules.state import Phase
from voice_host.games.dicht.rules.views import Hand, TableView, View
from voice_host.rules import IllegalMove

Player = Callable[[View, Random], int]

# Each was varied alone over 240 games, half against `closest` and half against `easy`, from a start that
# won 72%. Looking 1 and 3 turns ahead won 59% and 68%. The two best changes together won 81% of 400.
TURNS_AHEAD = 5
DISCOUNT = 0.85
# What it is worth to have one chilli fewer in the hand.
SHED_CHILLI = 0.6
# What a drawn card costs. It holds two chillies on average, but may be of use: 1.2 won 79%.
DRAWN_CARD = 1.2
# How often a rival plays a closer card that it holds: 0.7 won 76%.
RIVAL_CONTESTS = 0.7
# How far a winning card tends to lie from its target. An estimate, not tuned.
NEIGHBOUR_DRIFT = 3.0


def easy(view: View, rng: Random) -> int:
    """A beginner: its closest card, or a third of the time any card in the free space."""
    _, hand = _seated(view)
    safe = [held.card for held in hand.cards if held.in_free_space]
    if safe and rng.random() < 1 / 3:
        return rng.choice(safe)
    return closest(view, rng)


def closest(view: View, _rng: Random) -> int:
    table, hand = _seated(view)
    return min((held.card for held in hand.cards), key=lambda card: remoteness(card, table.target))


def strong(view: View, rng: Random) -> int:
    """Plans a card for each of the next few targets, by the odds of winning or missing with it."""
    table, hand = _seated(view)
    rivals = list(holding_chances(table, hand).values())
    turns = min(TURNS_AHEAD, len(hand.cards))
    worths = [_worths(view, rivals, ahead) for ahead in range(turns)]
    cards = [held.card for held in hand.cards]
    rng.shuffle(cards)

    # For each set of turns, as a bit mask: the best worth of filling them, and the card it plays now.
    plans = {0: (0.0, 0)}
    for card in cards:
        for filled, (worth, now) in list(plans.items()):
            for ahead in range(turns):
                more = filled | 1 << ahead
                if more != filled:
                    total = worth + worths[ahead][card]
                    if more not in plans or total > plans[more][0]:
                        plans[more] = (total, now if ahead else card)
    return plans[(1 << turns) - 1][1]


def _worths(view: View, rivals: list[dict[int, float]], ahead: int) -> dict[int, float]:
    """The points to expect from each card in the hand, if it is played `ahead` turns from now."""
    table, hand = _seated(view)
    place = (table.target_place + ahead) % RING_SIZE
    target = table.ring[place]
    prize = view.chillies[target - 1] or 0
    wins = _winning_chances(table, hand, rivals, target)
    worths = {}
    for held in hand.cards:
        win = wins[held.card]
        miss = (1 - win) * (1 - _safety(table.ring, place, held.card, drifts=ahead > 0))
        worth = win * prize + held.chillies * (SHED_CHILLI - miss * DRAWN_CARD)
        worths[held.card] = worth * DISCOUNT**ahead
    return worths


def _winning_chances(
    table: TableView, hand: Hand, rivals: list[dict[int, float]], target: int
) -> dict[int, float]:
    mine = {held.card for held in hand.cards}
    has_none_closer = [1.0] * len(rivals)
    chances = {}
    for card in sorted(table.unseen, key=lambda card: remoteness(card, target)):
        if card in mine:
            chances[card] = prod(1 - RIVAL_CONTESTS * (1 - none) for none in has_none_closer)
        else:
            for index, rival in enumerate(rivals):
                has_none_closer[index] *= 1 - rival[card]
    return chances


def _safety(ring: tuple[int, ...], place: int, card: int, *, drifts: bool) -> float:
    """The chance that the card lies in the free space when this place is the target."""
    if not drifts:
        return float(card in free_space(ring, place))
    # By then the neighbour before will have given way to a card somewhere near it.
    before, after = ring[place - 1], ring[(place + 1) % RING_SIZE]
    below_before = 1 / (1 + exp((card - before) / NEIGHBOUR_DRIFT))
    return below_before if card > after else 1 - below_before


def _seated(view: View) -> tuple[TableView, Hand]:
    if view.table is None or view.hand is None or view.phase is not Phase.CHOOSE:
        raise IllegalMove(Refusal.NOT_NOW)
    return view.table, view.hand


@dataclass
class _Batch:
    """Cards shuffled onto the deck together. All saw who drew from them, but not who drew which."""

    cards: list[int]
    drawers: list[int]


def holding_chances(table: TableView, hand: Hand) -> dict[int, dict[int, float]]:
    """For each rival's seat, the chance that it holds each card. Nothing is read into what rivals chose."""
    mine = {held.card for held in hand.cards}
    batches = _batches(table.turns)
    never_seen = set(table.unseen).difference(mine, *(batch.cards for batch in batches))
    chances = {}
    for seat, size in enumerate(table.hand_sizes):
        if seat == hand.seat:
            continue
        untraced = size - sum(batch.drawers.count(seat) for batch in batches)
        chances[seat] = dict.fromkeys(never_seen, untraced / max(len(never_seen), 1))
        for batch in batches:
            elsewhere = [card for card in batch.cards if card not in mine]
            for card in elsewhere:
                chances[seat][card] = batch.drawers.count(seat) / len(elsewhere)
    return chances


def _batches(turns: tuple[TurnPlayed, ...]) -> list[_Batch]:
    batch_of: dict[int, _Batch] = {}
    batches = []
    # One entry for each returned card still on the deck, the top last.
    on_deck: list[_Batch] = []
    for turn in turns:
        for play in turn.plays:
            if source := batch_of.pop(play.card, None):
                source.cards.remove(play.card)
                source.drawers.remove(play.seat)
        batch = _Batch([play.card for play in turn.plays if play.fate is Fate.ONTO_DECK], [])
        batches.append(batch)
        batch_of.update(dict.fromkeys(batch.cards, batch))
        on_deck += [batch] * len(batch.cards)
        for play in turn.misses:
            for _ in range(min(play.drew, len(on_deck))):
                on_deck.pop().drawers.append(play.seat)
    return batches
