"""Dialogues on the table's time, with a host that conducts nothing else."""

import pytest

from voice_host import languages
from voice_host.hearing.hearing import Hearing
from voice_host.host.asking import Question, yes_or_no
from voice_host.host.host import Host
from voice_host.host.intents import Action, Reply
from voice_host.host.narrator import Narrator
from voice_host.host.stage import Stage
from voice_host.running.replay import Replay

LESSON, WHO = "kitchen.offer_lesson", "names.who"


class Asked:
    def __init__(self):
        self.transcript, self.answers = [], []
        stage = Stage(languages.load("en"), Narrator(), Hearing(), record=self.transcript.append)
        self.host, self.asking = Host(stage), stage.asking
        self.run_until = Replay(self.host).run_until

    def times_of(self, line):
        text = self.host.stage.wording(line)
        return [round(entry["t"]) for entry in self.transcript if entry["text"] == text]


@pytest.fixture
def table():
    return Asked()


def test_a_question_is_repeated_less_and_less_often_until_it_is_answered(table):
    def dialogue():
        table.answers.append((yield from yes_or_no(LESSON)))

    table.asking.begin(dialogue())
    table.run_until(110)
    table.host.typed("what a day")
    table.host.typed("yes please")
    table.host.typed("no")
    table.run_until(1000)
    assert (table.times_of(LESSON), table.answers) == ([0, 15, 45, 105], [True])


def test_silence_answers_a_question_with_patience_and_can_be_counted_afresh(table):
    def dialogue():
        answer = yield Question(LESSON, answers=tuple(Reply), patience=8)
        table.answers.append((answer.intent, round(table.host.now)))

    table.asking.begin(dialogue())
    table.run_until(5)
    assert table.asking.seconds_left == 3
    table.asking.wait_afresh()
    table.run_until(100)
    assert (table.answers, table.asking.question) == ([(None, 13)], None)


def test_an_interrupted_dialogue_is_asked_again_and_gets_its_own_answer(table):
    def dialogue(line):
        table.answers.append((line, (yield from yes_or_no(line))))

    table.asking.begin(dialogue(WHO))
    table.asking.interrupt(dialogue(LESSON))
    table.run_until(2)
    table.host.typed("no")
    table.host.typed("yes")
    assert (table.answers, table.times_of(WHO)) == ([(LESSON, False), (WHO, True)], [0, 2])


@pytest.mark.parametrize("phones", [False, True])
def test_a_phone_answers_only_a_question_that_lets_it(table, phones):
    def dialogue():
        table.answers.append((yield Question(LESSON, answers=tuple(Reply), phones=phones)).intent)

    table.asking.begin(dialogue())
    table.host.act(Action(Reply.YES, by="Ann"))
    assert table.answers == [Reply.YES] * phones
