"""Questions about the rules, each answered in a sentence. Topics and answers are in the language files."""

from voice_host.host.conductor import Action, Conductor
from voice_host.host.stage import Stage

_TOPIC = "topic."


def answer_question(stage: Stage, conductor: Conductor, question: str) -> bool:
    """Whether it was one. The game being played comes first, then the order of the file."""
    book, game = stage.language.phrases, conductor.game
    topics = {
        key.removeprefix(_TOPIC): words for key, words in book.phrases.items() if key.startswith(_TOPIC)
    }
    topic = min(
        book.mentioned(question, topics), key=lambda topic: not topic.startswith(f"{game}."), default=None
    )
    asks_why = book.mentioned(question, {"why": book.phrases.get(f"explain.{game}", ())})
    if asks_why and topic in (None, f"{game}.winning"):
        stage.cut_off()
        conductor.act(Action("explain", text=question))
    elif topic:
        stage.cut_off()
        stage.say(f"answer.{topic}")
    return bool(asks_why or topic)
