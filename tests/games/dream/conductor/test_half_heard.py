"""What the screens show of words that were not made out, and what comes up at dawn."""

import numpy as np
import pytest

from tests.parlour import Parlour
from voice_host.games.dream.rules.review import Matter, queries
from voice_host.hearing.ear import Clip, Heard, Utterance, Whose
from voice_host.hearing.hearing import Hearing
from voice_host.languages.text import UNCLEAR
from voice_host.rules import Crowd


class Night:
    """Its ear's careful pass gives what it is told to."""

    def __init__(self, careful=None):
        self.hear_carefully = lambda clip, expect: careful
        self.parlour = Parlour(words=("tiger", "window"), hearing=Hearing(self)).say("ready").wait(5)

    def say(self, heard, whose=None):
        now = self.parlour.wait(2).stage.real
        clip = Clip(now - 0.5, now, np.zeros(1, np.float32), 30)
        self.parlour.host.understand(Utterance(clip.start, clip.end, heard, clip, whose or Whose()))
        return self.parlour.wait(0)

    @property
    def asked_at_dawn(self):
        return [query.matter for query in queries(self.parlour.host.conductor._table.night)]


def test_a_half_heard_hint_is_shown_as_unclear():
    night = Night()
    night.say(Heard("stripes"))
    parlour = night.say(Heard("Beirut", sure=False))
    board = parlour.host.board(Crowd.TABLE)
    assert [hint.text for hint in board.view.game.cards[0].hints] == ["stripes", UNCLEAR]
    assert board.heard == "(unclear)"
    assert "Beirut" not in str(parlour.transcript)


@pytest.mark.parametrize("remark", ["whatever", "never mind", "so funny"])
@pytest.mark.parametrize(("sure", "hints"), [(True, []), (False, [UNCLEAR])])
def test_a_short_word_that_is_half_heard_as_a_remark_is_still_a_hint(remark, sure, hints):
    game = Night().say(Heard(remark, sure)).view().game
    assert [hint.text for hint in game.cards[0].hints] == hints


@pytest.mark.parametrize(("sure", "asked"), [(True, []), (False, [Matter.GUESS])])
def test_an_unclear_guess_comes_up_at_dawn_only_if_it_may_have_been_the_card(sure, asked):
    night = Night(Heard(UNCLEAR, sure))
    parlour = night.say(Heard("my guess is Beirut", sure=False))
    assert (parlour.view().game.cards[0].guess, night.asked_at_dawn) == (UNCLEAR, asked)


@pytest.mark.parametrize(("dreamers", "asked"), [(0.95, []), (0.3, [Matter.GUESS])])
def test_a_wrong_guess_in_what_may_be_anothers_voice_comes_up_at_dawn(dreamers, asked):
    night = Night(Heard("jungle"))
    night.say(Heard("my guess is jungle"), Whose({"Ann": dreamers, "Bo": 1 - dreamers}))
    assert night.asked_at_dawn == asked


@pytest.mark.parametrize("sure", [True, False])
def test_overheard_words_pause_the_game_only_if_they_were_clear(sure):
    assert Night().say(Heard("can we take a quick break", sure)).host.paused == sure


def test_a_half_heard_word_after_a_clear_cue_is_shown_as_unclear():
    night = Night(Heard("tiger"))
    parlour = night.say(Heard("my guess is Beirut", only_cue="my guess is"))
    assert parlour.host.board(Crowd.TABLE).heard == "my guess is (unclear)"
    assert parlour.view().game.cards[0].guess == "tiger"
    assert "Beirut" not in str(parlour.transcript)
