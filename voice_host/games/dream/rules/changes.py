"""The small changes to a night that moves are made of."""

from dataclasses import replace

from voice_host.games.dream.rules import events as ev
from voice_host.games.dream.rules.state import Night, Phase, Play, State
from voice_host.rules import require

Outcome = tuple[State, list[ev.Event]]


def with_night(state: State, night: Night) -> State:
    return replace(state, tonight=night)


def play_at(state: State, card: int) -> Play:
    require(0 <= card < len(state.night.plays), "no_such_card")
    return state.night.plays[card]


def with_play(state: State, card: int, play: Play) -> State:
    plays = state.night.plays
    return with_night(state, replace(state.night, plays=(*plays[:card], play, *plays[card + 1 :])))


def turn_after(state: State, player: str) -> State:
    return with_night(state, replace(state.night, turn=state.left_of(player, state.night.dreamer)))


def draw(state: State) -> State:
    require(bool(state.deck), "deck_empty")
    night = replace(state.night, plays=(*state.night.plays, Play(state.deck[0])))
    return replace(state, deck=state.deck[1:], tonight=night)


def close(state: State, card: int, *events: ev.Event) -> Outcome:
    """If the card was showing, a new word follows, or after the bell the story."""
    play = play_at(state, card)
    if play.closed:
        return state, list(events)
    state = with_play(state, card, replace(play, closed=True))
    if state.phase is Phase.NIGHT:
        return draw(state), [*events, ev.CardChanged()]
    return replace(state, phase=Phase.STORY), [*events, ev.StoryBegan(state.night.dreamer)]
