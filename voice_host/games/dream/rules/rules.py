"""Which move is allowed when, and what it does."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never, get_args

from voice_host.games.dream.rules import events as ev
from voice_host.games.dream.rules import moves as mv
from voice_host.games.dream.rules.changes import (
    Outcome,
    close,
    draw,
    play_at,
    turn_after,
    with_night,
    with_play,
)
from voice_host.games.dream.rules.hints import (
    cleared,
    doubt_hint,
    give_hint,
    rule_on_hint,
    take_as_guess,
    take_as_hint,
)
from voice_host.games.dream.rules.scoring import night_points, totals, winners
from voice_host.games.dream.rules.seating import check_seats, leave, reseat
from voice_host.games.dream.rules.state import Guess, Night, Phase, Place, Role, State, role_cards
from voice_host.rules import Rules, require

_DARK = (Phase.NIGHT, Phase.LAST_GUESS)
_UNSCORED = (*_DARK, Phase.STORY, Phase.REVIEW)
_PHASES: dict[type, tuple[Phase, ...]] = {
    mv.Reseat: (Phase.SEATED, Phase.DUSK),
    mv.LetComputersDream: (Phase.DUSK, *_UNSCORED),
    mv.Leave: _UNSCORED,
    mv.Deal: (Phase.SEATED,),
    mv.Restock: (Phase.DUSK, Phase.NIGHT),
    mv.TurnPage: (Phase.DUSK, Phase.NIGHT),
    mv.StartNight: (Phase.DUSK,),
    # A hint begun before the bell may end after it.
    mv.GiveHint: _DARK,
    mv.Pass: (Phase.NIGHT,),
    mv.MakeGuess: _DARK,
    mv.GiveUp: _DARK,
    mv.SetAside: (Phase.NIGHT,),
    mv.RingBell: (Phase.NIGHT,),
    # What was being typed may arrive after "the end". The story is then judged again.
    mv.Tell: (Phase.STORY, Phase.REVIEW),
    mv.EndStory: (Phase.STORY,),
    mv.JudgeGuess: _UNSCORED,
    mv.RuleOnHint: _UNSCORED,
    mv.TakeAsGuess: _UNSCORED,
    mv.TakeAsHint: _UNSCORED,
    mv.DoubtHint: _UNSCORED,
    mv.RuleOnGuess: _UNSCORED,
    mv.JudgeStory: (Phase.REVIEW,),
    mv.RuleOnStory: (Phase.REVIEW,),
    mv.Declare: (Phase.REVIEW,),
    mv.Score: (Phase.REVIEW,),
}


def begin(move: mv.Begin) -> State:
    check_seats(move.players, move.computers)
    state = State(move.players, frozenset(move.computers), move.most_nights, move.deck)
    return replace(state, computers_dream=move.computers_dream, solo_nights=move.solo_nights)


def apply(state: State, move: mv.Move) -> Outcome:
    require(state.phase in _PHASES[type(move)], "wrong_phase")
    match move:
        case mv.Reseat():
            return _end_if_done(reseat(state, move))
        case mv.LetComputersDream():
            return replace(state, computers_dream=move.wanted), []
        case mv.Leave():
            return leave(state, move), []
        case mv.Deal():
            return _deal(state, move)
        case mv.Restock():
            return replace(state, deck=state.deck + move.words), []
        case mv.TurnPage():
            return replace(state, deck=move.words), []
        case mv.StartNight():
            return draw(replace(state, phase=Phase.NIGHT)), [ev.NightFell(state.night.turn)]
        case mv.GiveHint():
            return give_hint(state, move)
        case mv.Pass():
            require(move.player in (None, *state.night.hint_givers), "not_a_hint_giver")
            return turn_after(state, move.player or state.night.turn), [ev.TurnPassed(move.silent)]
        case mv.MakeGuess():
            play = play_at(state, move.card)
            require(not play.guess and not play.given_up, "already_guessed")
            return close(with_play(state, move.card, replace(play, guess=Guess(move.text))), move.card)
        case mv.JudgeGuess():
            play = play_at(state, move.card)
            require(play.guess is not None and play.guess.right is None, "nothing_to_judge")
            guess, word = (
                Guess(move.text, move.right, move.unsure),
                move.text if move.names_card else play.word,
            )
            return with_play(state, move.card, replace(play, word=word, guess=guess)), []
        case mv.GiveUp():
            card = len(state.night.plays) - 1
            # Declining the last guess costs nothing.
            play = replace(play_at(state, card), given_up=state.phase is Phase.NIGHT)
            return close(with_play(state, card, play), card)
        case mv.SetAside():
            return close(state, len(state.night.plays) - 1)
        case mv.RingBell():
            return replace(state, phase=Phase.LAST_GUESS), []
        case mv.Tell():
            story = f"{state.night.story} {move.text}".strip()
            return with_night(state, replace(state.night, story=story, story_judged=False)), []
        case mv.EndStory():
            return replace(state, phase=Phase.REVIEW), [ev.DawnBroke()]
        case mv.JudgeStory():
            plays = tuple(
                replace(play, in_story=card in move.found, maybe_in_story=card in move.unsure)
                for card, play in enumerate(state.night.plays)
            )
            return with_night(
                state, replace(state.night, plays=plays, story=move.text, story_judged=True)
            ), []
        case mv.RuleOnHint():
            return rule_on_hint(state, move)
        case mv.TakeAsGuess():
            return take_as_guess(state, move)
        case mv.TakeAsHint():
            return take_as_hint(state, move), []
        case mv.DoubtHint():
            return doubt_hint(state, move), []
        case mv.RuleOnGuess():
            play = play_at(state, move.card)
            require(play.closed, "still_showing")
            guess = Guess(play.guess.text if play.guess else "", move.right)
            return with_play(state, move.card, replace(play, guess=guess, hints=cleared(play.hints))), []
        case mv.RuleOnStory():
            return with_night(state, replace(state.night, story_ruling=move.whole)), []
        case mv.Declare():
            return _declare(state, move)
        case mv.Score():
            return _score(state)
        case _:
            assert_never(move)


def _in_the_box(state: State, roles: Iterable[Role | None]) -> bool:
    return Counter(filter(None, roles)) <= Counter(role_cards(len(state.players)))


def _declare(state: State, move: mv.Declare) -> Outcome:
    """Only people's claims are checked: to share their cards, computers would have to give theirs away."""
    night = state.night
    people = {*state.people, *state.absent}
    require(move.player in night.hint_givers and move.player in people, "not_a_hint_giver")
    claims: dict[str, Role | None] = {**night.roles, move.player: move.role}
    require(_in_the_box(state, (claims.get(name) for name in people)), "wrong_roles")
    roles = {name: role for name in night.hint_givers if (role := claims.get(name))}
    return with_night(state, replace(night, roles=roles)), []


def _deal(state: State, move: mv.Deal) -> Outcome:
    require(len(move.roles) == len(state.players) - 1 and _in_the_box(state, move.roles), "wrong_roles")
    require(Counter(move.under) == Counter(state.used), "wrong_cards")
    dreamer = state.yet_to_dream[0]
    circle = state.circle_from(dreamer)
    roles = {name: role for name, role in zip(circle, move.roles, strict=True) if role}
    night = Night(dreamer, circle, roles, turn=circle[0])
    state = replace(state, phase=Phase.DUSK, tonight=night, deck=state.deck + move.under, used=())
    return state, [ev.RolesDealt(len(state.scored) + 1, dreamer)]


def _score(state: State) -> Outcome:
    night = state.night
    require(not night.pile(Place.UNJUDGED), "guess_unjudged")
    require(not night.undeclared, "role_undeclared")
    used = tuple(play.word for play in night.plays if not play.foul)
    scored = (*state.scored, night)
    state = replace(state, phase=Phase.SEATED, tonight=None, scored=scored, used=used, redeals=0)
    return _end_if_done(state, ev.NightScored(night, night_points(night)))


def _end_if_done(state: State, *events: ev.Event) -> Outcome:
    if state.yet_to_dream:
        return state, list(events)
    return replace(state, phase=Phase.OVER), [*events, ev.GameEnded(totals(state), winners(state))]


RULES: Rules[State, mv.Move, ev.Event] = Rules(begin, apply, (mv.Begin, *get_args(mv.Move)))
