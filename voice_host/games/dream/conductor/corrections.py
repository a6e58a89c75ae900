"""Overruling the host before dawn. Nothing here says whether a guess was right."""

from dataclasses import replace

from voice_host.games.dream.conductor.table import DreamTable
from voice_host.games.dream.intents import DreamIntent
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.state import Certainty, Hint, Night
from voice_host.hearing.ear import Whose
from voice_host.host.intents import Action, Intent, Request
from voice_host.referee.rulings import Reason, Verdict
from voice_host.speaking.chimes import Chime

Spot = tuple[int, int]

# "That was a guess" may come a hint or two late.
_HINTS_BACK = 3
_BY_THEMSELVES = (moves.JudgeGuess, moves.DoubtHint, moves.Pass, moves.Restock, moves.RingBell)


def _hints(night: Night) -> list[tuple[Spot, Hint]]:
    """The latest first."""
    spots = [((card, i), hint) for card, play in enumerate(night.plays) for i, hint in enumerate(play.hints)]
    return spots[::-1]


def named_spot(action: Action) -> Spot | None:
    """The hint that a key or a tap pointed at."""
    return (action.about[0], action.about[1]) if len(action.about) == 2 else None


def senses(night: Night) -> dict[str, Intent]:
    """The corrections that have something to correct. Whether an unsure voice is doubted must not show."""
    hints = [hint for _, hint in _hints(night)[:_HINTS_BACK]]
    found: dict[str, Intent] = {"was_guess": DreamIntent.WAS_GUESS} if hints else {}
    if any(hint.verdict is not Verdict.LEGAL or hint.certainty is Certainty.MAYBE_DREAMER for hint in hints):
        found["was_fine"] = DreamIntent.WAS_FINE
    if any(hint.verdict is Verdict.FOUL or hint.certainty is not Certainty.BY_TURN for hint in hints):
        found |= {"was_player": DreamIntent.WAS_PLAYER, "was_me": DreamIntent.WAS_PLAYER}
    if _recent_guess(night) is not None:
        found |= {"was_hint": DreamIntent.WAS_HINT}
    return found


def _recent_guess(night: Night) -> int | None:
    """The card of a guess that was the last thing to happen, but for a hint or two."""
    for card in reversed(range(len(night.plays))):
        if night.plays[card].guess:
            return card
        if night.plays[card].foul or sum(len(play.hints) for play in night.plays[card:]) > _HINTS_BACK:
            break
    return None


def considered(table: DreamTable, request: Request, blamed: str | None = None) -> Request:
    """A hint that was the dreamer's was a guess. "That was me" in no sure voice may be that too."""
    night, speaker = table.night, table.stage.overheard.whose.sure
    action = request.action
    if action.intent is not DreamIntent.WAS_PLAYER:
        return request
    blamed = blamed or next((hint.player for _, hint in _hints(night) if hint.verdict is Verdict.FOUL), None)
    # Of "not Bo, Cy", it is the one who is not blamed yet.
    named = sorted(action.players, key=lambda name: name == blamed)[:1] or ([speaker] if speaker else [])
    if not named or named == [night.dreamer]:
        return Request(Action(DreamIntent.WAS_GUESS), request.sure and bool(named))
    return replace(request, action=Action(DreamIntent.WAS_PLAYER, text=named[0], players=tuple(named)))


def correct(table: DreamTable, action: Action) -> None:
    """Any of the corrections that can be made from the hint until dawn."""
    match action.intent:
        case DreamIntent.WAS_FINE:
            withdraw(table, action)
        case DreamIntent.WAS_GUESS | DreamIntent.WAS_HINT if table.state.computer_dreams:
            pass
        case DreamIntent.WAS_GUESS:
            take_as_guess(table, action)
        case DreamIntent.WAS_HINT:
            take_as_hint(table, action)
        case DreamIntent.WAS_PLAYER:
            _name_player(table, action)


def _name_player(table: DreamTable, action: Action) -> None:
    """It is about a guess that has only just been taken, or else a recent foul, or else the last hint."""
    hints, latest = _hints(table.night), _latest_move(table)
    fouls = [spot for spot, hint in hints if hint.verdict is Verdict.FOUL]
    by_voice = [spot for spot, hint in hints[:1] if hint.certainty is not Certainty.BY_TURN]
    recent_foul = any(hint.verdict is Verdict.FOUL for _, hint in hints[:_HINTS_BACK])
    if isinstance(latest, moves.MakeGuess) and by_voice and not (recent_foul or table.state.computer_dreams):
        take_as_hint(table, replace(action, about=()))
    elif spot := next(iter(fouls if recent_foul else by_voice or fouls), None):
        table.play(moves.RuleOnHint(*spot, foul=spot in fouls or None, player=action.text))
        table.stage.say("dream.now.doubt", name=action.text)


def take_as_hint(table: DreamTable, action: Action) -> None:
    """Whether it matched the card is never looked at."""
    # Two people may say so, or one of them twice.
    if action.about or not isinstance(_latest_move(table), moves.TakeAsHint):
        card = next(iter(action.about), _recent_guess(table.night))
        if card is None:
            return
        rejudge_as_hint(table, card, next(iter(action.players), action.by))
    table.stage.say("dream.as_hint")


def rejudge_as_hint(table: DreamTable, card: int, player: str | None) -> None:
    said = table.guesses_heard.get(card)
    whose = said.whose if said else Whose()
    player = player if player in table.night.hint_givers else None
    table.play(moves.TakeAsHint(card, player or table.speakers.hint_giver(whose)[0] or table.night.turn))
    table.speakers.corrected(whose.voiceprint, player)


def _latest_move(table: DreamTable) -> moves.Move:
    return next(move for move in reversed(table.party.moves) if not isinstance(move, _BY_THEMSELVES))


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
    hints = _hints(table.night)
    flagged = {spot: hint for spot, hint in hints if hint.verdict is not Verdict.LEGAL}
    spot = named_spot(action) or next(iter(flagged), None)
    if spot is None or spot not in flagged:
        if not spot and any(hint.certainty is Certainty.MAYBE_DREAMER for _, hint in hints):
            # Silence would tell the dreamer that their word was not the card's.
            table.stage.sound(Chime.NOTED)
        return
    table.play(moves.RuleOnHint(*spot, foul=False))
    if flagged[spot].verdict is Verdict.FOUL:
        table.stage.say("dream.withdrawn")
    else:
        table.stage.sound(Chime.NOTED)


def take_as_guess(table: DreamTable, action: Action) -> None:
    plays = table.night.plays
    # Two people may say so, or one of them twice.
    if isinstance(_latest_move(table), moves.TakeAsGuess) and not named_spot(action):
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
    if said := table.hints_heard.get((card, guess.text)):
        table.guesses_heard[card] = said
        table.speakers.corrected(said.whose.voiceprint, table.night.dreamer)
    table.judge_guess(card, said.clip if said else None)
