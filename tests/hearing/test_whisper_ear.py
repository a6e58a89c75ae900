"""The real models, on synthetic speech and, where they are present, on human recordings."""

import numpy as np
import pytest

from testbed.chimes import chime_samples, over_a_chime
from testbed.conditions import Rooms, load, trimmed
from testbed.hearing_accuracy import measure, part_of
from testbed.listeners import Host, clips_in
from voice_host.audio.sound import RATE
from voice_host.cards import Card
from voice_host.hearing.ear import Clip, Expect
from voice_host.languages.numbers import wordings
from voice_host.referee.rulings import Verdict
from voice_host.speaking.chimes import Chime


def only(samples):
    (clip,) = clips_in(samples)
    return clip


def test_the_card_word_is_a_foul_and_another_word_is_not(english, say):
    english.play(say("elephant"))
    assert english.hint(Card("elephant"))[0].verdict is Verdict.FOUL
    assert english.hint(Card("jumbo", synonyms=("elephant",)))[0].verdict is Verdict.FOUL
    assert english.hint(Card("window"))[0].verdict is Verdict.LEGAL


def test_the_chime_for_a_cued_guess_takes_the_same_work_whether_right_or_wrong(english, say, measured):
    work, verdicts = [], []
    for card in (Card("elephant"), Card("window")):
        clip = only(say("my guess is elephant"))
        measured.clear()
        assert english.ear.hear(clip, english.judge.expect(card)).text.lower().startswith("my guess is")
        work.append(list(measured))
        heard = english.ear.hear_carefully(clip, english.judge.expect_guess(card))
        verdicts.append(english.judge.guess(card, heard).verdict)
    assert verdicts == [Verdict.RIGHT, Verdict.WRONG]
    assert work[0] == work[1]


def test_a_grave_phrase_is_sure_only_when_it_was_said(english, say):
    expect = english.judge.expect(Card("window"))
    heard = english.ear.hear(only(say("that was a guess")), expect)
    assert (heard.text, heard.sure) == ("that was a guess", True)
    assert english.ear.hear(only(say("postcard")), expect).text not in expect.grave


def test_a_story_holds_the_words_told_and_no_others(english, say):
    clips = clips_in(say("I dreamt of an elephant in a garden. Then a pirate opened the window."))
    story = english.ear.find_words(clips, ["elephant", "pirate", "window", "banana", "ant"])
    assert story.found == {"elephant", "pirate", "window"}


def test_a_number_is_weighed_and_a_word_is_none_of_them(english, say):
    options = {str(number): wordings(number, "en") for number in range(1, 101)}
    assert english.ear.weigh(only(say("sixty three")), options)["63"] > 0.8
    assert sum(english.ear.weigh(only(say("elephant")), options).values()) < 0.2


def test_chimes_and_laughter_are_not_words(english, say):
    for sound in (*(np.pad(chime_samples(name), RATE // 2) for name in Chime), say("ha ha ha ha")):
        assert not any(
            english.ear.hear(clip, english.judge.expect(Card("bell"))).text for clip in clips_in(sound)
        )


def test_an_empty_clip_holds_nothing(english):
    assert english.ear.hear(Clip(0, 0, np.zeros(0, np.float32), 0), Expect()).text == ""


def test_a_word_over_a_chime_is_not_lost(english, word):
    english.play(over_a_chime(trimmed(word("dragon"))))
    assert english.hint(Card("dragon"))[0].verdict is Verdict.FOUL


def test_a_word_that_sounds_near_is_a_wrong_guess(english, speech):
    english.play(load(min((speech / "en-crowd").glob("house_*"))))
    assert english.guess(Card("house"))[0].verdict is Verdict.RIGHT
    assert english.guess(Card("horse"))[0].verdict is Verdict.WRONG


def test_the_far_corner_is_noisy_and_the_table_is_not(english, speech, word):
    rooms, texts = Rooms(speech), ["line", "eat", "scream", "teach", "bead", "mop"]

    def noisy(condition):
        clips = [
            clip
            for turn, text in enumerate(texts)
            for clip in clips_in(rooms.mix(word(text), condition, turn))
        ]
        return sum(english.ear.hear(clip, english.judge.expect(None)).noisy for clip in clips)

    assert noisy("clean") == 0 < noisy("far")


@pytest.mark.parametrize(
    ("name", "condition"), [("en-crowd", "clean"), ("en-words", "kitchen"), ("ko-talks", "clean")]
)
def test_accuracy_on_a_few_held_out_recordings(english, speech, name, condition):
    """Loose enough for so few clips, and still far above what a transcript alone gets."""
    host = english if name.startswith("en") else Host("ko", "whisper")
    scores = measure(host, speech / name, condition, part_of(speech / name, "held-out")[:8], others=2)
    assert scores.accepted.hits >= 7
    assert scores.called_or_doubted.hits >= 6
    assert scores.unrelated_accepted.hits <= 1
    assert scores.unrelated_called.hits == 0
