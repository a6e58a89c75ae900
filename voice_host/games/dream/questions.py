"""What a table is asked before When I Dream, on the table screen and by voice."""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from voice_host.cards import Card
from voice_host.decks import shipped_deck, with_shipped_lists
from voice_host.decks.sheet import WordSheet, find_sheet
from voice_host.errors import UserError
from voice_host.games.dream.intents import DreamIntent
from voice_host.games.dream.kitchen import (
    DECKS,
    WITHOUT_A_SHEET,
    ask_for_sheet,
    grant_wish,
    habits,
    practise_guessing,
)
from voice_host.games.dream.rules.computer import Difficulty
from voice_host.games.dream.rules.state import MOST_PLAYERS
from voice_host.games.dream.settings import DreamSettings, NightSeconds, TurnSeconds
from voice_host.host.asking import Dialogue, Question, yes_or_no
from voice_host.host.draft import Draft, SecretsSeen, SetUpQuestions
from voice_host.host.kitchen.kitchen import Kitchen, KitchenIntent
from voice_host.host.setup import is_computer
from voice_host.languages.lines import Lines, Message

# The last is the table's own cards, which the host does not see.
_Deck = Literal["full", "children", "own", "unseen"]


class _DreamForm(BaseModel):
    model_config = ConfigDict(extra="forbid")

    deck: _Deck
    night_seconds: NightSeconds
    turn_seconds: TurnSeconds
    # Zero is a night for everyone.
    rounds: Annotated[int, Field(ge=0, le=MOST_PLAYERS)]
    difficulty: Difficulty | None = None


def _cards(draft: Draft) -> Sequence[Card]:
    return draft.choices.get("wordlist") or shipped_deck(draft.spoken_language)


def _settings(draft: Draft) -> DreamSettings:
    return draft.choices.get("dream") or draft.settings.section(DreamSettings)


def _nights(draft: Draft) -> int:
    people = sum(not is_computer(name) for name in draft.players)
    return min(people, draft.choices.get("rounds") or people)


class DreamQuestions(SetUpQuestions):
    wishes = DECKS
    grant = staticmethod(grant_wish)
    practise = staticmethod(practise_guessing)

    def add_options(self, parser: ArgumentParser, labels: Lines) -> None:
        parser.add_argument("--computers-dream", action="store_true", help=labels("cli.help.computers_dream"))
        parser.add_argument(
            "--difficulty", choices=[*map(str, Difficulty)], help=labels("cli.help.difficulty")
        )
        parser.add_argument("--own-cards", action="store_true", help=labels("cli.help.own_cards"))

    def take_options(self, draft: Draft, given: Namespace) -> None:
        changes = {
            name: value for name in ("computers_dream", "difficulty") if (value := getattr(given, name))
        }
        settings = DreamSettings.model_validate(_settings(draft).model_dump() | changes)
        draft.choices |= {"dream": settings, "own_cards": given.own_cards}

    def form(self, draft: Draft) -> dict[str, object]:
        usual = _settings(draft)
        deck: _Deck = "own" if draft.choices.get("wordlist") else "children" if usual.children else "full"
        return _DreamForm(
            deck="unseen" if draft.choices.get("own_cards") else deck,
            difficulty=usual.difficulty,
            night_seconds=usual.night_seconds,
            turn_seconds=usual.turn_seconds,
            rounds=min(draft.choices.get("rounds") or 0, MOST_PLAYERS),
        ).model_dump()

    def fill_in(self, draft: Draft, form: Mapping[str, object]) -> None:
        sent = _DreamForm.model_validate(form)
        words = draft.choices.get("wordlist", ()) if sent.deck == "own" else ()
        if sent.deck == "own" and not words:
            raise UserError(Message("web.dream.no_words"))
        changes = sent.model_dump(
            include={"night_seconds", "turn_seconds", "difficulty"}, exclude_none=True
        ) | {"children": sent.deck == "children"}
        draft.choices |= {
            "dream": _settings(draft).model_copy(update=changes),
            "rounds": sent.rounds or None,
            "own_cards": sent.deck == "unseen",
            "wordlist": with_shipped_lists(words, draft.spoken_language),
        }

    def by_voice(self, draft: Draft, kitchen: Kitchen) -> Dialogue[SecretsSeen]:
        if len(draft.players) == 1:
            return SecretsSeen.ELSEWHERE
        cards, nights = _cards(draft), _nights(draft)
        answers = (KitchenIntent.USE_PHONES, DreamIntent.USE_SHEET, KitchenIntent.NO_PHONES, *WITHOUT_A_SHEET)
        while True:
            way: WordSheet | str | None = None
            if kitchen.phones_can_join():
                way = (yield Question("kitchen.phones_or_sheet", answers=answers)).intent
            if way is KitchenIntent.USE_PHONES:
                return SecretsSeen.ON_PHONES
            if way not in WITHOUT_A_SHEET:
                way = yield from ask_for_sheet(kitchen.stage, cards, nights, habits(kitchen).sheet_code)
            if isinstance(way, WordSheet):
                kitchen.memory.update(sheet_code=way.code)
                draft.choices |= {"sheet": way, "cards": "real"}
                return SecretsSeen.ELSEWHERE
            if way is DreamIntent.OWN_CARDS or (yield from yes_or_no("kitchen.own_cards")):
                draft.choices |= {"own_cards": True, "cards": "real", "wordlist": ()}
                return SecretsSeen.ELSEWHERE
            kitchen.stage.say("kitchen.print_a_sheet")
            if not kitchen.phones_can_join():
                return SecretsSeen.NOWHERE

    def renew(self, draft: Draft, kitchen: Kitchen) -> bool:
        if not (last := draft.choices.get("sheet")):
            return True
        sheet = find_sheet(last.code, _cards(draft))
        enough = sheet is not None and len(sheet.pages) >= _nights(draft)
        draft.choices["sheet"] = sheet if enough else None
        if kitchen.has_screen and not enough:
            kitchen.stage.say("dream.sheet_done")
        return enough or kitchen.has_screen

    def apply_wishes(self, draft: Draft, kitchen: Kitchen) -> None:
        wished = habits(kitchen).model_dump(exclude={"sheet_code"}, exclude_none=True)
        draft.choices["dream"] = _settings(draft).model_copy(update=wished)
        # Whether the computers dream depends on who is playing, so that wish is for one game.
        kitchen.memory.update(computers_dream=None)
        if kitchen.has_screen:
            # From here on the draft holds them, and the table screen may change them.
            kitchen.memory.update(**dict.fromkeys(wished))
