"""A word to practise guessing on, after the lesson."""

from voice_host.cards import Card
from voice_host.games.dream.intents import DreamIntent
from voice_host.games.dream.judge import Cued, Judge
from voice_host.hearing.ear import Heard
from voice_host.host.asking import Answer, Dialogue, Question
from voice_host.host.stage import Stage
from voice_host.referee.rulings import Verdict
from voice_host.speaking.chimes import Chime

_PRACTICE_TRIES = 3
_THINKING = 12.0
_AFTER_CUE = 3.0


def practise(stage: Stage) -> Dialogue[None]:
    book = stage.language.phrases
    judge = Judge(stage.language.code, host_name=book.host_name)
    card, cues = Card(book.phrases["practice_word"][0]), judge.expect(None).cues
    line = "kitchen.practice"
    for _ in range(_PRACTICE_TRIES):
        answer = yield Question(
            line, answers=(DreamIntent.NEXT_CARD, DreamIntent.GO_ON), open=True, patience=_THINKING, cues=cues
        )
        if answer.intent:
            break
        reading = judge.read(card, Heard(answer.text))
        if reading == Cued(""):
            answer = yield Question(None, open=True, patience=_AFTER_CUE)
        if isinstance(reading, Cued) and answer.said:
            stage.sound(Chime.NEXT_WORD)
            stage.say(
                "kitchen.practice_right" if _is_right(judge, card, answer) else "kitchen.practice_wrong"
            )
            stage.say("kitchen.practice_done")
            return
        line = "kitchen.practice_cue"
    stage.say("kitchen.practice_wrong")


def _is_right(judge: Judge, card: Card, answer: Answer) -> bool:
    return judge.guess(card, Heard(answer.text)).verdict is Verdict.RIGHT
