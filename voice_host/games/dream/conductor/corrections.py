"""Overruling the host before dawn. Nothing here says whether a guess was right."""

from dataclasses import replace

from voice_host.games.dream.conductor.table import DreamTable
from voice_host.games.dream.intents import DreamIntent
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.state import Hint, Night
from voice_host.host.intents import Action, Intent, Request
from voice_host.referee.rulings import Reason, Verdict
from voice_host.speaking.chimes import Chime

Spot = tuple[int, int]

# "That was a guess" may come a hint or two late.
_HINTS_BACK = 3
_BY_THEMSELVES = (moves.JudgeGuess, moves.Pass, moves.Restock, moves.RingBell)


def _hints(night: Night) -> list[tuple[Spot, Hint]]:
    """The latest first."""
    spots = [((card, i), hint) for card, play in enumerate(night.plays) for i, hint in enumerate(play.hints)]
    return spots[::-1]


def named_spot(action: Action) -> Spot | None:
    """The hint that a key or a tap pointed at."""
    return (action.about[0], action.about[1]) if len(action.about) == 2 else None


def senses(night: Night) -> dict[str, Intent]:
    """The corrections that have something to correct."""
    hints = [hint for _, hint in _hints(night)[:_HINTS_BACK]]
    found: dict[str, Intent] = {"was_guess": DreamIntent.WAS_GUESS} if hints else {}
    if any(hint.verdict is not Verdict.LEGAL for hint in hints):
        found["was_fine"] = DreamIntent.WAS_FINE
    if any(hint.verdict is Verdict.FOUL for hint in hints):
        found |= {"was_player": DreamIntent.WAS_PLAYER, "was_me": DreamIntent.WAS_PLAYER}
    return found


def considered(night: Night, request: Request, blamed: str | None = None) -> Request:
    """A hint that was the dreamer's was a guess. With no name, "that was me" may be that too."""
    action = request.action
    if action.intent is not DreamIntent.WAS_PLAYER:
        return request
    blamed = blamed or next((hint.player for _, hint in _hints(night) if hint.verdict is Verdict.FOUL), None)
    # Of "not Bo, Cy", it is the one who is not blamed yet.
    named = sorted(action.players, key=lambda name: name == blamed)[:1]
    if not named or named == [night.dreamer]:
        return Request(Action(DreamIntent.WAS_GUESS), request.sure and bool(named))
    return replace(request, action=Action(DreamIntent.WAS_PLAYER, text=named[0], players=tuple(named)))


def correct(table: DreamTable, action: Action) -> None:
    """Any of the corrections that can be made from the hint until dawn."""
    match action.intent:
        case DreamIntent.WAS_FINE:
            withdraw(table, action)
        case DreamIntent.WAS_GUESS:
            take_as_guess(table, action)
        case DreamIntent.WAS_PLAYER:
            fouls = (spot for spot, hint in _hints(table.night) if hint.verdict is Verdict.FOUL)
            if spot := next(fouls, None):
                table.play(moves.RuleOnHint(*spot, foul=True, player=action.text))
                table.stage.say("dream.now.doubt", name=action.text)


def call_foul(table: DreamTable, action: Action, card_is_new: bool) -> None:
    """Confirms a doubtful hint, or else takes the last one."""
    if spot := named_spot(action):
        table.play(moves.RuleOnHint(*spot, foul=True))
        return
    plays = table.night.plays
    card = len(plays) - 1
    if not plays[card].hints and card > 0:
        before = plays[card - 1]
        doubted = any(hint.verdict is Verdict.DOUBTFUL for hint in before.hints)
        if card_is_new and before.foul:
            # The table is only joining in with the host's own call.
            return
        if before.hints and not before.foul and (doubted or card_is_new):
            card -= 1
    hints = [(spot, hint) for spot, hint in _hints(table.night) if spot[0] == card]
    doubtful = [spot for spot, hint in hints if hint.verdict is Verdict.DOUBTFUL]
    if hints:
        table.play(moves.RuleOnHint(*(doubtful or [hints[0][0]])[0], foul=True))
    else:
        table.play(moves.GiveHint(card, "", Verdict.FOUL, Reason.BY_TABLE))


def withdraw(table: DreamTable, action: Action) -> None:
    flagged = {spot: hint for spot, hint in _hints(table.night) if hint.verdict is not Verdict.LEGAL}
    spot = named_spot(action) or next(iter(flagged), None)
    if spot is None or spot not in flagged:
        return
    table.play(moves.RuleOnHint(*spot, foul=False))
    if flagged[spot].verdict is Verdict.FOUL:
        table.stage.say("dream.withdrawn")
    else:
        table.stage.sound(Chime.NOTED)


def take_as_guess(table: DreamTable, action: Action) -> None:
    plays = table.night.plays
    # Two people may say so, or one of them twice.
    latest = next(move for move in reversed(table.party.moves) if not isinstance(move, _BY_THEMSELVES))
    if isinstance(latest, moves.TakeAsGuess) and not named_spot(action):
        table.stage.say("dream.as_guess")
        return
    recent = [
        (spot, hint)
        for spot, hint in _hints(table.night)[:_HINTS_BACK]
        if hint.verdict is Verdict.FOUL or not plays[spot[0]].closed
    ]
    flagged = [spot for spot, hint in recent if hint.verdict is not Verdict.LEGAL]
    spoken = [spot for spot, hint in recent if not hint.talk]
    if spot := named_spot(action) or next(iter(flagged or spoken), None):
        rejudge_as_guess(table, spot)
        table.stage.say("dream.as_guess")


def rejudge_as_guess(table: DreamTable, spot: Spot) -> None:
    card = spot[0]
    table.play(moves.TakeAsGuess(*spot))
    guess = table.night.plays[card].guess
    assert guess
    table.judge_guess(card, table.hint_clips.get((card, guess.text)))
