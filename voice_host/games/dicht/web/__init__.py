"""Dicht dran, as far as the server cares."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from pydantic import Field

from voice_host.cards import Card
from voice_host.games.dicht.conductor.conductor import DichtBoard
from voice_host.games.dicht.rules.moves import Cards
from voice_host.screens.web.game_pages import GamePages
from voice_host.screens.web.messages import Strict
from voice_host.settings import Settings


class _Form(Strict):
    cards: Literal["dealt", "real"]
    cycles: Annotated[int, Field(ge=1, le=20)]
    computer: Literal["easy", "strong"]
    discard: bool
    # "own" is the table in the settings.
    chillies: Literal["house", "ask", "own"]


def _may_send(board: DichtBoard, seat: str) -> set[str]:
    playing = {"pick"} if board.game.cards is Cards.DEALT else {"say", "that_is_all"}
    answers = {"yes", "no"} if board.doubt else set()
    return {*playing, *answers, *(("another_cycle", "go_on") if board.offering else ())}


def _form(settings: Settings) -> dict[str, object]:
    dicht = settings.dicht
    chillies = dicht.chillies if isinstance(dicht.chillies, str) else "own"
    return _Form.model_validate({**dicht.model_dump(), "cards": "dealt", "chillies": chillies}).model_dump()


def _choices(filled: Mapping[str, object], settings: Settings, words: Sequence[Card]) -> dict[str, object]:
    form = _Form.model_validate(filled)
    changes = form.model_dump(exclude={"cards", "chillies"} if form.chillies == "own" else {"cards"})
    return {"cards": form.cards, "dicht": settings.dicht.model_copy(update=changes)}


PAGES = GamePages(
    players=lambda board: board.game.players,
    may_send=_may_send,
    # Once a turn has been played, whoever takes a free seat would see a hand that someone is playing.
    guarded=lambda board: (
        board.game.cards is Cards.DEALT and bool(board.game.table and board.game.table.turns)
    ),
    form=_form,
    choices=_choices,
)
