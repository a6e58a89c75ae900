"""What the room hears of each event."""

from typing import assert_never

from voice_host.games.dream.conductor.personal_best import announce_personal_best
from voice_host.games.dream.conductor.sheets import call_number
from voice_host.games.dream.rules import events
from voice_host.games.dream.rules.scoring import penalties, totals
from voice_host.games.dream.rules.state import Night, Phase, Place, Role, State
from voice_host.games.dream.setup import DreamSetup
from voice_host.host.narrator import Line
from voice_host.host.scores import announce_result, read_scores, record_result
from voice_host.host.stage import Stage
from voice_host.speaking.chimes import Chime


def narrate(stage: Stage, setup: DreamSetup, state: State, event: events.Event) -> None:
    match event:
        case events.RolesDealt(night, dreamer):
            stage.vary(night - 1)
            stage.say("dream.dreamer", night=night, name=dreamer)
        case events.NightFell(first):
            stage.sound(Chime.NIGHTFALL)
            if setup.sheet:
                call_number(stage, setup.sheet, state)
            stage.say("dream.nightfall_alone" if first in state.computers else "dream.nightfall", name=first)
        case events.TurnPassed():
            stage.sound(Chime.TURN_PASSED)
        case events.FoulCalled():
            stage.sound(Chime.FOUL)
            stage.speak(Line(stage.wording("dream.foul"), urgent=True))
        case events.CardChanged():
            stage.sound(Chime.NEXT_WORD)
            if setup.sheet:
                call_number(stage, setup.sheet, state)
        case events.StoryBegan(dreamer):
            stage.sound(Chime.DAWN)
            stage.say("dream.story", name=dreamer)
        case events.DawnBroke():
            stage.say("dream.wake")
        case events.NightScored(night, points):
            _read_night(stage, night, points)
            if state.phase is not Phase.OVER:
                read_scores(stage, totals(state))
        case events.GameEnded(scores, winners) if len(state.people) == 1:
            stage.sound(Chime.FANFARE)
            announce_personal_best(stage, setup, state.people[0], scores[state.people[0]])
            record_result(stage, scores, winners)
        case events.GameEnded(scores, winners):
            announce_result(stage, scores, winners, "dream.tie_break")
        case _:
            assert_never(event)


def _read_night(stage: Stage, night: Night, points: dict[str, int]) -> None:
    yellow, blue = night.pile(Place.YELLOW), night.pile(Place.BLUE)
    stage.record(
        {
            "kind": "round",
            "dreamer": night.dreamer,
            "roles": night.roles,
            "yellow": yellow,
            "blue": blue,
            "fouls": [{"player": play.foul.player, "card": play.word} for play in night.plays if play.foul],
            "recalled": night.recalled,
            "points": points,
        }
    )
    stage.say("dream.piles", yellow=len(yellow), blue=len(blue))
    if night.recalled:
        stage.say("dream.recalled")
    stage.say("dream.points.dreamer", name=night.dreamer, points=points[night.dreamer])
    for role in Role:
        if names := [name for name, held in night.roles.items() if held is role]:
            stage.say(f"dream.points.{role}", names=names, points=points[names[0]])
    for name, count in penalties(night).items():
        stage.say("dream.penalty", name=name, count=count)
