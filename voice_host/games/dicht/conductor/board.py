"""What the screens are given of Dicht dran."""

from dataclasses import dataclass

from voice_host.games.dicht.conductor.flow import Flow
from voice_host.games.dicht.conductor.ring import places_so_far
from voice_host.games.dicht.conductor.table import DichtTable
from voice_host.games.dicht.rules.views import View, view
from voice_host.host.setup import is_computer
from voice_host.rules import Audience, Crowd


@dataclass(frozen=True)
class DichtBoard:
    """A view of the game, and what the host adds to it. The table sees the hand of a person playing alone."""

    game: View
    computers: tuple[str, ...]
    # What the host is waiting to be told, with real cards.
    question: str
    # The start of a ring or a hand that is being read out.
    so_far: tuple[int, ...]
    # The host has asked whether this is what it heard: yes and no answer.
    doubt: int | None
    # The host has asked about a further cycle.
    offering: bool
    # The ring's six places clockwise from the 1, while it is being read out.
    laid: tuple[int | None, ...]
    # Why the last numbers were not taken.
    refusal: str
    # The game was over, and the last hands are being corrected.
    reopened: bool


def board_for(table: DichtTable, flow: Flow, audience: Audience, doubt: int | None) -> DichtBoard:
    players = table.state.players
    question = None if table.dealt else flow.scene.question()
    seat = players.index(audience) if audience in players else None
    return DichtBoard(
        game=view(table.state, table.alone if audience is Crowd.TABLE else seat),
        computers=tuple(filter(is_computer, players)),
        question=table.stage.wording(question[0], **question[1]) if question else "",
        so_far=table.unfinished.cards,
        doubt=doubt,
        offering=flow.offering,
        laid=() if table.state.table else places_so_far(table.unfinished.cards),
        refusal="" if table.dealt else table.refusal,
        reopened=flow.reopened,
    )
