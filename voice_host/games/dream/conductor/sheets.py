"""Playing from a printed sheet: each night's page, and calling a word's number."""

from dataclasses import replace

from voice_host.decks.sheet import SheetPage, WordSheet
from voice_host.games.dream.rules.state import State
from voice_host.host.narrator import Line
from voice_host.host.stage import Stage


def next_page(sheet: WordSheet, state: State) -> SheetPage:
    """If the nights have run through every page, what is left of the least used one."""
    nights = (*state.scored, *filter(None, [state.tonight]))
    seen = {play.word for night in nights for play in night.plays}
    page = min(sheet.pages, key=lambda page: len(seen.intersection(page.words)))
    return replace(page, words=tuple(word for word in page.words if word not in seen) or page.words)


def call_number(stage: Stage, sheet: WordSheet, state: State) -> None:
    """A number tells a blindfolded dreamer nothing."""
    plays = state.night.plays
    page, number = sheet.number_of(plays[-1].word)
    turned = len(plays) > 1 and plays[-2].word not in page.words
    key = "dream.page_and_number" if turned else "dream.number"
    stage.speak(Line(stage.wording(key, page=page.number, number=number), urgent=True))
    stage.narrator.prepare(stage.wording("dream.number", number=number + 1))
