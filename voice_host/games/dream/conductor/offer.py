"""The first dusk at a live table with computer players: they say hello, and offer to dream too."""

from voice_host.games.dream.computers.characters import character_of
from voice_host.games.dream.conductor.table import DreamTable
from voice_host.games.dream.intents import DreamIntent
from voice_host.games.dream.rules import moves
from voice_host.host.asking import Dialogue, Question
from voice_host.host.intents import Reply
from voice_host.host.narrator import Line

_MOST_PEOPLE, _MOST_GREETINGS = 3, 3
_TO_ANSWER = 12.0


def meet_the_computers(table: DreamTable) -> Dialogue[bool]:
    """Whether the table said that it is ready, rather than answering."""
    stage, state = table.stage, table.state
    computers = [name for name in state.players if name in state.computers]
    if not (stage.live and computers) or state.scored or table.met_computers:
        return False
    table.met_computers = True
    for name in computers[:_MOST_GREETINGS]:
        hello = stage.wording(f"dream.bot.hello.{character_of(name).temper}", name=name)
        stage.speak(Line(hello, speaker=table.voice_of(name)))
    if table.settings.computers_dream is not None or len(state.people) > _MOST_PEOPLE:
        return False
    answer = yield Question("dream.offer", answers=(*Reply, DreamIntent.READY), patience=_TO_ANSWER)
    if answer.intent:
        stage.cut_off()
    if isinstance(answer.intent, Reply):
        let_computers_dream(table, answer.intent is Reply.YES)
    return answer.intent is DreamIntent.READY


def let_computers_dream(table: DreamTable, wanted: bool) -> None:
    """Tonight's dreamer stays."""
    table.change_settings(table.settings.model_copy(update={"computers_dream": wanted}))
    if wanted != table.state.computers_dream:
        table.play(moves.LetComputersDream(wanted))
    table.stage.say("dream.computers_dream" if wanted else "dream.people_dream", count=table.state.nights)
