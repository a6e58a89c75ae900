"""Nothing that reaches the room or the dreamer at night depends on whether a cued guess was right."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.parlour import Parlour
from voice_host.games.dream.rules.state import Place
from voice_host.hearing.ear import Clip, Heard
from voice_host.hearing.hearing import Hearing
from voice_host.rules import Crowd

WORDS = ("cat", "sofa", "snowman", "horse", "egg", "bread", "knight", "spy", "swan")
STEPS = [
    *["guess {guess}", "my guess is|{guess}"] * 3,
    *("purple", "pass", "{word}", "hmm", "next card", "rule broken", "that was fine", "that was a guess"),
    *("host undo", "host scores", "host repeat", "host time", "host help", "host whose turn"),
]


class Dictation(Hearing):
    """Hears what the test tells it to, and is slower over a wrong guess than a right one."""

    def __init__(self):
        super().__init__(self)
        self.texts, self.judging = {}, []

    def hear(self, clip, expect):
        return Heard(self.texts[clip])

    def hear_carefully(self, clip, expect):
        return Heard(self.texts[clip])

    def slowly(self, work, then):
        heard = work(self)
        self.judging.append([3 if "pineapple" in heard.text else 0, lambda: then(heard)])

    def go_on(self):
        for job in self.judging:
            if job[0] == 0:
                self.inbox.post(job[1])
            job[0] -= 1


def what_the_dreamer_gets(steps, right):
    ear, boards = Dictation(), []
    party = Parlour(words=WORDS, hearing=ear, settings={"dream": {"night_seconds": 45}}).say("ready")
    for pause, step in steps:
        for text in step.split("|"):
            word = party.wait(1 if text == "{guess}" else pause).view().game.word or "teapot"
            clip = Clip(party.stage.real, party.stage.real, np.zeros(1, np.float32), 30)
            ear.texts[clip] = text.format(word=word, guess=word if right else "pineapple")
            party.host.listen(clip)
            party.wait(0)
            ear.go_on()
            boards.append([party.wait(0).host.board(audience) for audience in (Crowd.ROOM, "Ann")])
    return party, boards


@settings(max_examples=150)
@given(st.lists(st.tuples(st.sampled_from([0.3, 1.5, 4, 7]), st.sampled_from(STEPS)), max_size=25))
def test_right_and_wrong_guesses_sound_and_look_the_same(steps):
    (right, right_boards), (wrong, wrong_boards) = (
        what_the_dreamer_gets(steps, way) for way in (True, False)
    )
    assert right.to_the_room == wrong.to_the_room
    assert right_boards == wrong_boards
    assert not any(word in line for line in right.lines for word in WORDS)


def test_the_table_does_see_the_difference():
    steps = [(2, "guess {guess}"), *[(1, "hmm")] * 4]
    places = [what_the_dreamer_gets(steps, way)[0].view().game.cards[0].place for way in (True, False)]
    assert places == [Place.YELLOW, Place.BLUE]
