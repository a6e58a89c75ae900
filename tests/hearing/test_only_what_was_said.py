"""Noise, laughter and half-heard words must not be taken for more than they are."""

import numpy as np
import pytest

from testbed.conditions import Rooms, load, trimmed
from testbed.hearing_accuracy import part_of
from testbed.listeners import Host, clips_in
from voice_host.cards import Card
from voice_host.decks import shipped_deck
from voice_host.hearing.ear import Expect
from voice_host.referee.rulings import Verdict

HARMLESS = (Verdict.NOTHING, Verdict.LEGAL, Verdict.WRONG)


@pytest.fixture(scope="module", params=["en", "ko"])
def host(request, english):
    return english if request.param == "en" else Host("ko", "whisper")


def test_no_noise_accuses_or_scores_whatever_the_card(host, speech):
    deck = shipped_deck(host.judge.referee.language)
    for name, noise in Rooms(speech).noises.items():
        host.play(noise)
        worded = host.clips_with_words()
        for clip in host.clips:
            # With no words in it, no card can be found. That spares trying them all.
            for card in deck if clip in worded else [*deck[:2], Card("고추"), Card("아이스크림")]:
                assert host.judge.hint_in([clip], card, host.ear)[0].verdict in HARMLESS, (name, card.word)
                assert host.judge.guess_in([clip], card, host.ear)[0].verdict in HARMLESS, (name, card.word)


def test_laughs_and_coughs_are_seldom_hints_and_never_suspected(host, speech):
    verdicts = []
    deck = shipped_deck(host.judge.referee.language)
    for turn, recording in part_of(speech / "not-words", "held-out")[:20]:
        host.play(load(recording.path))
        verdicts.append(host.hint(deck[turn])[0].verdict)
    assert set(verdicts) <= set(HARMLESS)
    assert verdicts.count(Verdict.NOTHING) >= 17


@pytest.mark.parametrize("lead", [0, 3000, 6000])
def test_a_guess_with_a_hint_over_it_is_accepted_or_reviewed(english, speech, word, lead):
    guess, hint = trimmed(word("giraffe")), trimmed(load(min((speech / "en-crowd").glob("happy_*"))))
    both = np.zeros(3 * 16000, np.float32)
    for start, voice in ((8000, hint), (8000 + lead, guess)):
        both[start : start + len(voice)] += voice / voice.std() / 30
    english.play(both)
    call = english.guess(Card("giraffe"))[0]
    assert call.verdict is Verdict.RIGHT or call.unsure
    assert english.guess(Card("window"))[0].verdict is Verdict.WRONG


@pytest.mark.parametrize(
    "sentence",
    [
        "Host which commands do you understand",
        "Host you are talking too fast for me",
        "Pass me the other bottle please",
    ],
)
def test_a_sentence_is_not_cut_down_to_the_phrase_that_opens_it(english, say, measured, sentence):
    (clip,) = clips_in(say(sentence))
    heard = english.ear.hear(clip, Expect(phrases=("host", "pass", "host pause")))
    assert len(heard.text.split()) >= 5
    assert not {"host", "pass"} & set(measured)
