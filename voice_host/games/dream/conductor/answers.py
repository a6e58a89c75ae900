"""What the host says when it is asked how things stand. The dreamer may hear all of it."""

import math

from voice_host.games.dream.conductor.by_ear import tell_word
from voice_host.games.dream.conductor.narration import explain
from voice_host.games.dream.conductor.table import DreamTable
from voice_host.games.dream.intents import DreamIntent
from voice_host.games.dream.rules.scoring import totals
from voice_host.games.dream.rules.state import Certainty, Phase, Place
from voice_host.host.intents import Action, Command
from voice_host.host.scores import read_scores
from voice_host.referee.rulings import Reason, Verdict

QUESTIONS = (
    *(Command.SCORES, Command.TIME, Command.WHOSE_TURN, Command.RULES, Command.EXPLAIN),
    *(DreamIntent.HINTS, DreamIntent.WHO_DREAMS, DreamIntent.PROGRESS),
)


def answer(table: DreamTable, question: Action) -> None:
    stage, state = table.stage, table.state
    match question.intent:
        case Command.SCORES if state.scored:
            read_scores(stage, totals(state))
        case Command.SCORES:
            stage.say("no_scores")
        case Command.TIME:
            left = table.seconds_left
            stage.say("dream.no_clock" if left is None else "dream.time", seconds=math.ceil(left or 0))
        case Command.RULES:
            stage.say("dream.rules")
        case Command.EXPLAIN:
            explain(stage, state, question.text, question.by)
        case Command.WHOSE_TURN if state.phase is Phase.NIGHT:
            stage.say("dream.turn", name=state.night.turn)
        case Command.WHOSE_TURN if state.tonight:
            stage.say("dream.dreamer_is", name=state.night.dreamer)
        case DreamIntent.WHO_DREAMS if state.tonight:
            _say_who_dreams(table)
        case DreamIntent.HINTS if state.phase in (Phase.NIGHT, Phase.LAST_GUESS):
            tell_word(stage, table.setup, state)
            _say_hints(table)
        case DreamIntent.PROGRESS if state.phase is Phase.REVIEW and table.all_judged:
            yellow, blue = (len(state.night.pile(place)) for place in (Place.YELLOW, Place.BLUE))
            stage.say("dream.piles", yellow=yellow, blue=blue)
        case DreamIntent.PROGRESS if state.tonight and state.night.plays:
            stage.say("dream.progress", count=len(state.night.plays))


def _say_who_dreams(table: DreamTable) -> None:
    dreamer, *later = table.state.yet_to_dream
    table.stage.say("dream.dreamer_is", name=dreamer)
    if later and table.state.phase is not Phase.NIGHT:
        table.stage.say("dream.dreams_next", name=later[0])


def _say_hints(table: DreamTable) -> None:
    """A doubtful or half-heard hint might be the word itself, and an unsure voice the dreamer's guess."""
    hints = [
        hint.text.strip(" .,!?")
        for hint in table.night.plays[-1].hints
        if hint.verdict is Verdict.LEGAL and hint.reason is Reason.UNRELATED and not hint.half_heard
        if hint.certainty is not Certainty.MAYBE_DREAMER
    ]
    table.stage.say("dream.hints" if hints else "dream.no_hints_yet", hints=", ".join(dict.fromkeys(hints)))
