"""Questions about the rules, each answered in a sentence. Topics and answers are in the language files."""

from voice_host.host.conductor import Conductor
from voice_host.host.intents import Action, Command

_TOPIC = "topic."


def answer_question(conductor: Conductor, question: str) -> bool:
    """Whether it was one. The game being played comes first, then the order of the file."""
    stage, game = conductor.stage, conductor.game
    book = stage.language.phrases
    topics = {
        key.removeprefix(_TOPIC): words for key, words in book.phrases.items() if key.startswith(_TOPIC)
    }
    topic = min(
        book.mentioned(question, topics), key=lambda topic: not topic.startswith(f"{game}."), default=None
    )
    asks_why = book.mentioned(question, {"why": book.phrases.get(f"explain.{game}", ())})
    if asks_why and topic in (None, f"{game}.winning"):
        stage.cut_off()
        conductor.act(Action(Command.EXPLAIN, text=question))
    elif topic:
        stage.cut_off()
        stage.say(f"answer.{topic}")
    return bool(asks_why or topic)
