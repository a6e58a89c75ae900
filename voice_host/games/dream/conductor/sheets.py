"""Playing from a printed sheet: which pages are still unseen, and calling a word's number."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import BaseModel, Field

from voice_host.cards import Card
from voice_host.decks.sheet import Page, Sheet, sheet_with_code
from voice_host.files.remembered import Remembered
from voice_host.games.dream.rules.state import State
from voice_host.host.narrator import Line
from voice_host.host.stage import Stage


class _Turned(BaseModel):
    # By a sheet's code, the last page that any party has played from.
    pages: dict[str, int] = Field(default_factory=dict)


def find_sheet(code: str, cards: Sequence[Card]) -> Sheet | None:
    """The sheet of these cards, or of the easy ones, without the pages that earlier parties have seen."""
    sheet = sheet_with_code(code, ([card.word for card in cards], [card.word for card in cards if card.easy]))
    last = Remembered("sheets", _Turned).read().pages.get(code, 0)
    return sheet and replace(sheet, pages=sheet.pages[last:])


def next_page(sheet: Sheet, state: State) -> Page:
    """If the nights have run through every page, what is left of the least used one."""
    nights = (*state.scored, *filter(None, [state.tonight]))
    seen = {play.word for night in nights for play in night.plays}
    page = min(sheet.pages, key=lambda page: len(seen.intersection(page.words)))
    return replace(page, words=tuple(word for word in page.words if word not in seen) or page.words)


def remember_turned(sheet: Sheet, page: Page) -> None:
    memory = Remembered("sheets", _Turned)
    pages = memory.read().pages
    memory.update(pages={**pages, sheet.code: max(page.number, pages.get(sheet.code, 0))})


def call_number(stage: Stage, sheet: Sheet, state: State) -> None:
    """A number tells a blindfolded dreamer nothing."""
    plays = state.night.plays
    page, number = sheet.number_of(plays[-1].word)
    turned = len(plays) > 1 and plays[-2].word not in page.words
    key = "dream.page_and_number" if turned else "dream.number"
    stage.speak(Line(stage.wording(key, page=page.number, number=number), urgent=True))
    stage.narrator.prepare(stage.wording("dream.number", number=number + 1))
