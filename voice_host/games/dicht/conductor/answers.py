"""What the host says when it is asked about the game."""

from collections.abc import Callable

from voice_host.games.dicht.conductor.narration import listed, say_cards, say_outcome, say_target
from voice_host.games.dicht.conductor.table import Table
from voice_host.games.dicht.rules.views import Hand, view
from voice_host.host.narrator import Line


def answer(table: Table, question: str) -> None:
    if table.state.table or (question == "last_turn" and table.state.scored):
        ANSWERS[question](table)
    else:
        table.stage.say("dicht.no_ring")


def say_hand(table: Table) -> None:
    if hand := _hand(table):
        table.stage.say("dicht.hand", cards=listed([held.card for held in hand.cards]))


def _hand(table: Table) -> Hand | None:
    """Only that of a person playing alone. Otherwise it says why not."""
    if table.dealt and table.alone is not None:
        return view(table.state, table.alone).hand
    table.stage.say("dicht.hand_is_secret" if table.dealt else "dicht.hand_unknown")
    return None


def _safe_cards(table: Table) -> None:
    if not table.dealt or table.alone is None:
        _target(table)
    elif hand := _hand(table):
        safe = [held.card for held in hand.cards if held.in_free_space]
        table.stage.say("dicht.safe" if safe else "dicht.none_safe", cards=listed(safe))


def _my_chillies(table: Table) -> None:
    if hand := _hand(table):
        for count in sorted({held.chillies for held in hand.cards}):
            cards = [held.card for held in hand.cards if held.chillies == count]
            table.stage.say("dicht.with_chillies", count=count, cards=listed(cards))


def _target(table: Table) -> None:
    say_target(table.stage, table.cycle.target, table.cycle.free_space)


def _target_and_worth(table: Table) -> None:
    _target(table)
    if worth := table.state.chillies[table.cycle.target - 1]:
        table.stage.say("dicht.worth", count=worth)


def _ring(table: Table) -> None:
    ring, place = table.cycle.ring, table.cycle.target_place
    table.stage.say("dicht.ring_from_target", cards=listed(ring[place:] + ring[:place]))


def _last_turn(table: Table) -> None:
    state = table.state
    turns = [*(scored.last_turn for scored in state.scored), *(state.table.turns if state.table else ())]
    if turns:
        say_cards(table.stage, {play.player: play.card for play in turns[-1].plays})
        say_outcome(table.stage, turns[-1])
    else:
        table.stage.say("dicht.no_turn")


def _cards_left(table: Table) -> None:
    stage, sizes = table.stage, zip(table.state.players, table.cycle.hand_sizes, strict=True)
    stage.speak(Line(" ".join(stage.wording("dicht.hand_size", name=name, count=n) for name, n in sizes)))
    stage.say("dicht.deck_size", count=table.cycle.deck_size)


def _collections(table: Table) -> None:
    state, stage = table.state, table.stage
    won = view(state, None).won
    each = (stage.wording("score", name=name, points=n) for name, n in zip(state.players, won, strict=True))
    stage.speak(Line(" ".join([stage.wording("dicht.collected"), *each])))


# By intent. The phrases are in the language files.
ANSWERS: dict[str, Callable[[Table], None]] = {
    "my_hand": say_hand,
    "target": _target_and_worth,
    "free_space": _target,
    "safe_cards": _safe_cards,
    "my_chillies": _my_chillies,
    "ring": _ring,
    "last_turn": _last_turn,
    "cards_left": _cards_left,
    "collections": _collections,
}
