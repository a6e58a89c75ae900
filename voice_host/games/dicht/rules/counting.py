"""Card counting: who is likely to hold each unseen card, from the public history and one's own hand."""

from dataclasses import dataclass

from voice_host.games.dicht.rules.events import Fate, TurnPlayed
from voice_host.games.dicht.rules.views import Hand, TableView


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
