"""Making each audience's board, and telling whether a tap was made on one that has gone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from voice_host.host.board import Board
from voice_host.host.intents import Action, Reply, Span, allowed
from voice_host.host.setup import is_computer
from voice_host.rules import Audience, Crowd

if TYPE_CHECKING:
    from voice_host.host.host import Host


def board_for(host: Host, audience: Audience) -> Board:
    stage, conductor, evening = host.stage, host.conductor, host.evening
    asking, overheard = stage.asking, stage.overheard
    replies = list(Reply) if host.asks_back else asking.replies
    plain = replies and not (
        asking.question and (asking.question.has_own_buttons or asking.question.about_voices)
    )
    question = host.checking.text if host.asks_back else asking.text if plain else ""
    overhears, shown = conductor.may_overhear(audience), evening.game_on_show
    occasion = _occasion(host)
    if audience is not Crowd.TABLE:
        # The number of moves counts silent ones too, such as a doubt about a hint.
        del occasion[Span.MOVE]
    return Board(
        game=shown.game,
        language=stage.language.code,
        players=conductor.players,
        view=shown.view(audience),
        intents=(*replies, *allowed(conductor.intents, conductor.phase())),
        paused=host.paused,
        clock_running=stage.clock.running,
        confirming_quit=host.commands.confirming_quit,
        finished=host.ending or shown.finished,
        captions=tuple(stage.captions),
        heard=overheard.text if overhears else "",
        heard_by=overheard.by if overhears else None,
        introducing=asking.text if asking.question and asking.question.about_voices else "",
        notices=host.display.notices,
        question=question,
        occasion=occasion,
        seats=conductor.seats if conductor.may_reseat else None,
        absent=shown.absent,
        left={name: total for name, total in shown.former.items() if not is_computer(name)},
        may_deal_again=conductor.may_deal_again,
        seen=host.commands.seen,
        stays=evening.lobby is not None,
        between_games=host.resting and not host.ending,
        evening=evening.results,
    )


def is_stale(host: Host, action: Action) -> bool:
    span = action.intent.use.good_for
    return span in action.occasion and action.occasion[span] != _occasion(host)[span]


def _occasion(host: Host) -> dict[str, str]:
    marks, party = host.conductor.occasion, str(host.evening.changes)
    moves = len(host.journal.entries) if host.journal else 0
    scene = f"{party} {marks.get(Span.SCENE)}"
    return {
        Span.PARTY: party,
        Span.SCENE: scene,
        Span.STEP: f"{scene} {marks.get(Span.STEP, moves)}",
        Span.TURN: f"{scene} {marks.get(Span.TURN, moves)}",
        Span.MOVE: f"{party} {moves}",
        Span.QUESTION: f"{party} {host.stage.questions_asked}",
    }
