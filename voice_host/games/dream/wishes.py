"""What a table may ask of the computer players, in its own words."""

from voice_host.games.dream.intents import DreamIntent
from voice_host.games.dream.rules.computer import Difficulty
from voice_host.host.intents import Action, Reply
from voice_host.languages.phrases import Phrasebook


def wish_for_computers(book: Phrasebook, text: str) -> Action | None:
    if levels := book.mentioned(text, {level: book.phrases[f"hints_{level}"] for level in Difficulty}):
        return Action(DreamIntent.DIFFICULTY, text=levels[-1])
    replies = book.mentioned(text, {reply: book.phrases[f"computers_dream_{reply}"] for reply in Reply})
    return (
        Action(DreamIntent.COMPUTERS_DREAM, text=Reply.NO if Reply.NO in replies else Reply.YES)
        if replies
        else None
    )
