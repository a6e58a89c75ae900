"""What the room hears of each event, and of why someone got their points."""

from typing import assert_never

from voice_host.decks.sheet import WordSheet
from voice_host.decks.shortcomings import other_language, words_needed
from voice_host.games.dream.conductor.by_ear import lone_hint_giver, tell_word
from voice_host.games.dream.conductor.personal_best import announce_personal_best
from voice_host.games.dream.rules import events
from voice_host.games.dream.rules.scoring import night_points, penalties, totals
from voice_host.games.dream.rules.state import Night, Phase, Place, Role, State
from voice_host.games.dream.setup import DreamSetup
from voice_host.host.narrator import Line
from voice_host.host.scores import announce_result, read_scores, record_result
from voice_host.host.setup import is_computer
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.speaking.chimes import Chime


def narrate(stage: Stage, setup: DreamSetup, state: State, event: events.Event, journal: Journal) -> None:
    match event:
        case events.RolesDealt(night, dreamer):
            stage.vary(night - 1)
            stage.say("dream.dreamer", night=night, name=dreamer)
        case events.NightFell(first):
            stage.sound(Chime.NIGHTFALL)
            _new_word(stage, setup, state)
            if not lone_hint_giver(state):
                stage.say(
                    "dream.nightfall_alone" if first in state.computers else "dream.nightfall", name=first
                )
        case events.TurnPassed():
            stage.sound(Chime.TURN_PASSED)
        case events.FoulCalled():
            stage.sound(Chime.FOUL)
            stage.speak(Line(stage.wording("dream.foul"), urgent=True))
        case events.CardChanged():
            stage.sound(Chime.NEXT_WORD)
            _new_word(stage, setup, state)
        case events.StoryBegan(dreamer):
            stage.sound(Chime.DAWN)
            stage.say("dream.bot.story" if state.computer_dreams else "dream.story", name=dreamer)
        case events.DawnBroke() if state.computer_dreams:
            pass
        case events.DawnBroke():
            stage.say("dream.wake")
        case events.NightScored(night, points):
            _read_night(stage, night, points)
            if state.phase is not Phase.OVER:
                read_scores(stage, totals(state))
        case events.GameEnded(scores, winners) if _played_alone(state):
            stage.sound(Chime.FANFARE)
            announce_personal_best(stage, setup, state, scores[state.people[0]], journal)
            record_result(stage, scores, winners)
        case events.GameEnded(scores, winners):
            announce_result(stage, scores, winners, "dream.tie_break")
        case _:
            assert_never(event)


def _played_alone(state: State) -> bool:
    everyone = {name for night in state.scored for name in (night.dreamer, *night.hint_givers)}
    alone = [name for name in everyone if not is_computer(name)] == state.people and len(state.people) == 1
    return alone and not any(is_computer(night.dreamer) for night in state.scored)


def _new_word(stage: Stage, setup: DreamSetup, state: State) -> None:
    if not setup.own_cards and (line := _first_repeat(state)):
        stage.speak(Line(stage.wording(line), urgent=True))
    name_the_word(stage, setup, state)


def name_the_word(stage: Stage, setup: DreamSetup, state: State) -> None:
    """For those who have no screen to read it on."""
    if not tell_word(stage, setup, state) and setup.sheet:
        _call_number(stage, setup.sheet, state)


def _first_repeat(state: State) -> str | None:
    """The line to say, if this is tonight's first word to come up again, from this night or another."""
    *before, word = (play.word for play in state.night.plays)
    earlier = {play.word for night in state.scored for play in night.plays}
    if word in before and len(set(before)) == len(before):
        return "dream.list_ran_out"
    return "dream.list_again" if word in earlier and earlier.isdisjoint(before) else None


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


def explain(stage: Stage, state: State, question: str, asker: str | None) -> None:
    """About this night once the blindfold is off, and otherwise about the last one scored."""
    at_dawn = state.phase is Phase.REVIEW and not state.night.undeclared
    night = state.night if at_dawn else next(reversed(state.scored), None)
    if not night:
        stage.say("no_scores")
        return
    everyone = [night.dreamer, *night.hint_givers]
    named = stage.language.phrases.mentioned(
        question, {name: [name, stage.language.phrases.called(name)] for name in everyone}
    )
    for name in named or ([asker] if asker in everyone else everyone):
        _explain(stage, night, str(name))


def _explain(stage: Stage, night: Night, name: str) -> None:
    yellow, blue = len(night.pile(Place.YELLOW)), len(night.pile(Place.BLUE))
    if name == night.dreamer:
        why = "dreamer_bonus" if night.recalled else "dreamer"
    elif night.roles[name] is Role.SANDMAN:
        why = ("sandman_level", "sandman_close", "sandman_apart")[min(2, abs(yellow - blue))]
    else:
        why = night.roles[name]
    stage.say(f"dream.why.{why}", name=name, yellow=yellow, blue=blue, points=night_points(night)[name])
    if count := penalties(night)[name]:
        stage.say("dream.why.penalty", count=count)


def _call_number(stage: Stage, sheet: WordSheet, state: State) -> None:
    """A number tells a blindfolded dreamer nothing."""
    plays = state.night.plays
    page, number = sheet.number_of(plays[-1].word)
    turned = len(plays) > 1 and plays[-2].word not in page.words
    key = "dream.page_and_number" if turned else "dream.number"
    stage.speak(Line(stage.wording(key, page=page.number, number=number), urgent=True))
    stage.narrator.prepare(stage.wording("dream.number", number=number + 1))


def warn_of_list(stage: Stage, setup: DreamSetup, nights: int) -> None:
    """What can be said of it aloud, with no word given away."""
    if not setup.wordlist or setup.sheet:
        return
    if other_language(setup.wordlist, setup.language):
        stage.say("dream.list_other_language")
    elif len(setup.deck) < words_needed(nights, setup.dream.night_seconds):
        stage.say("dream.list_short", count=len(setup.deck))
