"""The questions between "let's play" and the first deal."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from voice_host.cards import Card
from voice_host.decks import shipped_deck
from voice_host.errors import UserError
from voice_host.files.remembered import Remembered
from voice_host.host.games import SEATS, new_setup
from voice_host.host.kitchen.dialogue import Dialogue, Question, yes_or_no
from voice_host.host.kitchen.lesson import teach
from voice_host.host.kitchen.memory import Habits
from voice_host.host.kitchen.names import Names
from voice_host.host.kitchen.sheet_code import ask_for_sheet
from voice_host.host.narrator import Line
from voice_host.host.setup import Setup
from voice_host.host.stage import Stage
from voice_host.settings import Settings

GAMES = {f"game_{game}": game for game in SEATS}


@dataclass(frozen=True)
class Plan:
    setup: Setup
    with_phones: bool


@dataclass(frozen=True)
class SettingUp:
    stage: Stage
    settings: Settings
    memory: Remembered[Habits]
    phones_can_join: Callable[[], bool]
    wordlist: tuple[Card, ...]
    # Fields of `Setup` from the command line.
    choices: dict[str, Any]

    def which_game(self, line: str) -> Dialogue[str | None]:
        """None if the table wants none."""
        answer = yield Question(line, intents=(*GAMES, "rematch", "other_game", "yes", "no"))
        last = self.memory.read().game
        if answer.intent == "other_game" and last:
            return next(game for game in SEATS if game != last)
        if last and (answer.intent == "rematch" or (answer.intent == "yes" and line == "kitchen.again")):
            return last
        if answer.intent in (*GAMES, "no"):
            return GAMES.get(answer.intent)
        return (yield from self.which_game("kitchen.which_game"))

    def plan(self, game: str, same_people: bool = False) -> Dialogue[Plan | None]:
        fewest, most = SEATS[game]
        people = list(self.memory.read().people)
        self.stage.say("kitchen.game", game=self.stage.language.labels(f"game.{game}"))
        fits = 0 < len(people) <= most
        if not (fits and (same_people or (yield from yes_or_no("kitchen.same_people", names=people)))):
            people = yield from Names(self.stage, most).ask()
        self.memory.update(people=tuple(people), game=game)
        secrets: dict[str, Any] | None = {}
        if len(people) > 1:
            secrets = yield from (self._dream_secrets if game == "dream" else self._dicht_secrets)(
                len(people)
            )
        if secrets is None:
            return None
        computers = ["bot", "bot2", "bot3"][: max(0, fewest - len(people))]
        if computers:
            self.stage.say("kitchen.computers", count=len(computers))
        yield from self._offer_lesson(game)
        habits = self.memory.read()
        wished = {"night_seconds": habits.night_seconds, "children": habits.children}
        dream = self.settings.dream.model_copy(update={k: v for k, v in wished.items() if v is not None})
        choices = {"language": self.stage.language.code, "dream": dream, "wordlist": self.wordlist}
        try:
            setup = new_setup(self.settings, game, people + computers, **(choices | self.choices | secrets))
        except UserError as error:
            self.stage.speak(Line(str(error)))
            return None
        return Plan(setup, with_phones=len(people) > 1 and not secrets)

    def _dream_secrets(self, people: int) -> Dialogue[dict[str, Any] | None]:
        nights = min(people, self.choices.get("rounds") or people)
        cards = self.wordlist or shipped_deck(self.stage.language.code)
        while True:
            if self.phones_can_join():
                answer = yield Question(
                    "kitchen.phones_or_sheet", intents=("use_phones", "use_sheet", "no_phones")
                )
                if answer.intent == "use_phones":
                    return {}
            if sheet := (yield from ask_for_sheet(self.stage, cards, nights, self.memory.read().sheet_code)):
                self.memory.update(sheet_code=sheet.code)
                return {"sheet": sheet, "cards": "real"}
            self.stage.say("kitchen.print_a_sheet")
            if not self.phones_can_join():
                return None

    def _dicht_secrets(self, people: int) -> Dialogue[dict[str, Any] | None]:
        """A computer player cannot hold real cards."""
        enough = people >= SEATS["dicht"][0]
        if not self.phones_can_join():
            self.stage.say("kitchen.real_cards" if enough else "kitchen.too_few_for_cards")
            return {"cards": "real"} if enough else None
        if enough:
            answer = yield Question(
                "kitchen.phones_or_cards", intents=("use_phones", "use_cards", "no_phones")
            )
            if answer.intent != "use_phones":
                return {"cards": "real"}
        return {}

    def _offer_lesson(self, game: str) -> Dialogue[None]:
        taught = self.memory.read().taught
        if game not in taught and self.stage.live:
            if (yield from yes_or_no("kitchen.offer_lesson")):
                yield from teach(self.stage, game)
            self.memory.update(taught=(*taught, game))
