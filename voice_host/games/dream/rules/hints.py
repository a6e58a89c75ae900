"""Giving a hint, and changing what it is taken for."""

from dataclasses import replace

from voice_host.games.dream.rules import events as ev
from voice_host.games.dream.rules import moves as mv
from voice_host.games.dream.rules.changes import (
    Outcome,
    close,
    play_at,
    turn_after,
    with_night,
    with_play,
)
from voice_host.games.dream.rules.state import Certainty, Guess, Hint, Phase, Play, State
from voice_host.referee.rulings import Reason, Verdict
from voice_host.rules import require


def give_hint(state: State, move: mv.GiveHint) -> Outcome:
    play = play_at(state, move.card)
    player = move.player or state.night.turn
    require(player in state.night.hint_givers, "not_a_hint_giver")
    settled = move.verdict is Verdict.FOUL and move.certainty is Certainty.SURE
    hint = Hint(
        player, move.text, move.verdict, move.reason, move.talk, settled, move.half_heard, move.certainty
    )
    state = with_play(state, move.card, play.with_hint(hint))
    # A computer player keeps its turn, or people who talk a lot would never let it speak.
    follows = move.certainty is not Certainty.BY_TURN and state.night.turn not in state.computers
    if not (move.talk or move.keeps_turn) and (follows or player == state.night.turn):
        state = turn_after(state, player)
    if move.verdict is Verdict.FOUL and not play.foul:
        return close(state, move.card, ev.FoulCalled())
    return state, []


def _hint_at(play: Play, index: int) -> Hint:
    require(0 <= index < len(play.hints), "no_such_hint")
    return play.hints[index]


def _replaced(hints: tuple[Hint, ...], index: int, hint: Hint) -> tuple[Hint, ...]:
    return (*hints[:index], hint, *hints[index + 1 :])


def cleared(hints: tuple[Hint, ...]) -> tuple[Hint, ...]:
    """With any foul withdrawn."""
    return tuple(
        replace(hint, verdict=Verdict.LEGAL, settled=True) if hint.verdict is Verdict.FOUL else hint
        for hint in hints
    )


def rule_on_hint(state: State, move: mv.RuleOnHint) -> Outcome:
    play = play_at(state, move.card)
    hint = _hint_at(play, move.hint)
    player = move.player or hint.player
    require(player in state.night.hint_givers, "not_a_hint_giver")
    verdict = {None: hint.verdict, True: Verdict.FOUL, False: Verdict.LEGAL}[move.foul]
    # A foul is settled only once the table or the voice has said whose it was.
    named = move.player is not None or hint.certainty is Certainty.SURE
    settled = verdict is Verdict.LEGAL or (verdict is Verdict.FOUL and named)
    ruled = replace(hint, player=player, verdict=verdict, settled=settled)
    if move.player and hint.certainty is not Certainty.BY_TURN:
        ruled = replace(ruled, certainty=Certainty.SURE)
    # A card is kept by one offender only.
    hints = cleared(play.hints) if move.foul or hint.verdict is Verdict.FOUL else play.hints
    state = with_play(state, move.card, replace(play, hints=_replaced(hints, move.hint, ruled)))
    if move.foul and not play.foul and state.phase is not Phase.REVIEW:
        return close(state, move.card, ev.FoulCalled())
    return state, []


def take_as_guess(state: State, move: mv.TakeAsGuess) -> Outcome:
    play = play_at(state, move.card)
    hint = _hint_at(play, move.hint)
    later = [*play.hints[move.hint + 1 :], *(h for p in state.night.plays[move.card + 1 :] for h in p.hints)]
    took_the_turn = not hint.talk and state.left_of(hint.player, state.night.dreamer) == state.night.turn
    if took_the_turn and not later:
        # The player who was due has not spoken after all.
        state = with_night(state, replace(state.night, turn=hint.player))
    hints = play.hints[: move.hint] + play.hints[move.hint + 1 :]
    play = replace(play, hints=hints, guess=Guess(hint.text), given_up=False)
    return close(with_play(state, move.card, play), move.card)


def take_as_hint(state: State, move: mv.TakeAsHint) -> State:
    play = play_at(state, move.card)
    require(move.player in state.night.hint_givers, "not_a_hint_giver")
    require(play.guess is not None, "no_guess")
    assert play.guess
    hint = Hint(move.player, play.guess.text, Verdict.LEGAL, Reason.BY_TABLE, settled=True)
    return with_play(state, move.card, replace(play, guess=None, given_up=False, hints=(*play.hints, hint)))


def doubt_hint(state: State, move: mv.DoubtHint) -> State:
    play = play_at(state, move.card)
    hint = _hint_at(play, move.hint)
    require(hint.verdict is Verdict.LEGAL and not hint.settled, "already_ruled")
    doubted = replace(hint, text=move.text, verdict=Verdict.DOUBTFUL, reason=move.reason)
    return with_play(state, move.card, replace(play, hints=_replaced(play.hints, move.hint, doubted)))
