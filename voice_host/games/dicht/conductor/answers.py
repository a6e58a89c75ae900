"""What the host says when it is asked about the game."""

from collections.abc import Callable

from voice_host.games.dicht.conductor.narration import (
    listed,
    say_cards,
    say_draws,
    say_outcome,
    say_target,
    standings,
)
from voice_host.games.dicht.conductor.table import DichtTable
from voice_host.games.dicht.intents import DichtIntent
from voice_host.games.dicht.rules.events import TurnPlayed
from voice_host.games.dicht.rules.views import Hand, view
from voice_host.host.intents import Intent
from voice_host.host.narrator import Line
from voice_host.host.scores import read_scores

_ABOUT_LAST_TURN = (DichtIntent.LAST_TURN, DichtIntent.WHO_TOOK, DichtIntent.DRAWS)


def answer(table: DichtTable, question: Intent) -> None:
    if table.state.table or (question in _ABOUT_LAST_TURN and table.state.scored):
        ANSWERS[question](table)
    else:
        table.stage.say("dicht.no_ring")


def say_hand(table: DichtTable) -> None:
    if hand := _hand(table):
        table.stage.say("dicht.hand", cards=listed([held.card for held in hand.cards]))


def say_scores(table: DichtTable) -> None:
    state = table.state
    if state.scored:
        read_scores(table.stage, standings(state))
    if state.table and state.table.turns:
        answer(table, DichtIntent.COLLECTIONS)
    elif not state.scored:
        table.stage.say("no_scores")


def say_how_it_stands(table: DichtTable) -> None:
    """After an undo or a restart, when no event has said so."""
    stage, state = table.stage, table.state
    if state.table and not state.table.ended:
        say_target(stage, state.table.target, state.table.free_space)
        called = zip(state.players, state.table.chosen, strict=True)
        if not table.dealt and any(state.table.chosen):
            say_cards(stage, {name: card for name, card in called if card})
        elif table.dealt and table.alone is not None:
            say_hand(table)


def _hand(table: DichtTable) -> Hand | None:
    """Only that of a person playing alone. Otherwise it says why not."""
    if table.dealt and table.alone is not None:
        return view(table.state, table.alone).hand
    table.stage.say("dicht.hand_is_secret" if table.dealt else "dicht.hand_unknown")
    return None


def _safe_cards(table: DichtTable) -> None:
    if not table.dealt or table.alone is None:
        _target(table)
    elif hand := _hand(table):
        safe = [held.card for held in hand.cards if held.in_free_space]
        table.stage.say("dicht.safe" if safe else "dicht.none_safe", cards=listed(safe))


def _my_chillies(table: DichtTable) -> None:
    if hand := _hand(table):
        for count in sorted({held.chillies for held in hand.cards}):
            cards = [held.card for held in hand.cards if held.chillies == count]
            table.stage.say("dicht.with_chillies", count=count, cards=listed(cards))


def _target(table: DichtTable) -> None:
    say_target(table.stage, table.cycle.target, table.cycle.free_space)


def _target_and_worth(table: DichtTable) -> None:
    _target(table)
    if worth := table.state.chillies[table.cycle.target - 1]:
        table.stage.say("dicht.worth", count=worth)


def _ring(table: DichtTable) -> None:
    ring, place = table.cycle.ring, table.cycle.target_place
    table.stage.say("dicht.ring_from_target", cards=listed(ring[place:] + ring[:place]))


def _latest(table: DichtTable) -> TurnPlayed | None:
    """Or it says that there is none."""
    state = table.state
    turns = [*(scored.last_turn for scored in state.scored), *(state.table.turns if state.table else ())]
    if not turns:
        table.stage.say("dicht.no_turn")
    return turns[-1] if turns else None


def _last_turn(table: DichtTable) -> None:
    if turn := _latest(table):
        say_cards(table.stage, {play.player: play.card for play in turn.plays})
        say_outcome(table.stage, turn)


def _who_took(table: DichtTable) -> None:
    if turn := _latest(table):
        table.stage.say("dicht.took", name=turn.winner.player, target=turn.target, card=turn.winner.card)


def _draws(table: DichtTable) -> None:
    """The host cannot tell who is asking, so it answers for everyone."""
    if turn := _latest(table):
        say_draws(table.stage, turn)
        if names := [play.player for play in turn.plays if play not in turn.misses]:
            table.stage.say("dicht.no_draw", names=names)


def _cards_left(table: DichtTable) -> None:
    stage, sizes = table.stage, zip(table.state.players, table.cycle.hand_sizes, strict=True)
    stage.speak(Line(" ".join(stage.wording("dicht.hand_size", name=name, count=n) for name, n in sizes)))
    stage.say("dicht.deck_size", count=table.cycle.deck_size)


def _collections(table: DichtTable) -> None:
    state, stage = table.state, table.stage
    won = view(state, None).won
    each = (stage.wording("score", name=name, points=n) for name, n in zip(state.players, won, strict=True))
    stage.speak(Line(" ".join([stage.wording("dicht.collected"), *each])))


ANSWERS: dict[Intent, Callable[[DichtTable], None]] = {
    DichtIntent.MY_HAND: say_hand,
    DichtIntent.TARGET: _target_and_worth,
    DichtIntent.FREE_SPACE: _target,
    DichtIntent.SAFE_CARDS: _safe_cards,
    DichtIntent.MY_CHILLIES: _my_chillies,
    DichtIntent.RING: _ring,
    DichtIntent.LAST_TURN: _last_turn,
    DichtIntent.WHO_TOOK: _who_took,
    DichtIntent.DRAWS: _draws,
    DichtIntent.CARDS_LEFT: _cards_left,
    DichtIntent.COLLECTIONS: _collections,
}
