"""Why someone got the points they did."""

from voice_host.games.dream.rules.scoring import night_points, penalties
from voice_host.games.dream.rules.state import Night, Phase, Place, Role, State
from voice_host.host.stage import Stage


def explain(stage: Stage, state: State, question: str, asker: str | None) -> None:
    """About this night once the blindfold is off, and otherwise about the last one scored."""
    at_dawn = state.phase is Phase.REVIEW and not state.night.undeclared
    night = state.night if at_dawn else next(reversed(state.scored), None)
    if not night:
        stage.say("no_scores")
        return
    everyone = [night.dreamer, *night.hint_givers]
    named = stage.language.phrases.mentioned(question, {name: [name] for name in everyone})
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
