"""The rules: `begin` makes a state, and `apply` takes it one move on."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar, assert_never, get_args

from voice_host.games.dicht.rules import events, moves
from voice_host.games.dicht.rules.cards import CARDS, CHILLI_COUNTS, HAND_SIZE, RING_SIZE, ring_of
from voice_host.games.dicht.rules.events import Event, Fate, Play, Tally, TurnPlayed
from voice_host.games.dicht.rules.moves import Cards, Move, Refusal
from voice_host.games.dicht.rules.seating import check_seats, leave, reseat
from voice_host.games.dicht.rules.state import Cycle, Phase, Secrets, State
from voice_host.rules import IllegalMove, Rules, require

Outcome = tuple[State, tuple[Event, ...]]
T = TypeVar("T")


def begin(move: moves.Begin) -> State:
    check_seats(move.players)
    require(move.cycles >= 1, Refusal.CYCLE_COUNT)
    allowed = {*CHILLI_COUNTS, None} if move.cards is Cards.REAL else set(CHILLI_COUNTS)
    require(len(move.chillies) == len(CARDS) and set(move.chillies) <= allowed, Refusal.CHILLI_TABLE)
    return State(move.players, move.cycles, move.chillies, move.discard, move.cards)


def apply(state: State, move: Move) -> Outcome:
    match move:
        case moves.Begin():
            raise IllegalMove(Refusal.NOT_NOW)
        case moves.Deal():
            return _deal(state, move)
        case moves.LayRing():
            return _lay_ring(state, move)
        case moves.Pick():
            return _pick(state, move)
        case moves.Call():
            return _call(state, move)
        case moves.TellChillies():
            return _tell_chillies(state, move)
        case moves.Reveal():
            return _reveal(state, move)
        case moves.EndCycle():
            return _end_cycle(state)
        case moves.Declare():
            return _declare(state, move)
        case moves.Score():
            return _score(state)
        case moves.AnotherCycle():
            require(state.cycle == state.cycles, Refusal.NOT_NOW)
            return replace(state, cycles=state.cycles + 1), (events.CycleAdded(state.cycles + 1),)
        case moves.Reseat():
            return reseat(state, move), ()
        case moves.Leave():
            return leave(state, move), ()
        case _:
            assert_never(move)


def _deal(state: State, move: moves.Deal) -> Outcome:
    require(state.cards is Cards.DEALT, Refusal.WRONG_WAY_OF_PLAY)
    require(state.phase is Phase.SET_UP, Refusal.NOT_NOW)
    seats = len(state.players)
    require([len(hand) for hand in move.hands] == [HAND_SIZE] * seats, Refusal.BAD_DEAL)
    dealt = [*move.ring, *move.deck, *(card for hand in move.hands for card in hand)]
    require(sorted(dealt) == list(CARDS), Refusal.BAD_DEAL)
    hands = tuple(tuple(sorted(hand)) for hand in move.hands)
    return _open_cycle(state, move.ring, Secrets(hands, move.deck, ((),) * seats))


def _lay_ring(state: State, move: moves.LayRing) -> Outcome:
    require(state.cards is Cards.REAL, Refusal.WRONG_WAY_OF_PLAY)
    untouched = state.table is not None and not state.table.turns and not any(state.table.chosen)
    require(state.phase is Phase.SET_UP or untouched, Refusal.NOT_NOW)
    return _open_cycle(state, move.ring, None)


def _open_cycle(state: State, ring: tuple[int, ...], secrets: Secrets | None) -> Outcome:
    require(all(card in CARDS for card in ring), Refusal.NO_SUCH_CARD)
    require(len(set(ring)) == len(ring) == RING_SIZE, Refusal.BAD_RING)
    require(ring == ring_of(ring[1:3] + ring[4:]), Refusal.BAD_RING)
    seats = len(state.players)
    table = Cycle(
        ring=ring,
        hand_sizes=(HAND_SIZE,) * seats,
        deck_size=len(CARDS) - RING_SIZE - HAND_SIZE * seats,
        collections=((),) * seats,
        chosen=(None,) * seats,
        shown=(None,) * seats,
        secrets=secrets,
    )
    return replace(state, table=table), (events.CycleBegan(state.cycle, ring), _turn_began(table))


def _pick(state: State, move: moves.Pick) -> Outcome:
    table = _table_in(state, Phase.CHOOSE)
    if table.secrets is None:
        raise IllegalMove(Refusal.WRONG_WAY_OF_PLAY)
    _require_seat(state, move.seat)
    require(move.card in table.secrets.hands[move.seat], Refusal.NOT_IN_HAND)
    picked = events.Picked(move.seat, changed=table.chosen[move.seat] is not None)
    return replace(state, table=replace(table, chosen=_with(table.chosen, move.seat, move.card))), (picked,)


def _call(state: State, move: moves.Call) -> Outcome:
    require(state.cards is Cards.REAL, Refusal.WRONG_WAY_OF_PLAY)
    table = _table_in(state, Phase.CHOOSE, Phase.REVEAL)
    _require_seat(state, move.seat)
    _require_callable(state, table, move.seat, move.card)
    called = events.Called(move.seat, move.card, instead_of=table.chosen[move.seat])
    return replace(state, table=replace(table, chosen=_with(table.chosen, move.seat, move.card))), (called,)


def _tell_chillies(state: State, move: moves.TellChillies) -> Outcome:
    require(state.cards is Cards.REAL, Refusal.WRONG_WAY_OF_PLAY)
    require(move.card in CARDS, Refusal.NO_SUCH_CARD)
    require(move.chillies in CHILLI_COUNTS, Refusal.CHILLI_COUNT)
    chillies = _with(state.chillies, move.card - 1, move.chillies)
    return replace(state, chillies=chillies), (events.ChilliesLearnt(move.card, move.chillies),)


def _reveal(state: State, move: moves.Reveal) -> Outcome:
    table = _table_in(state, Phase.REVEAL)
    fates = state.fates
    returned = [card for card, fate in fates.items() if fate is Fate.ONTO_DECK]
    require(sorted(move.onto_deck) == (sorted(returned) if table.secrets else []), Refusal.BAD_SHUFFLE)

    deck_size = table.deck_size + len(returned)
    plays = {}
    for seat, card in sorted(enumerate(fates), key=lambda played: played[1]):
        owed = _chillies(state, [card]) if fates[card] is Fate.MISSED else 0
        plays[seat] = Play(seat, state.players[seat], card, fates[card], owed, drew=min(owed, deck_size))
        deck_size -= plays[seat].drew
    in_seat_order = tuple(plays[seat] for seat in sorted(plays))
    worth = _chillies(state, [table.target])
    turn = TurnPlayed(table.ring, table.target, worth, table.free_space, in_seat_order)

    winner = turn.winner
    gone = (card for card, fate in fates.items() if fate in (Fate.MISSED, Fate.DISCARDED))
    table = replace(
        table,
        ring=_with(table.ring, table.target_place, winner.card),
        hand_sizes=tuple(table.hand_sizes[play.seat] - 1 + play.drew for play in turn.plays),
        deck_size=deck_size,
        collections=_with(table.collections, winner.seat, (*table.collections[winner.seat], turn.target)),
        chosen=(None,) * len(plays),
        secrets=table.secrets and _draw(table.secrets, turn, move.onto_deck),
        out_of_play=(*table.out_of_play, *gone),
        turns=(*table.turns, turn),
    )
    if not table.ended:
        return replace(state, table=table), (turn, _turn_began(table))
    shown = table.secrets.hands if table.secrets else tuple(None if n else () for n in table.hand_sizes)
    empty_handed = tuple(seat for seat, size in enumerate(table.hand_sizes) if size == 0)
    ended = events.CycleEnded(empty_handed, deck_ran_out=deck_size == 0)
    return replace(state, table=replace(table, shown=shown)), (turn, ended)


def _draw(secrets: Secrets, turn: TurnPlayed, onto_deck: tuple[int, ...]) -> Secrets:
    deck = onto_deck + secrets.deck
    drawn: list[tuple[int, ...]] = [()] * len(turn.plays)
    for play in turn.misses:
        drawn[play.seat], deck = tuple(sorted(deck[: play.drew])), deck[play.drew :]
    hands = tuple(
        tuple(sorted([*(card for card in hand if card != play.card), *new]))
        for hand, play, new in zip(secrets.hands, turn.plays, drawn, strict=True)
    )
    return Secrets(hands, deck, tuple(drawn))


def _end_cycle(state: State) -> Outcome:
    require(state.cards is Cards.REAL, Refusal.WRONG_WAY_OF_PLAY)
    table = _table_in(state, Phase.CHOOSE)
    require(bool(table.turns), Refusal.NOT_NOW)
    table = replace(table, cut_short=True, chosen=(None,) * len(table.chosen))
    return replace(state, table=table), (events.CycleEnded((), deck_ran_out=False),)


def _declare(state: State, move: moves.Declare) -> Outcome:
    require(state.cards is Cards.REAL, Refusal.WRONG_WAY_OF_PLAY)
    table = _table_in(state, Phase.DECLARE, Phase.SCORE)
    _require_seat(state, move.seat)
    require(len(set(move.cards)) == len(move.cards), Refusal.ALREADY_CALLED)
    for card in move.cards:
        _require_callable(state, table, move.seat, card)
    require(move.insist or len(move.cards) == table.hand_sizes[move.seat], Refusal.HAND_SIZE)
    hand = tuple(sorted(move.cards))
    table = replace(table, shown=_with(table.shown, move.seat, hand))
    return replace(state, table=table), (events.HandDeclared(move.seat, hand),)


def _score(state: State) -> Outcome:
    table = _table_in(state, Phase.SCORE)
    tallies = []
    for seat, player in enumerate(state.players):
        collection, hand = table.collections[seat], table.shown[seat] or ()
        gained, lost = _chillies(state, collection), _chillies(state, hand)
        tallies.append(Tally(player, collection, hand, gained, lost, state.totals[seat] + gained - lost))
    scored = events.CycleScored(state.cycle, tuple(tallies), table.turns[-1])
    state = replace(state, scored=(*state.scored, scored), table=None)
    if state.phase is not Phase.OVER:
        return state, (scored,)
    return state, (scored, events.GameEnded(tuple((t.player, t.total) for t in tallies), state.winners))


def _turn_began(table: Cycle) -> events.TurnBegan:
    return events.TurnBegan(len(table.turns) + 1, table.target, table.free_space)


def _chillies(state: State, cards: Iterable[int]) -> int:
    counts = [state.chillies[card - 1] for card in cards]
    require(None not in counts, Refusal.CHILLIES_NEEDED)
    return sum(filter(None, counts))


def _table_in(state: State, *phases: Phase) -> Cycle:
    if state.table is None or state.phase not in phases:
        raise IllegalMove(Refusal.NOT_NOW)
    return state.table


def _require_callable(state: State, table: Cycle, seat: int, card: int) -> None:
    require(card in CARDS, Refusal.NO_SUCH_CARD)
    require(card not in table.ring, Refusal.IN_RING)
    require(card not in table.out_of_play, Refusal.OUT_OF_PLAY)
    require(all(card not in collection for collection in table.collections), Refusal.IN_COLLECTION)
    require(card in state.callable(seat), Refusal.ALREADY_CALLED)


def _require_seat(state: State, seat: int) -> None:
    require(0 <= seat < len(state.players), Refusal.NO_SUCH_SEAT)


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


RULES: Rules[State, Move, Event] = Rules(begin, apply, get_args(Move))
