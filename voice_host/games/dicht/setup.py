"""What a party of Dicht dran is started with, and how the table is asked for it."""

from collections.abc import Mapping
from typing import Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict

from voice_host.errors import UserError
from voice_host.games.dicht.intents import DichtIntent
from voice_host.games.dicht.rules.cards import PLAYER_COUNTS
from voice_host.games.dicht.settings import MOST_CYCLES, Cycles, DichtSettings
from voice_host.host.asking import Dialogue, Question, yes_or_no
from voice_host.host.draft import Draft, SecretsSeen, SetUpQuestions
from voice_host.host.kitchen.kitchen import Kitchen, KitchenIntent
from voice_host.host.setup import Setup, is_computer
from voice_host.languages.lines import Message

SEATS = (min(PLAYER_COUNTS), max(PLAYER_COUNTS))

_CardsHeld = Literal["dealt", "real"]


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
    cycles: Cycles
    computer: Literal["easy", "strong"]
    discard: bool
    # "own" is the table in the settings.
    chillies: Literal["house", "ask", "own"]


def _settings(draft: Draft) -> DichtSettings:
    return draft.choices.get("dicht") or draft.settings.section(DichtSettings)


class DichtQuestions(SetUpQuestions):
    choices: Mapping[str, tuple[str, ...]] = {"cards": get_args(_CardsHeld)}

    def form(self, draft: Draft) -> dict[str, object]:
        usual = _settings(draft)
        return {
            **usual.model_dump(),
            **super().form(draft),
            "cycles": min(draft.choices.get("rounds") or usual.cycles, MOST_CYCLES),
            "chillies": usual.chillies if isinstance(usual.chillies, str) else "own",
        }

    def fill_in(self, draft: Draft, form: Mapping[str, object]) -> None:
        sent = _DichtForm.model_validate(form)
        changes = sent.model_dump(exclude={"cards", "chillies"} if sent.chillies == "own" else {"cards"})
        draft.choices |= {
            "cards": sent.cards,
            "rounds": draft.choices.get("rounds") and sent.cycles,
            "dicht": _settings(draft).model_copy(update=changes),
        }

    def at_a_screen(self, draft: Draft) -> Dialogue[None]:
        if not any(map(is_computer, draft.players)) and (yield from yes_or_no("dicht.real_cards")):
            draft.choices["cards"] = "real"

    def by_voice(self, draft: Draft, kitchen: Kitchen) -> Dialogue[SecretsSeen]:
        """A computer player cannot hold real cards."""
        if len(draft.players) == 1:
            return SecretsSeen.ELSEWHERE
        enough = len(draft.players) >= SEATS[0]
        if kitchen.phones_can_join():
            if not enough:
                return SecretsSeen.ON_PHONES
            answers = (KitchenIntent.USE_PHONES, DichtIntent.USE_CARDS, KitchenIntent.NO_PHONES)
            answer = yield Question("kitchen.phones_or_cards", answers=answers)
            if answer.intent is KitchenIntent.USE_PHONES:
                return SecretsSeen.ON_PHONES
        else:
            kitchen.stage.say("kitchen.real_cards" if enough else "kitchen.too_few_for_cards")
        draft.choices["cards"] = "real"
        return SecretsSeen.ELSEWHERE if enough else SecretsSeen.NOWHERE
