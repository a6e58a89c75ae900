"""What the only person is told aloud while a computer dreams. Nobody else is there to overhear it."""

from voice_host.games.dream.rules.state import State
from voice_host.games.dream.setup import DreamSetup
from voice_host.host.narrator import Line
from voice_host.host.stage import Stage
from voice_host.languages.phrases import Phrasebook


def lone_hint_giver(state: State) -> str | None:
    alone = state.computer_dreams and len(state.people) == 1 and not state.absent
    return state.people[0] if alone else None


def tell_role(stage: Stage, state: State) -> bool:
    """Whether there was anyone to tell."""
    name = lone_hint_giver(state)
    if name and (role := state.night.roles.get(name)):
        stage.speak(
            Line(stage.wording(f"dream.you_are.{role}", name=state.night.dreamer), extra={"to": name})
        )
    return name in state.night.roles


def tell_word(stage: Stage, setup: DreamSetup, state: State) -> bool:
    """Whether there was anyone to tell, and a word."""
    name, plays = lone_hint_giver(state), state.night.plays
    if not name or setup.own_cards or not plays or plays[-1].closed:
        return False
    stage.speak(Line(stage.wording("dream.your_word", word=plays[-1].word), urgent=True, extra={"to": name}))
    return True


def asks_for_word(book: Phrasebook, text: str) -> bool:
    return book.mentioned(text, {key: book.phrases[key] for key in ("the_word", "another_word")}) == [
        "the_word"
    ]
