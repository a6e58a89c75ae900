"""Dicht dran's section of the settings, what a party of it is started with, and how the table is asked."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, PlainValidator

from voice_host.errors import UserError
from voice_host.games.dicht.intents import DichtAnswer
from voice_host.games.dicht.rules.cards import PLAYER_COUNTS
from voice_host.host.asking import Dialogue, Question
from voice_host.host.draft import Draft, Secrets, SetUpQuestions
from voice_host.host.kitchen.kitchen import Kitchen, KitchenIntent
from voice_host.host.setup import Setup, is_computer
from voice_host.languages.lines import Message
from voice_host.settings import Folded, Section, Switch, folded

SEATS = (min(PLAYER_COUNTS), max(PLAYER_COUNTS))
_MOST_CYCLES = 20

_Cycles = Annotated[int, Field(ge=1, le=_MOST_CYCLES)]
_CardsHeld = Literal["dealt", "real"]


def _chillies(value: Any) -> Any:
    if folded(value) in ("house", "ask"):
        return folded(value)
    digits = re.sub(
        r"[\s,;]", "", "".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    )
    if not re.fullmatch("[123]{100}", digits):
        raise ValueError("it should be house, ask, or a 1, 2 or 3 for each of the 100 cards")
    return tuple(map(int, digits))


class DichtSettings(Section):
    cycles: _Cycles = 2
    discard: Switch = False
    computer: Annotated[Literal["easy", "strong"], Folded] = "strong"
    chillies: Annotated[
        Literal["house", "ask"] | tuple[int, ...],
        PlainValidator(_chillies),
        PlainSerializer(lambda table: table),
    ] = "house"


class DichtSetup(Setup):
    cards: _CardsHeld = "dealt"
    dicht: DichtSettings = DichtSettings()

    def checked(self) -> Self:
        if self.cards == "real" and any(map(is_computer, self.players)):
            raise UserError(Message("dicht.computer_with_real_cards"))
        return self

    @classmethod
    def shown_by(cls, first_move: Mapping[str, Any]) -> dict[str, Any]:
        return {"cards": first_move["cards"]}


class _DichtForm(BaseModel):
    model_config = ConfigDict(extra="forbid")

    cards: _CardsHeld
    cycles: _Cycles
    computer: Literal["easy", "strong"]
    discard: bool
    # "own" is the table in the settings.
    chillies: Literal["house", "ask", "own"]


class DichtQuestions(SetUpQuestions):
    choices: Mapping[str, tuple[str, ...]] = {"cards": get_args(_CardsHeld)}

    def form(self, draft: Draft) -> dict[str, object]:
        usual = draft.settings.section(DichtSettings)
        return {
            **usual.model_dump(),
            **super().form(draft),
            "cycles": min(draft.choices.get("rounds") or usual.cycles, _MOST_CYCLES),
            "chillies": usual.chillies if isinstance(usual.chillies, str) else "own",
        }

    def fill_in(self, draft: Draft, form: Mapping[str, object]) -> None:
        sent = _DichtForm.model_validate(form)
        changes = sent.model_dump(exclude={"cards", "chillies"} if sent.chillies == "own" else {"cards"})
        draft.choices |= {
            "cards": sent.cards,
            "rounds": draft.choices.get("rounds") and sent.cycles,
            "dicht": draft.settings.section(DichtSettings).model_copy(update=changes),
        }

    def by_voice(self, draft: Draft, kitchen: Kitchen) -> Dialogue[Secrets]:
        """A computer player cannot hold real cards."""
        if len(draft.players) == 1:
            return Secrets.ELSEWHERE
        enough = len(draft.players) >= SEATS[0]
        if kitchen.phones_can_join():
            answers = (KitchenIntent.USE_PHONES, DichtAnswer.USE_CARDS, KitchenIntent.NO_PHONES)
            if not enough or (yield Question("kitchen.phones_or_cards", answers=answers)).intent is answers[0]:
                return Secrets.ON_PHONES
        else:
            kitchen.stage.say("kitchen.real_cards" if enough else "kitchen.too_few_for_cards")
        draft.choices["cards"] = "real"
        return Secrets.ELSEWHERE if enough else Secrets.NOWHERE
