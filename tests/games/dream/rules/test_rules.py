from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_host.games.dream.rules import moves, rules
from voice_host.games.dream.rules.scoring import night_points, role_points, totals, winners
from voice_host.games.dream.rules.state import Guess, Hint, Night, Phase, Place, Play, Role, State, role_cards
from voice_host.games.dream.rules.views import view
from voice_host.referee.rulings import Reason, Verdict
from voice_host.rules import Crowd, IllegalMove

F, B, S = Role
DECK = tuple(f"word{n}" for n in range(12))


@pytest.mark.parametrize(
    ("players", "mix"),
    [
        (4, "FBSS"),
        (5, "FFBSS"),
        (6, "FFFBBS"),
        (7, "FFFBBSS"),
        (8, "FFFFBBBS"),
        (9, "FFFFBBBSS"),
        (10, "FFFFFBBBBS"),
    ],
)
def test_role_table(players, mix):
    assert "".join(role[0].upper() for role in role_cards(players)) == mix


@pytest.mark.parametrize(
    ("yellow", "blue", "points"), [(3, 3, 5), (2, 3, 3), (4, 1, 1), (0, 0, 2), (1, 3, 1)]
)
def test_sandman(yellow, blue, points):
    assert role_points(S, yellow, blue) == points


def night_of(yellow, blue, *, told=True, fouls=(), dreamer="A", roles=None):
    plays = [Play("y", guess=Guess("y", True), closed=True, in_story=told)] * yellow
    plays += [Play("b", given_up=True, closed=True)] * blue
    plays += [Play("f", (Hint(name, "f", Verdict.FOUL, Reason.SAME_WORD),), closed=True) for name in fouls]
    return Night(dreamer, tuple(roles or "BCD"), roles or {"B": F, "C": B, "D": S}, "B", tuple(plays))


def test_three_right_two_wrong_and_a_whole_story():
    assert night_points(night_of(3, 2)) == {"A": 5, "B": 3, "C": 2, "D": 3}
    assert night_points(night_of(3, 2, told=False))["A"] == 3


def test_no_bonus_without_a_yellow_card():
    assert night_points(replace(night_of(0, 2), story_ruling=True))["A"] == 0


def test_fewer_penalty_cards_break_a_tie_and_otherwise_it_is_shared():
    def after(night):
        return State(tuple("ABCD"), frozenset(), None, (), scored=(night,))

    tied = after(night_of(3, 4, told=False, fouls="CD"))
    assert totals(tied) == {"A": 3, "B": 3, "C": 3, "D": 3}
    assert winners(tied) == ("A", "B")


@pytest.mark.parametrize("players", ["ABC", "ABCDEFGHIJK", "ABCA"])
def test_bad_circles_are_refused(players):
    with pytest.raises(IllegalMove):
        rules.begin(moves.Begin(tuple(players), DECK))


def any_move(rng, state):
    """Legal or not."""
    if state.phase is Phase.SEATED:
        roles = rng.sample(role_cards(len(state.players)), len(state.players) - 1)
        return moves.Deal(tuple(roles), tuple(rng.sample(state.used, len(state.used))))
    if not state.deck and state.phase in (Phase.DUSK, Phase.NIGHT):
        return moves.Restock(DECK)
    last = len(state.night.plays) - 1
    card, hint, coin = (
        rng.choice([last, last, rng.randint(0, last + 1)]),
        rng.randint(0, 1),
        rng.random() < 0.5,
    )
    verdict = rng.choice([Verdict.LEGAL, Verdict.LEGAL, Verdict.DOUBTFUL, Verdict.FOUL])
    unjudged = [index for index, play in enumerate(state.night.plays) if play.place is Place.UNJUDGED]
    return rng.choice(
        [
            moves.StartNight(),
            *[moves.GiveHint(card, "hint", verdict, Reason.SOUND, talk=rng.random() < 0.2)] * 4,
            *[moves.MakeGuess(card, "guess")] * 2,
            *[moves.JudgeGuess(next(iter(unjudged), card), "guess", coin)] * 2,
            moves.Pass(coin),
            moves.GiveUp(),
            moves.RingBell(),
            moves.Tell("story"),
            moves.EndStory(),
            moves.JudgeStory("story", (0, card)),
            moves.RuleOnHint(card, hint, rng.choice([True, False, None]), rng.choice([None, *state.players])),
            moves.TakeAsGuess(card, hint),
            moves.RuleOnGuess(card, coin),
            moves.RuleOnStory(coin),
            moves.Score(),
        ]
    )


def random_game(rng, players):
    state = rules.begin(moves.Begin(tuple("ABCDEFGHIJ"[:players]), DECK))
    for _ in range(20_000):
        if state.phase is Phase.OVER:
            return
        move = any_move(rng, state)
        try:
            state, _ = rules.apply(state, move)
        except IllegalMove:
            continue
        yield move, state
    raise AssertionError("the game did not end")


games = given(st.randoms(use_true_random=True), st.integers(4, 10))


@games
def test_cards_are_conserved_and_everyone_dreams_once(rng, players):
    packs = 1
    for move, state in random_game(rng, players):
        packs += isinstance(move, moves.Restock)
        tonight = [word for place in Place for word in (state.tonight.pile(place) if state.tonight else ())]
        kept = [word for night in state.scored for word in night.pile(Place.PENALTY)]
        assert Counter([*state.deck, *state.used, *tonight, *kept]) == Counter(DECK * packs)
        if state.tonight:
            assert len(state.night.pile(Place.SHOWING)) == (state.phase in (Phase.NIGHT, Phase.LAST_GUESS))
            assert state.night.turn != state.night.dreamer
    assert tuple(night.dreamer for night in state.scored) == state.players


def with_other_secrets(state, keep_role_of=None):
    night = state.night
    plays = tuple(
        replace(play, word="other", guess=play.guess and replace(play.guess, right=not play.guess.right))
        for play in night.plays
    )
    roles = {
        name: role if name == keep_role_of else {F: B, B: S, S: F}[role] for name, role in night.roles.items()
    }
    return replace(
        state, deck=(), tonight=replace(night, roles=roles, plays=night.plays if keep_role_of else plays)
    )


@settings(max_examples=20)
@games
def test_no_view_changes_with_a_secret_that_is_not_its_own(rng, players):
    for _, state in random_game(rng, min(players, 5)):
        if not state.tonight or state.phase is Phase.REVIEW:
            continue
        for audience in (Crowd.ROOM, state.night.dreamer, "a stranger"):
            assert view(state, audience) == view(with_other_secrets(state), audience)
        hinter = state.night.turn
        for audience in (Crowd.TABLE, hinter):
            assert view(state, audience) == view(with_other_secrets(state, keep_role_of=hinter), audience)
