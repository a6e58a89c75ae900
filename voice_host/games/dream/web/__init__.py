"""When I Dream, as far as the server cares."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from pydantic import Field

from voice_host.cards import Card
from voice_host.decks import with_shipped_lists
from voice_host.games.dream.conductor.conductor import DreamBoard
from voice_host.games.dream.rules.state import MOST_PLAYERS, Phase, Role
from voice_host.screens.web.game_pages import GamePages
from voice_host.screens.web.messages import Refused, Strict
from voice_host.settings import NightSeconds, Settings, TurnSeconds

_OBJECTIONS = {"rule_broken", "was_fine", "was_guess"}
_RULINGS = {*_OBJECTIONS, "was_player", "card_right", "card_wrong", "story_whole", "story_short"}


class _Form(Strict):
    deck: Literal["full", "children", "own"]
    night_seconds: NightSeconds
    turn_seconds: TurnSeconds
    # Zero is a night for everyone.
    rounds: Annotated[int, Field(ge=0, le=MOST_PLAYERS)]


def _may_send(board: DreamBoard, seat: str) -> set[str]:
    dreams = seat == board.game.dreamer
    at_night = {"guess", "next_card", "was_guess"} if dreams else {"hint", "pass", *_OBJECTIONS}
    by_phase = {
        Phase.DUSK: {"ready", "wait", "looking"},
        Phase.NIGHT: at_night,
        Phase.LAST_GUESS: at_night,
        Phase.STORY: {"the_end"},
        Phase.REVIEW: {"go_on", "wait", "looking", *_RULINGS, *Role},
    }
    return {"turn_seconds", *by_phase.get(board.game.phase, ())}


def _form(settings: Settings) -> dict[str, object]:
    dream = settings.dream
    return _Form(
        deck="children" if dream.children else "full",
        night_seconds=dream.night_seconds,
        turn_seconds=dream.turn_seconds,
        rounds=0,
    ).model_dump()


def _choices(filled: Mapping[str, object], settings: Settings, words: Sequence[Card]) -> dict[str, object]:
    form = _Form.model_validate(filled)
    times = form.model_dump(include={"night_seconds", "turn_seconds"})
    dream = settings.dream.model_copy(update={**times, "children": form.deck == "children"})
    choices: dict[str, object] = {"dream": dream, "rounds": form.rounds or None}
    if form.deck == "own":
        if not words:
            raise Refused("no_words")
        choices["wordlist"] = with_shipped_lists(words, settings.language)
    return choices


PAGES = GamePages(
    players=lambda board: board.game.players,
    may_send=_may_send,
    # Once a word is up, a free seat is a way for the dreamer to read it.
    guarded=lambda board: board.game.phase in (Phase.NIGHT, Phase.LAST_GUESS, Phase.STORY),
    form=_form,
    choices=_choices,
)
